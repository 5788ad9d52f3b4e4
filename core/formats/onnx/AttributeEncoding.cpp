#include "core/formats/onnx/AttributeEncoding.h"

#include "core/formats/onnx/Messages.h"
#include "core/tensor/Elements.h"

#include <algorithm>
#include <cmath>

namespace tomo::onnx {
namespace {

std::optional<std::int64_t> wholeNumberOf(const Value& value)
{
    if (const auto integer = value.toInteger())
        return integer;
    const double real = value.toNumber().value_or(0.5);
    return std::trunc(real) == real && std::abs(real) < 0x1p53 ? std::optional(std::llround(real)) : std::nullopt;
}

std::optional<QByteArray> encodedElements(ElementType element, const Value::List& values)
{
    const auto size = byteSizeOf(element, values.size());
    if (!size || bitsOf(element) == 0 || isComplex(element))
        return std::nullopt;
    QByteArray data(static_cast<qsizetype>(*size), 0);
    for (std::int64_t index = 0; index < std::ssize(values); ++index) {
        const auto number = values[index].toNumber();
        const auto integer = element == ElementType::Int64 ? values[index].toInteger() : std::nullopt;
        const EncodedNumber encoded =
            integer ? EncodedNumber{static_cast<std::uint64_t>(*integer)} : encodeNumber(element, number.value_or(0));
        if (!number || encoded.fit > (isInteger(element) ? EncodedNumber::Fit::Exact : EncodedNumber::Fit::Rounded))
            return std::nullopt;
        storeBits(element, data.data(), index, encoded.bits);
    }
    return data;
}

/// From a map such as the reader shows.
std::optional<QByteArray> tensorOf(const Attributes& map)
{
    const auto entry = [&](QStringView name) {
        const Attribute* found = findAttribute(map, name);
        return found ? found->value : Value();
    };
    const Value sizes = entry(u"shape");
    const Value values = entry(u"values");
    const Value raw = entry(u"data");
    const Value name = entry(u"dtype");
    const auto dataType = name.get<QString>() ? dataTypeNamed(*name.get<QString>()) : std::nullopt;
    if (!dataType || !sizes.get<Value::List>())
        return std::nullopt;
    TensorType type = typeOfElement(*dataType);
    Shape& shape = type.shape.emplace();
    for (const Value& size : *sizes.get<Value::List>())
        shape.push_back(wholeNumberOf(size).value_or(-1));
    const auto data = values.get<Value::List>() ? encodedElements(type.element, *values.get<Value::List>())
        : raw.get<Bytes>()                      ? std::optional(raw.get<Bytes>()->copy())
                                                : std::nullopt;
    if (!data || type.byteSize() != static_cast<std::uint64_t>(data->size()))
        return std::nullopt;
    return tensorFields(*dataType, shape, *data);
}

std::optional<QByteArray> elementField(AttributeProto::AttributeType type, std::uint32_t number, const Value& value)
{
    if (const auto real = type == AttributeProto::FLOAT ? value.toNumber() : std::nullopt) {
        const EncodedNumber encoded = encodeNumber(ElementType::Float32, *real);
        if (encoded.fit <= EncodedNumber::Fit::Rounded)
            return wire::floatField(number, std::bit_cast<float>(static_cast<std::uint32_t>(encoded.bits)));
    }
    if (const auto integer = type == AttributeProto::INT ? wholeNumberOf(value) : std::nullopt)
        return wire::integerField(number, *integer);
    if (type == AttributeProto::STRING && value.get<QString>())
        return wire::textField(number, *value.get<QString>());
    if (type == AttributeProto::STRING && value.get<Bytes>())
        return wire::bytesField(number, value.get<Bytes>()->copy());
    if (const auto* map = type == AttributeProto::TENSOR ? value.get<Attributes>() : nullptr) {
        if (const auto tensor = tensorOf(*map))
            return wire::bytesField(number, *tensor);
    }
    return std::nullopt;
}

/// From a type of one element to the type of a list of them.
constexpr int listTypeDistance = AttributeProto::FLOATS - AttributeProto::FLOAT;

AttributeProto::AttributeType attributeTypeOf(const Value& value)
{
    if (const auto* list = value.get<Value::List>()) {
        const auto other = std::ranges::find_if(*list, [](const Value& each) { return !each.toInteger(); });
        const int element = other == list->end() ? AttributeProto::INT : attributeTypeOf(*other);
        return element <= AttributeProto::TENSOR
            ? static_cast<AttributeProto::AttributeType>(element + listTypeDistance)
            : AttributeProto::UNDEFINED;
    }
    if (value.toNumber())
        return value.toInteger() ? AttributeProto::INT : AttributeProto::FLOAT;
    return value.get<Attributes>() ? AttributeProto::TENSOR : AttributeProto::STRING;
}

std::optional<QByteArray> attributeFields(AttributeProto::AttributeType type, const Value& value)
{
    // The field of each type up to TENSORS has the number after the type's own.
    static_assert(AttributeProto::kFFieldNumber == AttributeProto::FLOAT + 1
                  && AttributeProto::kTensorsFieldNumber == AttributeProto::TENSORS + 1);
    if (type < AttributeProto::FLOATS)
        return elementField(type, type + 1, value);
    const auto* list = value.get<Value::List>();
    if (!list || type > AttributeProto::TENSORS)
        return std::nullopt;
    QByteArray fields;
    for (const Value& each : *list) {
        const auto field =
            elementField(static_cast<AttributeProto::AttributeType>(type - listTypeDistance), type + 1, each);
        if (!field)
            return std::nullopt;
        fields += *field;
    }
    return fields;
}

} // namespace

std::optional<std::int64_t> dataTypeNamed(const QString& name)
{
    for (std::int64_t number = 1; typeOfElement(number).element != ElementType::Unknown; ++number) {
        if (typeOfElement(number).elementName() == name)
            return number;
    }
    return std::nullopt;
}

QByteArray tensorTypeFields(std::int64_t dataType, const Shape& shape)
{
    QByteArray fields;
    for (const std::int64_t size : shape)
        fields += wire::integerField(TensorProto::kDimsFieldNumber, size);
    return fields + wire::integerField(TensorProto::kDataTypeFieldNumber, dataType);
}

QByteArray tensorFields(std::int64_t dataType, const Shape& shape, const QByteArray& data)
{
    return tensorTypeFields(dataType, shape) + wire::bytesField(TensorProto::kRawDataFieldNumber, data);
}

Failure doesNotFit(const QString& name, const Value& value)
{
    return failure(Text::tr("%1 does not fit the stored type of \"%2\".").arg(value.text(60), name));
}

Result<QByteArray> attributeMessage(const QString& name, AttributeProto::AttributeType type, Value value)
{
    const Value given = value;
    if (type == AttributeProto::UNDEFINED)
        type = attributeTypeOf(value);
    const bool namesType = name == u"to" || name.endsWith(u"type") || name == u"softmax_precision";
    if (type == AttributeProto::INT && value.get<QString>() && namesType)
        value = dataTypeNamed(*value.get<QString>());
    const auto fields = attributeFields(type, value);
    if (!fields)
        return doesNotFit(name, given);
    return wire::textField(AttributeProto::kNameFieldNumber, name) + *fields
        + wire::integerField(AttributeProto::kTypeFieldNumber, type);
}

} // namespace tomo::onnx
