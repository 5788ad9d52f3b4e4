#pragma once

#include "core/analysis/Costs.h"
#include "core/model/Colouring.h"

namespace tomo {

/// The tensors that nodes of one class of a Colouring hand to nodes of another.
struct Crossing {
    std::size_t from = 0; ///< Positions in Colouring::classes.
    std::size_t to = 0;
    std::vector<TensorId> tensors; ///< Each once.
    CostSum bytes;
};

/// Nothing for a node that has no class.
std::optional<std::size_t> classOf(const Colouring& colouring, NodeId node);
/// By class.
std::vector<std::vector<NodeId>> membersOf(const Colouring& colouring);
/// Constants do not cross, for each side can hold a copy. With `copiesUnpacking`, it also unpacks its own.
std::vector<Crossing> crossingsOf(const Model& model, const Colouring& colouring, bool copiesUnpacking = false);

} // namespace tomo
