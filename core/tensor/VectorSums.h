#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tomo {

enum class LaneType : std::uint8_t { Int8, UInt8, Int16, UInt16, Float16, BFloat16, Float32, Float64 };

/// A block's length is a multiple of this, which is a multiple of any vector's.
inline constexpr std::size_t vectorStep = 256;
/// Short enough for 32-bit lanes to hold the squares of bytes.
inline constexpr std::size_t maxVectorBlock = 16384;

/// Of the finite values of one block. For float64, `squares` is not finite if the block needs a closer look.
struct VectorSums {
    double min = 0;
    double max = 0;
    double shift = 0; ///< Taken from each value before it is summed, so that a large mean costs no precision.
    double sum = 0;
    double squares = 0;
    std::int64_t zeros = 0;
    std::int64_t nans = 0;
    std::int64_t infinities = 0;
};

/// One pass over `count` values at any alignment, with the best instructions that the processor has.
VectorSums vectorSums(LaneType type, const std::uint8_t* data, std::size_t count);

/// The instruction sets that this processor and this build share.
std::vector<std::int64_t> vectorTargets();
const char* vectorTargetName(std::int64_t target);
/// For tests and benchmarks. Zero goes back to the best one.
void forceVectorTarget(std::int64_t target);

} // namespace tomo
