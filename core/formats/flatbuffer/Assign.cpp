#include "core/formats/flatbuffer/Assign.h"

#include <bit>
#include <cmath>

namespace tomo::flat {
namespace {

std::optional<std::int64_t> wholeNumber(const Field& field, const Value& value)
{
    if (const auto* name = value.get<QString>())
        return field.enumType ? field.enumType->valueOf(*name) : std::nullopt;
    if (const auto integer = value.toInteger())
        return integer;
    const auto real = value.toNumber();
    if (real && std::trunc(*real) == *real && std::abs(*real) < 0x1p53)
        return static_cast<std::int64_t>(*real);
    return std::nullopt;
}

std::optional<std::uint64_t> bitsFor(const Field& field, const Value& value)
{
    if (field.scalar == Scalar::Float || field.scalar == Scalar::Double) {
        const auto real = value.toNumber();
        if (!real || (field.scalar == Scalar::Float && std::isfinite(*real) && std::abs(*real) >= 0x1.ffffffp127))
            return std::nullopt;
        return field.scalar == Scalar::Float ? std::bit_cast<std::uint32_t>(static_cast<float>(*real))
                                             : std::bit_cast<std::uint64_t>(*real);
    }
    if (const auto* large = value.get<std::uint64_t>(); large && field.scalar == Scalar::UInt64)
        return *large;
    // By Scalar.
    constexpr std::pair<std::int64_t, std::int64_t> ranges[] = {
        {0, 1},          {INT8_MIN, INT8_MAX},   {0, UINT8_MAX},  {INT16_MIN, INT16_MAX},
        {0, UINT16_MAX}, {INT32_MIN, INT32_MAX}, {0, UINT32_MAX}, {INT64_MIN, INT64_MAX},
        {0, INT64_MAX}};
    const auto [lowest, highest] = ranges[static_cast<int>(field.scalar)];
    const auto number = wholeNumber(field, value);
    if (!number || *number < lowest || *number > highest)
        return std::nullopt;
    return static_cast<std::uint64_t>(*number);
}

std::optional<Bytes> elementsFor(const Field& field, const Value& value)
{
    if (const auto* bytes = value.get<Bytes>(); bytes && field.scalar == Scalar::UInt8)
        return *bytes;
    const auto* list = value.get<Value::List>();
    if (!list)
        return std::nullopt;
    QByteArray elements;
    for (const Value& element : *list) {
        const auto bits = bitsFor(field, element);
        if (!bits)
            return std::nullopt;
        elements += bytesOfNumbers(std::vector{*bits}).left(field.scalarSize);
    }
    return Bytes(elements);
}

} // namespace

Result<void> assign(Draft& table, const Field& field, const Value& value)
{
    if (const auto bits = field.kind == Field::Kind::Scalar ? bitsFor(field, value) : std::nullopt)
        table.setBits(field.slot, *bits, field.scalarSize);
    else if (const auto* text = field.kind == Field::Kind::String ? value.get<QString>() : nullptr)
        table.setText(field.slot, *text);
    else if (const auto elements = field.kind == Field::Kind::Scalars ? elementsFor(field, value) : std::nullopt)
        table.setVector(field.slot, {*elements}, field.scalarSize, field.alignment);
    else if (field.enumType)
        return failure(Text::tr("%1 is not a value of \"%2\", which takes: %3.")
                           .arg(value.text(60), field.name, field.enumType->names.join(", ")));
    else
        return failure(Text::tr("%1 does not fit the stored type of \"%2\".").arg(value.text(60), field.name));
    return {};
}

} // namespace tomo::flat
