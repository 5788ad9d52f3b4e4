#include "core/tensor/Elements.h"

#include "core/tensor/Ggml.h"

#include <bit>
#include <charconv>
#include <climits>
#include <cmath>
#include <cstring>

namespace tomo {
namespace {

/// A floating-point type of at most 16 bits.
struct SmallFloat {
    int mantissaBits;
    int bias;
    std::uint32_t signBit;
    std::uint32_t largest; ///< The bits of the largest finite value.
    bool hasInfinity; ///< Just above the largest.
    std::uint32_t nan; ///< Zero if it has none.
};

SmallFloat smallFloatOf(ElementType type)
{
    switch (type) {
    case ElementType::Float4E2M1:
        return {1, 1, 0x8, 0x7, false, 0};
    case ElementType::Float8E4M3Fn:
        return {3, 7, 0x80, 0x7E, false, 0x7F};
    case ElementType::Float8E4M3FnUz:
        return {3, 8, 0x80, 0x7F, false, 0x80};
    case ElementType::Float8E5M2:
        return {2, 15, 0x80, 0x7B, true, 0x7E};
    case ElementType::Float8E5M2FnUz:
        return {2, 16, 0x80, 0x7F, false, 0x80};
    case ElementType::BFloat16:
        return {7, 127, 0x8000, 0x7F7F, true, 0x7FC0};
    default:
        return {10, 15, 0x8000, 0x7BFF, true, 0x7E00};
    }
}

double smallFloatValue(ElementType type, std::uint32_t bits)
{
    if (type == ElementType::Float8E8M0)
        return bits == 0xFF ? NAN : std::ldexp(1.0, static_cast<int>(bits) - 127);
    const SmallFloat format = smallFloatOf(type);
    const std::uint32_t magnitude = bits & (format.signBit - 1);
    const double sign = bits & format.signBit ? -1 : 1;
    if (format.hasInfinity && magnitude == format.largest + 1)
        return sign * INFINITY;
    if (magnitude > format.largest || (format.nan != 0 && bits == format.nan))
        return NAN;
    const auto exponent = std::max<std::uint32_t>(magnitude >> format.mantissaBits, 1);
    const std::uint32_t significand = magnitude - ((exponent - 1) << format.mantissaBits);
    return sign * std::ldexp(significand, static_cast<int>(exponent) - format.bias - format.mantissaBits);
}

template <ElementType type>
const float* smallFloatTable()
{
    static const std::vector<float> table = [] {
        std::vector<float> values(std::size_t(1) << bitsOf(type));
        for (std::uint32_t bits = 0; bits < values.size(); ++bits)
            values[bits] = static_cast<float>(smallFloatValue(type, bits));
        return values;
    }();
    return table.data();
}

template <typename T>
T loadElement(const std::uint8_t* data, std::int64_t index)
{
    return qFromLittleEndian<T>(data + index * static_cast<std::int64_t>(sizeof(T)));
}

/// Calls `use` with a function from an index to its value, so that a loop is compiled once for each type.
template <typename Use>
void withDecoder(ElementType type, ByteView bytes, Use use)
{
    const std::uint8_t* data = bytes.data();
    const auto plain = [&]<typename T>(T) {
        use([=](std::int64_t index) { return static_cast<double>(loadElement<T>(data, index)); });
    };
    const auto tabled = [&]<typename T>(T, const float* table) {
        use([=](std::int64_t index) { return static_cast<double>(table[loadElement<T>(data, index)]); });
    };
    using enum ElementType;
    switch (type) {
    case Bool:
        return use([=](std::int64_t index) { return data[index] != 0 ? 1.0 : 0.0; });
    case Int2:
    case UInt2:
    case Int4:
    case UInt4:
    case Float4E2M1: {
        const int bits = bitsOf(type);
        const int sign = isSignedInteger(type) ? 1 << (bits - 1) : 0;
        const float* table = type == Float4E2M1 ? smallFloatTable<Float4E2M1>() : nullptr;
        return use([=](std::int64_t index) {
            const int code = data[index * bits >> 3] >> (index * bits & 7) & ((1 << bits) - 1);
            return table ? table[code] : static_cast<double>((code ^ sign) - sign);
        });
    }
    case Int8: // NOLINT(bugprone-branch-clone): the branches differ in their type
        return plain(std::int8_t());
    case UInt8:
        return plain(std::uint8_t());
    case Int16:
        return plain(std::int16_t());
    case UInt16:
        return plain(std::uint16_t());
    case Int32:
        return plain(std::int32_t());
    case UInt32:
        return plain(std::uint32_t());
    case Int64:
        return plain(std::int64_t());
    case UInt64:
        return plain(std::uint64_t());
    case Float32:
        return plain(float());
    case Float64:
        return plain(double());
    case Float8E4M3Fn:
        return tabled(std::uint8_t(), smallFloatTable<Float8E4M3Fn>());
    case Float8E4M3FnUz:
        return tabled(std::uint8_t(), smallFloatTable<Float8E4M3FnUz>());
    case Float8E5M2:
        return tabled(std::uint8_t(), smallFloatTable<Float8E5M2>());
    case Float8E5M2FnUz:
        return tabled(std::uint8_t(), smallFloatTable<Float8E5M2FnUz>());
    case Float8E8M0:
        return tabled(std::uint8_t(), smallFloatTable<Float8E8M0>());
    case Float16:
        return tabled(std::uint16_t(), smallFloatTable<Float16>());
    case BFloat16:
        return tabled(std::uint16_t(), smallFloatTable<BFloat16>());
    case Complex32:
    case Complex64:
    case Complex128:
        return use([=, part = partOf(type)](std::int64_t index) {
            return std::hypot(decodeOne(part, bytes, 2 * index), decodeOne(part, bytes, 2 * index + 1));
        });
    case GgmlQ4_0:
    case GgmlQ4_1:
    case GgmlQ8_0:
    case GgmlQ8_1:
        return use([=](std::int64_t index) { return decodeGgml(type, bytes, index); });
    case String:
    case Unknown:
        return use([](std::int64_t) { return 0.0; });
    }
}

using Fit = EncodedNumber::Fit;

EncodedNumber encodeInteger(ElementType type, double value)
{
    if (std::isnan(value))
        return {0, Fit::Impossible};
    const auto [lowest, highest] = rangeOf(type);
    const double whole = std::nearbyint(value);
    const double kept = std::clamp(whole, lowest, highest);
    const Fit fit = kept != whole ? Fit::Clipped : whole != value ? Fit::Rounded : Fit::Exact;
    // As a double, the highest 64-bit integer is rounded up, out of range.
    if (kept == highest && bitsOf(type) == 64)
        return {isSignedInteger(type) ? std::uint64_t(INT64_MAX) : UINT64_MAX, Fit::Clipped};
    return {kept < 0 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(kept)) : static_cast<std::uint64_t>(kept),
            fit};
}

EncodedNumber encodePowerOfTwo(double value)
{
    if (std::isnan(value))
        return {0xFF};
    if (value <= 0 || std::isinf(value))
        return {0, Fit::Impossible};
    const int exponent = std::ilogb(value) + (std::scalbn(value, -std::ilogb(value)) >= 1.5 ? 1 : 0);
    const int kept = std::clamp(exponent, -127, 127);
    const Fit fit = kept != exponent ? Fit::Clipped : std::ldexp(1.0, kept) != value ? Fit::Rounded : Fit::Exact;
    return {static_cast<std::uint64_t>(kept + 127), fit};
}

EncodedNumber encodeSmallFloat(const SmallFloat& format, double value)
{
    const std::uint32_t sign = std::signbit(value) ? format.signBit : 0;
    if (std::isnan(value))
        return {format.nan, format.nan != 0 ? Fit::Exact : Fit::Impossible};
    if (std::isinf(value))
        return {sign | (format.largest + 1), format.hasInfinity ? Fit::Exact : Fit::Impossible};
    const int exponent = std::max(value == 0 ? INT_MIN : std::ilogb(value), 1 - format.bias);
    const double significand = std::ldexp(std::abs(value), format.mantissaBits - exponent);
    const double rounded = std::nearbyint(significand);
    // A significand that rounds up to the next power of two carries into the exponent by itself.
    const auto bits = (static_cast<std::uint32_t>(exponent + format.bias - 1) << format.mantissaBits)
        + static_cast<std::uint32_t>(rounded);
    if (bits > format.largest)
        return {sign | format.largest, Fit::Clipped};
    const bool lacksNegativeZero = format.nan == format.signBit;
    return {bits == 0 && lacksNegativeZero ? 0 : sign | bits, rounded == significand ? Fit::Exact : Fit::Rounded};
}

template <typename T>
QString shortestText(T value)
{
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

} // namespace

bool isInteger(ElementType type)
{
    return type >= ElementType::Bool && type <= ElementType::UInt64;
}

bool isSignedInteger(ElementType type)
{
    using enum ElementType;
    return type == Int2 || type == Int4 || type == Int8 || type == Int16 || type == Int32 || type == Int64;
}

bool isComplex(ElementType type)
{
    return partOf(type) != type;
}

bool isGgml(ElementType type)
{
    return type >= ElementType::GgmlQ4_0 && type <= ElementType::GgmlQ8_1;
}

ElementType partOf(ElementType type)
{
    using enum ElementType;
    return type == Complex32 ? Float16 : type == Complex64 ? Float32 : type == Complex128 ? Float64 : type;
}

ElementType numpyTypeOf(ElementType type)
{
    using enum ElementType;
    if (isInteger(type))
        return bitsOf(type) >= 8 ? type : isSignedInteger(type) ? Int8 : UInt8;
    if (isComplex(type))
        return type == Complex32 ? Complex64 : type;
    return type == Float16 || type == Float64 || type == String ? type : Float32;
}

std::pair<double, double> rangeOf(ElementType type)
{
    const double count = type == ElementType::Bool ? 2 : std::ldexp(1.0, bitsOf(type));
    return isSignedInteger(type) ? std::pair(-count / 2, count / 2 - 1) : std::pair(0.0, count - 1);
}

void decodeRun(ElementType type, ByteView data, std::int64_t first, std::span<double> values)
{
    withDecoder(type, data, [&](auto valueAt) {
        for (double& value : values)
            value = valueAt(first++);
    });
}

void decodeAt(ElementType type, ByteView data, std::span<const std::int64_t> indices, std::span<double> values)
{
    withDecoder(type, data, [&](auto valueAt) {
        double* value = values.data();
        for (const std::int64_t index : indices)
            *value++ = index == noIndex ? 0 : valueAt(index);
    });
}

double decodeOne(ElementType type, ByteView data, std::int64_t index)
{
    double value = 0;
    decodeAt(type, data, {&index, 1}, {&value, 1});
    return value;
}

QString elementText(ElementType type, ByteView data, std::int64_t index)
{
    if (index != noIndex && type == ElementType::Int64)
        return QString::number(loadElement<std::int64_t>(data.data(), index));
    if (index != noIndex && type == ElementType::UInt64)
        return QString::number(loadElement<std::uint64_t>(data.data(), index));
    if (index != noIndex && isComplex(type)) {
        const QString imaginary = elementText(partOf(type), data, 2 * index + 1);
        return elementText(partOf(type), data, 2 * index) + (imaginary.startsWith('-') ? "" : "+") + imaginary + 'j';
    }
    return numberText(decodeOne(type, data, index), type);
}

QString numberText(double value, ElementType type)
{
    if (std::isnan(value))
        return QStringLiteral("nan");
    if (isInteger(type))
        return QString::number(value, 'f', 0);
    if (type == ElementType::Float64)
        return shortestText(value);
    // Five digits tell any two 16-bit values apart. Whole numbers stay whole: 65504, not 65500.
    if (bitsOf(type) == 16 && std::isfinite(value) && value != std::trunc(value)) {
        const std::uint64_t bits = encodeNumber(type, value).bits;
        for (int digits = 3; digits <= 5; ++digits) {
            const QString text = QString::number(value, 'g', digits);
            if (encodeNumber(type, text.toDouble()).bits == bits)
                return text;
        }
    }
    return shortestText(static_cast<float>(value));
}

void storeBits(ElementType type, char* data, std::int64_t index, std::uint64_t bits)
{
    const int width = bitsOf(type);
    char* place = data + index * width / 8;
    if (width >= 8) {
        const std::uint64_t ordered = qToLittleEndian(bits);
        std::memcpy(place, &ordered, width / 8);
        return;
    }
    const auto shift = static_cast<unsigned>(index * width % 8);
    const unsigned mask = ((1U << width) - 1) << shift;
    *place = static_cast<char>((static_cast<std::uint8_t>(*place) & ~mask) | (bits << shift & mask));
}

EncodedNumber encodeNumber(ElementType type, double value)
{
    if (isInteger(type))
        return encodeInteger(type, value);
    if (type == ElementType::Float64)
        return {std::bit_cast<std::uint64_t>(value)};
    if (type == ElementType::Float32) {
        constexpr double largest = std::numeric_limits<float>::max();
        const auto narrow = static_cast<float>(value);
        if (std::isinf(narrow) && std::isfinite(value))
            return {std::bit_cast<std::uint32_t>(static_cast<float>(std::copysign(largest, value))), Fit::Clipped};
        return {std::bit_cast<std::uint32_t>(narrow), narrow == value || std::isnan(value) ? Fit::Exact : Fit::Rounded};
    }
    return type == ElementType::Float8E8M0 ? encodePowerOfTwo(value) : encodeSmallFloat(smallFloatOf(type), value);
}

} // namespace tomo
