#pragma once

#include "core/commands/Command.h"
#include "core/runs/accuracy/Accuracy.h"

namespace tomo {

// The flags that `run`, `accuracy` and `render` share.
std::vector<Option> runOptions();
Result<RunRequest> runRequestOf(const Invocation& invocation);
struct RunArrays {
    ModelPtr holder;
    std::vector<WeightId> arrays;
};
/// Runs the first model, and gives its outputs, or with --all every result. Tells the notes.
Result<RunArrays> runArraysOf(Invocation& invocation);

/// With those of a run.
std::vector<Option> accuracyOptions();
/// Tells the notes.
Result<AccuracyPtr> accuracyOf(Invocation& invocation, const ModelPtr& model);

} // namespace tomo
