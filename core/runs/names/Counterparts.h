#pragma once

#include "core/model/Colouring.h"
#include "core/model/Model.h"

namespace tomo {

/// For each node of `before`, what it is in `after`, a later revision of that model; None for one that is gone.
std::vector<NodeId> nodeCounterparts(const Model& before, const Model& after);
/// The same numbers or classes, on the nodes of `after`.
Colouring carried(const Colouring& colouring, const Model& before, const Model& after);

} // namespace tomo
