#pragma once

#include "core/model/Model.h"
#include "core/model/Plan.h"

namespace tomo {

/// Lifetimes of the main graph's tensors if its nodes run one by one, as stored, and nothing is computed in place.
/// The addresses are one possible placement.
Plan estimatePlan(const Model& model);

} // namespace tomo
