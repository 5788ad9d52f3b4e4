#pragma once

#include "core/analysis/ByteMap.h"
#include "core/bytes/Progress.h"

namespace tomo {

/// What bytes are spent on.
enum class ByteUse : std::uint8_t {
    Weights,
    DuplicateWeights,
    UnusedWeights,
    Graph,
    Kernels,
    Tasks,
    Metadata,
    Structure,
    Packed,
    Padding,
    Unclaimed,
};

/// Never DuplicateWeights or UnusedWeights, which take the whole model to tell.
ByteUse useOf(const ByteMap& map, const MappedRegion& region);
QString titleOf(ByteUse use);
/// Stable and never translated.
QString keyOf(ByteUse use);

struct SizeShare {
    ByteUse use = ByteUse::Structure;
    std::uint64_t bytes = 0;
    std::vector<WeightId> weights; ///< The duplicate or unused ones, largest first.
};

/// Why a file is as big as it is: shares that add up to its size, largest first. A duplicate is a further copy of a
/// weight's bytes, not a weight that shares them. Reads the weights that might be equal.
std::vector<SizeShare> sizeShares(const Model& model, std::uint32_t file, const ByteMap& map, Progress& progress);

} // namespace tomo
