#pragma once

#include "core/bytes/Progress.h"
#include "core/runs/Values.h"

namespace tomo {

/// A result of the model under test, and the tensor of the reference that should have the same values.
struct TensorPair {
    NodeId node = NodeId::None;
    TensorId tested = TensorId::None;
    TensorId reference = TensorId::None; ///< None if there is none.
    bool isInferred = false; ///< From the structure of the graphs; neither recorded nor by name.
    std::vector<NodeId> sources; ///< The reference's nodes whose work `node` does.
};

/// For each result that has values, in the order of execution.
Result<std::vector<TensorPair>> pairTensors(const Values& tested, const ModelPtr& reference, Progress& progress);
/// The inputs of `other`, by those of `model`: by name, or else by position.
std::map<TensorId, TensorId> pairInputs(const Model& model, const Model& other);

} // namespace tomo
