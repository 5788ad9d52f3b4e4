#pragma once

#include "core/packing/Packing.h"

namespace tomo::packing {

/// Blocks on the shortest axis of time on which the same ones meet. A moment is a set of blocks that live together,
/// and that no other block can join.
struct Timeline {
    explicit Timeline(std::span<const Block> original);

    std::vector<Block> blocks; ///< In their order, with moments for steps.
    std::vector<std::uint64_t> loads; ///< The live bytes, by moment.
    std::uint64_t peak = 0;
};

} // namespace tomo::packing
