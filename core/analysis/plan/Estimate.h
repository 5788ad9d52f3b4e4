#pragma once

#include "core/model/Model.h"
#include "core/model/Plan.h"
#include "core/operators/Inference.h"

namespace tomo {

/// Lifetimes of the main graph's tensors if its nodes run one by one, as stored, and nothing is computed in place.
/// The addresses are one possible placement.
/// A node that runs graphs has a workspace as large as the largest of them needs.
Plan estimatePlan(const Model& model, const Inference& sizes, Progress& progress);

} // namespace tomo
