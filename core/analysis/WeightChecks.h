#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"

namespace tomo {

/// Reads every weight. NaNs are errors, and so are infinities that are not meant; dead channels and bad scales are
/// warnings.
std::vector<Problem> checkWeights(const Model& model, Progress& progress);

} // namespace tomo
