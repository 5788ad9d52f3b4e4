#include "core/formats/circle/TensorFlowNode.h"

#include "core/formats/flatbuffer/Flex.h"
#include "core/formats/protobuf/Fields.h"
#include "core/formats/protobuf/Wire.h"

#include <QHash>

#include <algorithm>

namespace tomo::circle {
namespace {

// From TensorFlow's NodeDef, AttrValue and TensorShapeProto. A list has the members of a value, under the same numbers.
enum : std::uint32_t {
    NodeAttr = 5,
    NodeAttrKey = 1,
    NodeAttrValue = 2,
    ShapeDim = 2,
    ShapeDimSize = 1,
    ShapeUnknownRank = 3
};
enum class TensorFlowValue : std::uint32_t { List = 1, Text, Integer, Real, Flag, Type, Shape };

Value tensorFlowType(std::int64_t number)
{
    static const QHash<std::int64_t, QString> names{
        {1, "float32"},     {2, "float64"},   {3, "int32"},     {4, "uint8"},    {5, "int16"},     {6, "int8"},
        {7, "string"},      {8, "complex64"}, {9, "int64"},     {10, "bool"},    {14, "bfloat16"}, {17, "uint16"},
        {18, "complex128"}, {19, "float16"},  {20, "resource"}, {21, "variant"}, {22, "uint32"},   {23, "uint64"}};
    return names.value(number, QString("type %1").arg(number));
}

Value tensorFlowShape(ByteView shape)
{
    Value::List sizes;
    for (const wire::Field& dimension : wire::fieldsAt(shape, ShapeDim))
        sizes.emplace_back(wire::integerAt(dimension.payload, ShapeDimSize).value_or(0));
    return wire::integerAt(shape, ShapeUnknownRank).value_or(0) != 0 ? Value() : Value(sizes);
}

/// Tensors and functions stay bytes.
Value::List tensorFlowMembers(const Bytes& options, ByteView message)
{
    Value::List values;
    for (wire::Reader fields(message); fields.next();) {
        const auto member = static_cast<TensorFlowValue>(fields->number);
        std::vector<std::int64_t> integers;
        std::vector<float> reals;
        if (member == TensorFlowValue::Integer || member == TensorFlowValue::Flag || member == TensorFlowValue::Type)
            wire::appendIntegers(*fields, integers);
        else if (member == TensorFlowValue::Real)
            wire::appendFloats(*fields, reals);
        else if (member == TensorFlowValue::Shape)
            values.push_back(tensorFlowShape(fields->payload));
        else if (member == TensorFlowValue::Text && std::ranges::count(fields->payload, 0) == 0)
            values.emplace_back(fields->text());
        else
            values.emplace_back(options.share(fields->payload));
        values.insert(values.end(), reals.begin(), reals.end());
        for (const std::int64_t number : integers)
            values.push_back(member == TensorFlowValue::Type       ? tensorFlowType(number)
                                 : member == TensorFlowValue::Flag ? Value(number != 0)
                                                                   : Value(number));
    }
    return values;
}

} // namespace

std::optional<Attributes> tensorFlowAttributes(const Bytes& options)
{
    const std::vector<ByteView> strings = flat::flexStrings(options);
    if (strings.size() != 2 || !wire::forEachSurviving(strings[1], [](const wire::Field&) {}).empty())
        return std::nullopt;
    Attributes attributes;
    for (const wire::Field& entry : wire::fieldsAt(strings[1], NodeAttr)) {
        const ByteView value = wire::payloadAt(entry.payload, NodeAttrValue);
        const ByteView list = wire::payloadAt(value, static_cast<std::uint32_t>(TensorFlowValue::List));
        const Value::List members = tensorFlowMembers(options, list.isNull() ? value : list);
        attributes.push_back({wire::textAt(entry.payload, NodeAttrKey),
                              !list.isNull()        ? Value(members)
                                  : members.empty() ? Value()
                                                    : members.back()});
    }
    attributes.push_back({.name = "custom_options", .value = options, .internal = true});
    return attributes;
}

} // namespace tomo::circle
