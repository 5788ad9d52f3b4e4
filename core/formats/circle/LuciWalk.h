#pragma once

#include "core/formats/circle/CircleFile.h"

namespace tomo::circle {

/// A node of the graph that luci, ONE's library, makes of subgraph 0.
struct LuciNode {
    enum class Kind : std::uint8_t {
        Input,
        Constant,
        Variable,
        Absent, ///< One for each optional input that is left out.
        Operator,
        Port, ///< One result of an operator that may have several.
        Output, ///< One for each output of the subgraph, besides its producer.
    };

    Kind kind = Kind::Absent;
    TensorId tensor = TensorId::None; ///< None for an operator that has ports.
    NodeId node = NodeId::None; ///< Of an operator or a port.
    std::uint32_t lastUser = 0; ///< The highest id that takes it as an argument, or its own.
    std::uint32_t argument = 0; ///< The id of the first: a port's operator, or an output's producer.
};

/// The nodes in the order that gives the ids of ONE's execution plan: depth first from the last output, each node after
/// its arguments. What no output reaches has no id. The model need not be linked yet.
std::vector<LuciNode> luciWalk(const Model& model, const CircleFile& file);

} // namespace tomo::circle
