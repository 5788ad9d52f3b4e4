#pragma once

#include "app/tomo/Command.h"
#include "core/runs/accuracy/Accuracy.h"

namespace tomo {

// The flags that `run`, `accuracy` and `render` share.
std::vector<Option> runOptions();
Result<RunRequest> runRequestOf(const Invocation& invocation);
/// With those of a run.
std::vector<Option> accuracyOptions();
/// Tells the notes.
Result<AccuracyPtr> accuracyOf(Invocation& invocation, const ModelPtr& model);

} // namespace tomo
