#include "core/edit/graph/Constants.h"

#include "core/tensor/Elements.h"

#include <algorithm>
#include <cmath>

namespace tomo::graph {
namespace {

/// Which of `count` scales along an axis applies to an element.
class ScaleIndex {
public:
    ScaleIndex(const Shape& shape, int axis, std::size_t count)
        : m_count(std::max<std::size_t>(count, 1))
    {
        for (std::size_t each = std::max(axis, 0) + 1; each < shape.size(); ++each)
            m_stride *= std::max<std::int64_t>(shape[each], 1);
    }
    std::size_t operator()(std::size_t element) const { return element / m_stride % m_count; }

private:
    std::size_t m_count;
    std::size_t m_stride = 1;
};

double zeroPointAt(const Quantization& quantization, std::size_t channel)
{
    const auto& zeros = quantization.zeroPoints;
    return zeros.empty() ? 0 : static_cast<double>(zeros[std::min(channel, zeros.size() - 1)]);
}

} // namespace

bool isPlainNumber(ElementType element)
{
    return bitsOf(element) != 0 && !isComplex(element);
}

Result<void> checkConstant(const Constant& constant)
{
    const auto count = elementCount(constant.shape);
    if (!isPlainNumber(constant.element) || count.value_or(0) == 0
        || byteSizeOf(constant.element, *count) != constant.data.size())
        return failure(tomo::Text::tr("A constant must hold one or more real numbers."), "wrong-type");
    return {};
}

std::vector<double> realValuesOf(const Constant& constant, const Quantization* quantization)
{
    std::vector<double> values(elementCount(constant.shape).value_or(0));
    decodeRun(constant.element, constant.data, 0, values);
    if (!quantization)
        return values;
    const ScaleIndex channelOf(constant.shape, quantization->axis, quantization->scales.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::size_t channel = channelOf(index);
        values[index] = (values[index] - zeroPointAt(*quantization, channel)) * quantization->scales[channel];
    }
    return values;
}

Encoded encoded(ElementType element, const Shape& shape, std::span<const double> values,
                const Quantization* quantization)
{
    const ScaleIndex channelOf(shape, quantization ? quantization->axis : 0,
                               quantization ? quantization->scales.size() : 1);
    QByteArray data(static_cast<qsizetype>(byteSizeOf(element, values.size()).value_or(0)), '\0');
    std::int64_t clipped = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        double value = values[index];
        if (const std::size_t channel = channelOf(index); quantization)
            value = std::round(value / quantization->scales[channel]) + zeroPointAt(*quantization, channel);
        const EncodedNumber number = encodeNumber(element, value);
        clipped += number.fit >= (isInteger(element) ? EncodedNumber::Fit::Rounded : EncodedNumber::Fit::Clipped);
        storeBits(element, data.data(), static_cast<std::int64_t>(index), number.bits);
    }
    return {Bytes(data), clipped};
}

Quantization fittedScales(ElementType element, const Shape& shape, std::span<const double> values, bool isSymmetric,
                          std::optional<int> axis)
{
    const auto count = static_cast<std::size_t>(axis ? shape[*axis] : 1);
    const ScaleIndex channelOf(shape, axis.value_or(0), count);
    std::vector<std::pair<double, double>> ranges(count); // Each holds 0, which must have a code.
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (auto& [low, high] = ranges[channelOf(index)]; std::isfinite(values[index])) {
            low = std::min(low, values[index]);
            high = std::max(high, values[index]);
        }
    }
    auto [lowest, highest] = rangeOf(element);
    highest = std::min(highest, 0x1p30); // A scale has only the digits of a float.
    Quantization fitted{.axis = axis.value_or(0)};
    for (const auto& [low, high] : ranges)
        fitted.scales.push_back(isSymmetric ? std::max(-low, high) / highest : (high - low) / (highest - lowest));
    // The bias of a channel that is all but empty would overflow under a scale of its own.
    const double largest = std::ranges::max(fitted.scales) > 1e-30 ? std::ranges::max(fitted.scales) : 1 / highest;
    for (std::size_t channel = 0; channel < count; ++channel) {
        double& scale = fitted.scales[channel];
        scale = static_cast<float>(scale < largest * 1e-30 ? largest : std::max(scale, largest / 4096));
        const double zero = std::clamp(std::round(lowest - ranges[channel].first / scale), lowest, highest);
        fitted.zeroPoints.push_back(isSymmetric ? 0 : static_cast<std::int64_t>(zero));
    }
    return fitted;
}

bool areSameScales(const Quantization* first, const Quantization* second)
{
    if (!first || !second || first->scales.size() != second->scales.size())
        return first == second;
    for (std::size_t channel = 0; channel < first->scales.size(); ++channel) {
        if (static_cast<float>(first->scales[channel]) != static_cast<float>(second->scales[channel])
            || zeroPointAt(*first, channel) != zeroPointAt(*second, channel))
            return false;
    }
    return true;
}

} // namespace tomo::graph
