#pragma once

#include "core/model/Model.h"

namespace tomo {

struct NodeOrder {
    /// `reader` depends on `source`, which in turn depends on `reader`.
    struct Cycle {
        NodeId reader;
        NodeId source;
        std::size_t length;
    };

    /// Every node after those that it depends on, and otherwise as stored.
    std::vector<NodeId> nodes;
    std::vector<Cycle> cycles;
};

/// Of all graphs, over data and control edges.
NodeOrder dependencyOrder(const Model& model);

} // namespace tomo
