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

/// In float32 lanes, so the caller must see whether they have overflowed.
struct VectorErrors {
    double reference = 0; ///< Sums of squares, like the next two.
    double tested = 0;
    double noise = 0;
    double absolute = 0;
    double largest = 0;
};

/// Of two blocks of float32.
VectorErrors vectorErrors(const std::uint8_t* reference, const std::uint8_t* tested, std::size_t count);
/// A block of float16 as float32.
void widenHalves(const std::uint8_t* halves, std::size_t count, float* floats);

/// The instruction sets that this processor and this build share.
std::vector<std::int64_t> vectorTargets();
const char* vectorTargetName(std::int64_t target);
/// For tests and benchmarks. Zero goes back to the best one.
void forceVectorTarget(std::int64_t target);

} // namespace tomo
