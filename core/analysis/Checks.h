#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"
#include "core/operators/Assumptions.h"

namespace tomo {

/// Further findings with the same code are only counted.
inline constexpr std::size_t maxProblemsPerCode = 1000;

/// The reader's problems and those of the graph, its operators, the weights' sizes and the stored plan, errors first.
/// It decodes no weight's values, but tests checksums. A cancelled call returns a part of them.
std::vector<Problem> checkModel(const Model& model, Progress& progress, const Assumptions& assumptions = {});

/// Stable and never translated: "error", "warning" or "note".
QString severityCode(Severity severity);

} // namespace tomo
