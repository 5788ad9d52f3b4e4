#include "core/tensor/VectorSums.h"

#include <cmath>
#include <cstring>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/tensor/VectorSums.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/cache_control.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace tomo::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
using Doubles = hn::CappedTag<double, 8>;

// The processor's own prefetching stops at the end of each page.
constexpr std::size_t prefetchDistance = 2048;

/// Weights lie at any address, and the scalar target loads through a typed pointer.
template <typename D>
HWY_INLINE hn::Vec<D> loadAt(D tag, const std::uint8_t* data, std::size_t index)
{
    using Lane = hn::TFromD<D>;
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
    Lane lanes[hn::MaxLanes(tag)];
    std::memcpy(lanes, data + index * sizeof(Lane), sizeof(lanes));
    return hn::LoadU(tag, lanes);
#else
    return hn::LoadU(tag, reinterpret_cast<const Lane*>(data + index * sizeof(Lane)));
#endif
}

template <typename Lane>
HWY_INLINE hn::Vec<Floats> loadAsFloats(const std::uint8_t* data, std::size_t index)
{
    const Floats floats;
    const hn::RebindToSigned<Floats> integers;
    const auto stored = loadAt(hn::Rebind<Lane, Floats>(), data, index);
    if constexpr (hwy::IsSame<Lane, float>()) {
        return stored;
    } else if constexpr (hwy::IsSame<Lane, std::int16_t>() || hwy::IsSame<Lane, std::uint16_t>()) {
        return hn::ConvertTo(floats, hn::PromoteTo(integers, stored));
    } else if constexpr (hwy::IsSame<Lane, hwy::float16_t>() && !(HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2)) {
        // Without a conversion in hardware, Highway 1.0 makes finite numbers of infinity and NaN.
        const auto values = hn::PromoteTo(floats, stored);
        const auto infinity = hn::Set(floats, 65536.0F);
        const auto special = hn::IfThenElse(hn::Eq(hn::Abs(values), infinity), hn::Inf(floats), hn::NaN(floats));
        return hn::IfThenElse(hn::Lt(hn::Abs(values), infinity), values, special);
    } else {
        return hn::PromoteTo(floats, stored);
    }
}

HWY_INLINE hn::Vec<hn::RebindToSigned<Floats>> tally(hn::Vec<hn::RebindToSigned<Floats>> counts, hn::Mask<Floats> mask)
{
    return hn::Sub(counts, hn::BitCast(hn::RebindToSigned<Floats>(), hn::VecFromMask(Floats(), mask)));
}

/// If `isWary`, NaNs and infinities are counted, and `standIn`, a finite value of the block, takes their place: as
/// it is also the shift, they then change no figure.
template <typename Lane, bool isWary>
VectorSums sumFloatsWith(const std::uint8_t* data, std::size_t count, float standIn)
{
    const Floats floats;
    const hn::RebindToSigned<Floats> integers;
    auto min = hn::Set(floats, standIn);
    auto max = min;
    auto zeros = hn::Zero(integers), numbers = zeros, finite = zeros;
    const double first = standIn;
    // Summed as doubles: the squares of small floats vanish, and those of large ones overflow.
    const Doubles doubles;
    const auto shift = hn::Set(doubles, first);
    auto lowSum = hn::Zero(doubles), highSum = lowSum, lowSquares = lowSum, highSquares = lowSum;
    for (std::size_t index = 0; index < count; index += hn::Lanes(floats)) {
        hwy::Prefetch(data + index * sizeof(Lane) + prefetchDistance);
        auto values = loadAsFloats<Lane>(data, index);
        zeros = tally(zeros, hn::Eq(values, hn::Zero(floats)));
        if constexpr (isWary) {
            const auto isFinite = hn::Lt(hn::Abs(values), hn::Inf(floats));
            numbers = tally(numbers, hn::Le(hn::Abs(values), hn::Inf(floats)));
            finite = tally(finite, isFinite);
            values = hn::IfThenElse(isFinite, values, hn::Set(floats, standIn));
        }
        min = hn::Min(min, values);
        max = hn::Max(max, values);
#if HWY_TARGET == HWY_SCALAR
        const auto low = hn::Sub(hn::PromoteTo(doubles, values), shift);
#else
        const hn::Half<Floats> half;
        const auto low = hn::Sub(hn::PromoteTo(doubles, hn::LowerHalf(half, values)), shift);
        const auto high = hn::Sub(hn::PromoteTo(doubles, hn::UpperHalf(half, values)), shift);
        highSum = hn::Add(highSum, high);
        highSquares = hn::MulAdd(high, high, highSquares);
#endif
        lowSum = hn::Add(lowSum, low);
        lowSquares = hn::MulAdd(low, low, lowSquares);
    }
    return {hn::GetLane(hn::MinOfLanes(floats, min)),
            hn::GetLane(hn::MaxOfLanes(floats, max)),
            first,
            hn::GetLane(hn::SumOfLanes(doubles, hn::Add(lowSum, highSum))),
            hn::GetLane(hn::SumOfLanes(doubles, hn::Add(lowSquares, highSquares))),
            hn::GetLane(hn::SumOfLanes(integers, zeros)),
            isWary ? static_cast<std::int64_t>(count) - hn::GetLane(hn::SumOfLanes(integers, numbers)) : 0,
            hn::GetLane(hn::SumOfLanes(integers, hn::Sub(numbers, finite)))};
}

template <typename Lane>
VectorSums sumFloats(const std::uint8_t* data, std::size_t count)
{
    const VectorSums sums = sumFloatsWith<Lane, false>(data, count, hn::GetLane(loadAsFloats<Lane>(data, 0)));
    if (std::isfinite(sums.squares))
        return sums;
    // The block is in the cache by now, so looking again costs no second pass over memory.
    for (std::size_t index = 0; index < count; index += hn::Lanes(Floats())) {
        float lanes[hn::MaxLanes(Floats())] = {};
        hn::StoreU(loadAsFloats<Lane>(data, index), Floats(), lanes);
        for (std::size_t lane = 0; lane < hn::Lanes(Floats()); ++lane) {
            if (std::isfinite(lanes[lane]))
                return sumFloatsWith<Lane, true>(data, count, lanes[lane]);
        }
    }
    return sumFloatsWith<Lane, true>(data, count, 0);
}

VectorSums sumDoubles(const std::uint8_t* data, std::size_t count)
{
    const Doubles doubles;
    auto min = loadAt(doubles, data, 0);
    auto max = min;
    const auto shift = hn::Set(doubles, hn::GetLane(min));
    auto sum = hn::Zero(doubles), squares = sum;
    std::size_t zeros = 0;
    for (std::size_t index = 0; index < count; index += hn::Lanes(doubles)) {
        const auto values = loadAt(doubles, data, index);
        min = hn::Min(min, values);
        max = hn::Max(max, values);
        zeros += hn::CountTrue(doubles, hn::Eq(values, hn::Zero(doubles)));
        const auto shifted = hn::Sub(values, shift);
        sum = hn::Add(sum, shifted);
        squares = hn::MulAdd(shifted, shifted, squares);
    }
    return {hn::GetLane(hn::MinOfLanes(doubles, min)),
            hn::GetLane(hn::MaxOfLanes(doubles, max)),
            hn::GetLane(shift),
            hn::GetLane(hn::SumOfLanes(doubles, sum)),
            hn::GetLane(hn::SumOfLanes(doubles, squares)),
            static_cast<std::int64_t>(zeros)};
}

/// Exact, in integers.
template <typename Lane>
VectorSums sumBytes(const std::uint8_t* data, std::size_t count)
{
    const hn::CappedTag<std::int16_t, 32> shorts;
#if HWY_TARGET == HWY_SCALAR
    const hn::Rebind<std::int32_t, decltype(shorts)> integers;
#else
    const hn::Repartition<std::int32_t, decltype(shorts)> integers;
#endif
    const hn::Rebind<Lane, decltype(shorts)> bytes;
    const auto ones = hn::Set(shorts, 1);
    auto min = hn::PromoteTo(shorts, loadAt(bytes, data, 0));
    auto max = min;
    auto zeros = hn::Zero(shorts);
    auto sum = hn::Zero(integers), otherSum = sum, squares = sum, otherSquares = sum;
    for (std::size_t index = 0; index < count; index += hn::Lanes(shorts)) {
        hwy::Prefetch(data + index + prefetchDistance);
        const auto values = hn::PromoteTo(shorts, loadAt(bytes, data, index));
        min = hn::Min(min, values);
        max = hn::Max(max, values);
        zeros = hn::Sub(zeros, hn::VecFromMask(shorts, hn::Eq(values, hn::Zero(shorts))));
        sum = hn::ReorderWidenMulAccumulate(integers, values, ones, sum, otherSum);
        squares = hn::ReorderWidenMulAccumulate(integers, values, values, squares, otherSquares);
    }
    return {static_cast<double>(hn::GetLane(hn::MinOfLanes(shorts, min))),
            static_cast<double>(hn::GetLane(hn::MaxOfLanes(shorts, max))),
            0,
            static_cast<double>(hn::GetLane(hn::SumOfLanes(integers, hn::Add(sum, otherSum)))),
            static_cast<double>(hn::GetLane(hn::SumOfLanes(integers, hn::Add(squares, otherSquares)))),
            hn::GetLane(hn::SumOfLanes(shorts, zeros))};
}

VectorSums sumBlock(LaneType type, const std::uint8_t* data, std::size_t count)
{
    switch (type) {
    case LaneType::Int8:
        return sumBytes<std::int8_t>(data, count);
    case LaneType::UInt8:
        return sumBytes<std::uint8_t>(data, count);
    case LaneType::Int16:
        return sumFloats<std::int16_t>(data, count);
    case LaneType::UInt16:
        return sumFloats<std::uint16_t>(data, count);
    case LaneType::Float16:
        return sumFloats<hwy::float16_t>(data, count);
    case LaneType::BFloat16:
        return sumFloats<hwy::bfloat16_t>(data, count);
    case LaneType::Float32:
        return sumFloats<float>(data, count);
    case LaneType::Float64:
        break;
    }
    return sumDoubles(data, count);
}

VectorErrors errorBlock(const std::uint8_t* reference, const std::uint8_t* tested, std::size_t count)
{
    const Floats floats;
    auto first = hn::Zero(floats);
    auto second = first;
    auto noise = first;
    auto absolute = first;
    auto largest = first;
    for (std::size_t index = 0; index < count; index += hn::Lanes(floats)) {
        hwy::Prefetch(reference + index * sizeof(float) + prefetchDistance);
        hwy::Prefetch(tested + index * sizeof(float) + prefetchDistance);
        const auto y = loadAt(floats, reference, index);
        const auto x = loadAt(floats, tested, index);
        const auto error = hn::Abs(hn::Sub(x, y));
        first = hn::MulAdd(y, y, first);
        second = hn::MulAdd(x, x, second);
        noise = hn::MulAdd(error, error, noise);
        absolute = hn::Add(absolute, error);
        largest = hn::Max(largest, error);
    }
    return {hn::GetLane(hn::SumOfLanes(floats, first)), hn::GetLane(hn::SumOfLanes(floats, second)),
            hn::GetLane(hn::SumOfLanes(floats, noise)), hn::GetLane(hn::SumOfLanes(floats, absolute)),
            hn::GetLane(hn::MaxOfLanes(floats, largest))};
}

void widenBlock(const std::uint8_t* halves, std::size_t count, float* wide)
{
    const Floats floats;
    for (std::size_t index = 0; index < count; index += hn::Lanes(floats))
        hn::StoreU(loadAsFloats<hwy::float16_t>(halves, index), floats, wide + index);
}

} // namespace tomo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tomo {

HWY_EXPORT(sumBlock);
HWY_EXPORT(errorBlock);
HWY_EXPORT(widenBlock);

VectorErrors vectorErrors(const std::uint8_t* reference, const std::uint8_t* tested, std::size_t count)
{
    return HWY_DYNAMIC_DISPATCH(errorBlock)(reference, tested, count);
}

void widenHalves(const std::uint8_t* halves, std::size_t count, float* floats)
{
    HWY_DYNAMIC_DISPATCH(widenBlock)(halves, count, floats);
}

VectorSums vectorSums(LaneType type, const std::uint8_t* data, std::size_t count)
{
    return HWY_DYNAMIC_DISPATCH(sumBlock)(type, data, count);
}

std::vector<std::int64_t> vectorTargets()
{
    return hwy::SupportedAndGeneratedTargets();
}

const char* vectorTargetName(std::int64_t target)
{
    return hwy::TargetName(target);
}

void forceVectorTarget(std::int64_t target)
{
    hwy::SetSupportedTargetsForTest(target);
}

} // namespace tomo
#endif
