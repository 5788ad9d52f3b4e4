#pragma once

#include "core/analysis/structure/Flow.h"

namespace tomo {

/// The part of a graph that the user wants to see.
struct Focus {
    enum class Kind : std::uint8_t { Everything, Neighbourhood, Upstream, Downstream, Between };

    Kind kind = Kind::Everything;
    std::vector<Item> items; ///< Between needs two or more, in any order.
    int depth = 2; ///< Of a neighbourhood: steps upstream, and steps downstream.
};

/// Drops what lies outside `focus`. Nothing is dropped if none of its items is in the flow.
void applyFocus(const Model& model, const Focus& focus, const FlowOptions& options, Flow& flow);

} // namespace tomo
