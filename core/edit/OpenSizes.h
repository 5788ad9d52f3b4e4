#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"

namespace tomo {

/// Inference lets an open size meet a fixed one, but the model then runs at that size only. This gives the open sizes
/// of the inputs some values, and lists the errors that the edited model has at them if the old one has none.
std::vector<Problem> errorsAtOpenSizes(const Model& before, const Model& after, Progress& progress);

} // namespace tomo
