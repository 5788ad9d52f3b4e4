#pragma once

#include "core/packing/Packing.h"

namespace tomo::packing {

/// Steps that pass values to each other. They are listed in an order in which they can run.
struct Program {
    struct Value {
        std::uint64_t size = 0;
        bool isKept = false; ///< It lives to the end.
    };
    /// A value is written by at most one step. If none writes it, it lives from the start.
    struct Step {
        std::vector<std::uint32_t> reads; ///< Each once. A value without bytes can serve to order two steps.
        std::vector<std::uint32_t> writes;
        std::uint64_t scratch = 0;
    };

    std::vector<Value> values;
    std::vector<Step> steps;
};

/// Positions in `program.steps`.
using Order = std::vector<std::uint32_t>;

Order listedOrder(const Program& program);
/// A block for each value, and then one for each step's scratch space. A value that nothing touches has no bytes.
std::vector<Block> blocksOf(const Program& program, const Order& order);
/// The listed order, unless one with a lower live peak is found.
Order orderForLowPeak(const Program& program, Progress& progress);

} // namespace tomo::packing
