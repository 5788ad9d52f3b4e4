#include "core/model/TensorType.h"

#include "core/bytes/Result.h"

#include <array>

namespace tomo {
namespace {

struct ElementFacts {
    const char* name;
    const char* shortName;
    int bits;
    int bytesPer32Values = 0;
};

// In the order of ElementType.
// clang-format off
constexpr auto elementFacts = std::to_array<ElementFacts>({
    {"unknown", "", 0}, {"bool", "bool", 8},
    {"int2", "i2", 2}, {"uint2", "u2", 2}, {"int4", "i4", 4}, {"uint4", "u4", 4}, {"int8", "i8", 8}, {"uint8", "u8", 8},
    {"int16", "i16", 16}, {"uint16", "u16", 16}, {"int32", "i32", 32}, {"uint32", "u32", 32},
    {"int64", "i64", 64}, {"uint64", "u64", 64},
    {"float4_e2m1fn", "f4", 4}, {"float8_e4m3fn", "f8e4m3", 8}, {"float8_e4m3fnuz", "f8e4m3uz", 8},
    {"float8_e5m2", "f8e5m2", 8}, {"float8_e5m2fnuz", "f8e5m2uz", 8}, {"float8_e8m0fnu", "f8e8m0", 8},
    {"float16", "f16", 16}, {"bfloat16", "bf16", 16}, {"float32", "f32", 32}, {"float64", "f64", 64},
    {"complex32", "c32", 32}, {"complex64", "c64", 64}, {"complex128", "c128", 128},
    {"ggml_q4_0", "q4_0", 0, 18}, {"ggml_q4_1", "q4_1", 0, 20}, {"ggml_q8_0", "q8_0", 0, 34},
    {"ggml_q8_1", "q8_1", 0, 36},
    {"string", "str", 0},
});
// clang-format on
static_assert(elementFacts.size() == static_cast<std::size_t>(ElementType::String) + 1);

// Leaves room to multiply by any element's bits.
constexpr std::uint64_t maxElementCount = std::uint64_t(1) << 56;

const ElementFacts& factsOf(ElementType type)
{
    return elementFacts[static_cast<std::size_t>(type)];
}

} // namespace

QString nameOf(ElementType type)
{
    return QString::fromLatin1(factsOf(type).name);
}

QString shortNameOf(ElementType type)
{
    return QString::fromLatin1(factsOf(type).shortName);
}

int bitsOf(ElementType type)
{
    return factsOf(type).bits;
}

std::optional<std::uint64_t> byteSizeOf(ElementType type, std::uint64_t count)
{
    const ElementFacts& facts = factsOf(type);
    if (count > maxElementCount || (facts.bits == 0 && facts.bytesPer32Values == 0))
        return std::nullopt;
    return facts.bits > 0 ? (count * facts.bits + 7) / 8 : (count + 31) / 32 * facts.bytesPer32Values;
}

std::optional<std::uint64_t> elementCount(const Shape& shape)
{
    std::uint64_t count = 1;
    for (const std::int64_t size : shape) {
        if (size < 0 || __builtin_mul_overflow(count, size, &count) || count > maxElementCount)
            return std::nullopt;
    }
    return count;
}

QString shapeText(const Shape& shape)
{
    if (shape.empty())
        return Text::tr("scalar");
    QString text;
    for (const std::int64_t size : shape) {
        if (!text.isEmpty())
            text += u'×';
        text += size < 0 ? QStringLiteral("?") : QString::number(size);
    }
    return text;
}

QString TensorType::elementName() const
{
    return otherElement.isEmpty() ? nameOf(element) : otherElement;
}

std::optional<std::uint64_t> TensorType::byteSize() const
{
    const auto count = shape ? elementCount(*shape) : std::nullopt;
    return count ? byteSizeOf(element, *count) : std::nullopt;
}

QString TensorType::text() const
{
    const QString type = (otherElement.isEmpty() ? shortNameOf(element) : otherElement) + (isSparse ? " sparse" : "");
    return shape ? (shapeText(*shape) + ' ' + type).trimmed() : type;
}

} // namespace tomo
