#pragma once

#include "core/formats/om/sample/Builder.h"

namespace tomo::om {

/// Compilers start each tensor and weight at a multiple of 512.
constexpr std::int64_t alignedForDevice(std::int64_t offset)
{
    return (offset + 511) / 512 * 512;
}

/// Gives each output and workspace the lowest offset that is free while it is live. Returns the arena's size.
std::int64_t placeInArena(NewGraph& graph);

} // namespace tomo::om
