#include "core/tensor/Ggml.h"

#include <cmath>

namespace tomo {
namespace {

bool hasNibbles(ElementType type)
{
    return type == ElementType::GgmlQ4_0 || type == ElementType::GgmlQ4_1;
}

std::int64_t ggmlHeaderBytes(ElementType type)
{
    return type == ElementType::GgmlQ4_0 || type == ElementType::GgmlQ8_0 ? 2 : 4;
}

} // namespace

std::int64_t ggmlBlockBytes(ElementType type)
{
    return ggmlHeaderBytes(type) + (hasNibbles(type) ? ggmlBlockLength / 2 : ggmlBlockLength);
}

double decodeGgml(ElementType type, ByteView data, std::int64_t index)
{
    const ByteView block = data.mid(index / ggmlBlockLength * ggmlBlockBytes(type));
    const std::uint8_t* codes = block.data() + ggmlHeaderBytes(type);
    const std::int64_t place = index % ggmlBlockLength;
    const double scale = decodeOne(ElementType::Float16, block, 0);
    if (!hasNibbles(type))
        return scale * static_cast<std::int8_t>(codes[place]);
    // The low nibbles are the first half of the block, and the high ones the second.
    const int code = place < 16 ? codes[place] & 15 : codes[place - 16] >> 4;
    return type == ElementType::GgmlQ4_0 ? scale * (code - 8)
                                         : scale * code + decodeOne(ElementType::Float16, block, 1);
}

void encodeGgmlBlock(ElementType type, std::span<const double, ggmlBlockLength> values, char* block)
{
    const bool hasMinimum = type == ElementType::GgmlQ4_1;
    const double lowest = hasMinimum ? 0 : hasNibbles(type) ? -8 : -128;
    const double highest = lowest + (hasNibbles(type) ? 15 : 255);
    const auto header = [&](int place) { return decodeOne(ElementType::Float16, ByteView(block, 4), place); };
    const auto setHeader = [&](int place, double value) {
        storeBits(ElementType::Float16, block, place, encodeNumber(ElementType::Float16, value).bits);
    };
    const auto codeOf = [&](double value) {
        const double distance = value - (hasMinimum ? header(1) : 0);
        return distance == 0 ? 0 : std::nearbyint(distance / header(0));
    };

    const auto isReached = [&](double value) { return codeOf(value) >= lowest && codeOf(value) <= highest; };
    if (!std::isfinite(header(0)) || !std::ranges::all_of(values, isReached)) {
        const auto [min, max] = std::ranges::minmax(values);
        if (hasMinimum)
            setHeader(1, min);
        const double peak = -min > max ? min : max;
        setHeader(0, hasMinimum ? (max - min) / highest : hasNibbles(type) ? peak / lowest : std::abs(peak) / highest);
    }
    char* codes = block + ggmlHeaderBytes(type);
    double sum = 0;
    for (std::int64_t place = 0; place < ggmlBlockLength; ++place) {
        const double code = std::clamp(codeOf(values[place]), lowest, highest);
        sum += code;
        if (hasNibbles(type))
            storeBits(ElementType::UInt4, codes, place % 16 * 2 + place / 16,
                      static_cast<std::uint64_t>(code - lowest));
        else
            codes[place] = static_cast<char>(static_cast<int>(code));
    }
    if (type == ElementType::GgmlQ8_1)
        setHeader(1, sum * header(0));
}

} // namespace tomo
