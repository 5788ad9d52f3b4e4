#pragma once

#include "core/bytes/Progress.h"

#include <optional>
#include <span>
#include <vector>

/// Gives addresses to blocks of memory, so that no two that live at the same time share a byte.
namespace tomo::packing {

/// Every offset is a sum of sizes, so sizes that are multiples of an alignment give aligned offsets.
struct Block {
    std::uint64_t size = 0;
    std::uint32_t first = 0; ///< Steps, both included.
    std::uint32_t last = 0;
};

struct Placement {
    std::vector<std::uint64_t> offsets; ///< By block.
    std::uint64_t size = 0; ///< The highest end.
};

/// It is counted in steps of the search and not in seconds, so that the same blocks always get the same addresses.
enum class Effort : std::uint8_t { Quick, Thorough };

/// The sizes of all blocks together must not pass this.
inline constexpr std::uint64_t maxTotalSize = std::uint64_t{1} << 62;

/// The most bytes that live at one step. No placement is smaller.
std::uint64_t livePeak(std::span<const Block> blocks);
/// Never larger than largestFirst(), unless there are so many blocks that the effort does not reach for that.
/// After a cancel it is the best so far, which is still sound.
Placement pack(std::span<const Block> blocks, Effort effort, Progress& progress);
/// What most runtimes do by themselves: by falling size, each at the lowest address that is free. Blocks of one size
/// keep their order. Nothing if it would take seconds.
std::optional<Placement> largestFirst(std::span<const Block> blocks, Progress& progress);

std::uint64_t alignedUp(std::uint64_t size, std::uint64_t alignment);

} // namespace tomo::packing
