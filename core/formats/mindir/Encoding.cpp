#include "core/formats/mindir/Encoding.h"

#include "core/formats/protobuf/Reading.h"

#include <cmath>

namespace tomo::mindir {
namespace {

Kind kindForValue(const Value& value)
{
    if (value.isNull())
        return Kind::None;
    if (value.get<bool>())
        return Kind::Bool;
    if (value.get<std::uint64_t>())
        return Kind::UInt64;
    if (value.get<std::int64_t>())
        return Kind::Int64;
    if (value.toNumber())
        return Kind::Float;
    if (value.get<QString>())
        return Kind::String;
    if (value.get<Value::List>())
        return Kind::Tuple;
    return value.get<Attributes>() ? Kind::Dict : Kind::Unknown;
}

Failure doesNotFit(const Value& value, Kind kind)
{
    return failure(Text::tr("The value %1 does not fit the stored type %2.").arg(value.text(60), nameOfKind(kind)),
                   "wrong-type");
}

Failure tooDeepToStore()
{
    return failure(Text::tr("The value is nested more than %1 deep.").arg(wire::maxNesting), "limit");
}

std::optional<std::int64_t> integerFitting(const Value& value, Kind kind)
{
    if (const auto* large = value.get<std::uint64_t>())
        return kind == Kind::UInt64 ? std::optional(static_cast<std::int64_t>(*large)) : std::nullopt;
    auto integer = value.toInteger();
    if (const auto real = value.toNumber(); !integer && real && std::abs(*real) < 9e15 && std::trunc(*real) == *real)
        integer = static_cast<std::int64_t>(*real);
    const int bits = kind == Kind::Bool ? 1 : bitsOf(typeOfElement(static_cast<std::int64_t>(kind)).element);
    const bool isSigned = kind == Kind::Int8 || kind == Kind::Int16 || kind == Kind::Int32 || kind == Kind::Int64;
    if (!integer || (*integer < 0 && !isSigned))
        return std::nullopt;
    const std::int64_t magnitude = *integer < 0 ? ~*integer : *integer;
    return bits == 64 || magnitude >> (isSigned ? bits - 1 : bits) == 0 ? integer : std::nullopt;
}

/// An element of a sequence goes into the repeated field, and a value on its own into the single one.
Result<QByteArray> encodeScalar(const Value& value, Kind kind, bool isElement)
{
    const auto number = value.toNumber();
    switch (kind) {
    case Kind::Float:
        if (number && (!std::isfinite(*number) || std::abs(*number) <= std::numeric_limits<float>::max()))
            return wire::floatField(isElement ? AttributeField::Floats : AttributeField::F,
                                    static_cast<float>(*number));
        break;
    case Kind::Double:
        if (number)
            return wire::doubleField(isElement ? AttributeField::Doubles : AttributeField::D, *number);
        break;
    case Kind::Bool:
    case Kind::Int8:
    case Kind::Int16:
    case Kind::Int32:
    case Kind::Int64:
    case Kind::UInt8:
    case Kind::UInt16:
    case Kind::UInt32:
    case Kind::UInt64:
        if (const auto integer = integerFitting(value, kind))
            return wire::integerField(isElement ? AttributeField::Ints : AttributeField::I, *integer);
        break;
    case Kind::String:
    case Kind::ClassType:
    case Kind::NameSpace:
    case Kind::Symbol:
        if (const auto* text = value.get<QString>())
            return wire::textField(isElement && kind == Kind::String ? AttributeField::Strings : AttributeField::S,
                                   *text);
        break;
    case Kind::None:
        return QByteArray();
    case Kind::Tuple:
    case Kind::List:
    case Kind::Dict:
        break;
    default:
        return failure(Text::tr("An attribute of this type cannot be written."), "wrong-type");
    }
    return doesNotFit(value, kind);
}

/// The tensor without data that stands for a data type.
Result<QByteArray> encodeDataType(const Value& value, const StoredAttribute& previous)
{
    const std::int64_t dataType = value.get<QString>() ? dataTypeNamed(*value.get<QString>()) : 0;
    if (dataType == 0 || previous.holdsTensor()
        || !wire::payloadAt(previous.tensor, TensorField::QuantParams).isNull()) {
        return failure(previous.holdsTensor()
                           ? Text::tr("The attribute holds a tensor, which is changed as a weight or as bytes.")
                           : Text::tr("%1 is not the name of a data type, such as float32.").arg(value.text(60)),
                       "wrong-type");
    }
    QByteArray tensor = wire::integerField(TensorField::DataType, dataType);
    if (const auto name = wire::find(previous.tensor, TensorField::Name))
        tensor += name->whole.copy();
    return wire::bytesField(AttributeField::Tensors, tensor);
}

Result<QByteArray> encodeTyped(const Value& value, const StoredAttribute& previous, int depth);

/// Each element takes the type of the one that it replaces, and a further one that of the last.
Result<QByteArray> encodeElements(const Value::List& list, const StoredAttribute& previous, int depth)
{
    const auto before = wire::fieldsAt(previous.message, AttributeField::Values);
    QByteArray fields;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const ByteView model = before.empty() ? ByteView() : before[std::min(index, before.size() - 1)].payload;
        const auto element = encodeTyped(list[index], StoredAttribute(model), depth + 1);
        if (!element)
            return element;
        fields += wire::bytesField(AttributeField::Values, *element);
    }
    return fields;
}

Result<QByteArray> encodeEntries(const Attributes& entries, const StoredAttribute& previous, int depth)
{
    QHash<QString, ByteView> before;
    for (const wire::Field& field : wire::fieldsAt(previous.message, AttributeField::Values)) {
        const StoredAttribute entry(field.payload);
        before[entry.name.text()] = entry.firstValue;
    }
    QByteArray fields;
    for (const Attribute& entry : entries) {
        const auto element = encodeTyped(entry.value, StoredAttribute(before.value(entry.name)), depth + 1);
        if (!element)
            return element;
        fields += wire::bytesField(AttributeField::Values,
                                   wire::textField(AttributeField::Name, entry.name)
                                       + wire::bytesField(AttributeField::Values, *element));
    }
    return fields;
}

Result<QByteArray> encodeTyped(const Value& value, const StoredAttribute& previous, int depth)
{
    if (depth > wire::maxNesting)
        return tooDeepToStore();
    const bool isFree = previous.message.isNull() || previous.kind == Kind::None || value.isNull();
    const Kind kind = isFree ? kindForValue(value) : previous.kind;
    const auto typeFirst = [&](const QByteArray& fields) { return encodeKind(kind) + fields; };
    if (const auto* list = value.get<Value::List>(); list && (kind == Kind::Tuple || kind == Kind::List))
        return encodeElements(*list, previous, depth).map(typeFirst);
    if (const auto* entries = value.get<Attributes>(); entries && kind == Kind::Dict)
        return encodeEntries(*entries, previous, depth).map(typeFirst);
    return (kind == Kind::Tensors ? encodeDataType(value, previous) : encodeScalar(value, kind, depth > 0))
        .map([&](const QByteArray& field) { return field + encodeKind(kind); });
}

/// A sequence of the old form: all elements in one flat list of one type, and a pattern that gives the nesting.
struct OldSequence {
    Result<void> append(const Value& value, int depth)
    {
        if (depth > wire::maxNesting)
            return tooDeepToStore();
        if (const auto* list = value.get<Value::List>()) {
            pattern += word + '[';
            for (const Value& element : *list) {
                if (auto appended = append(element, depth + 1); !appended)
                    return appended;
            }
            pattern += "],";
            return {};
        }
        if (kind == Kind::Undefined)
            kind = kindForValue(value);
        if (depth == 0 || value.isNull())
            return doesNotFit(value, depth == 0 ? Kind::Tuple : kind);
        pattern += "value" + QByteArray::number(++count) + ',';
        return encodeScalar(value, kind, true).map([&](const QByteArray& field) { elements += field; });
    }

    QByteArray word;
    Kind kind;
    QByteArray pattern;
    QByteArray elements;
    int count = 0;
};

Result<QByteArray> encodeOld(const Value& value, const StoredAttribute& previous)
{
    const auto finish = [](const QByteArray& fields, const QByteArray& reference, Kind kind) {
        return fields + wire::bytesField(AttributeField::RefAttrName, reference)
            + (kind == Kind::Undefined ? QByteArray() : encodeKind(kind));
    };
    const ByteView reference = previous.reference;
    if (value.isNull())
        return finish({}, "none", Kind::Undefined);
    if (reference.chars() == "Sequence")
        return encodeTyped(value, previous, 0).map([&](const QByteArray& fields) {
            return finish({}, "Sequence", Kind::Undefined) + fields;
        });
    if (reference.startsWith("type:") || reference.startsWith("tensor:"))
        return encodeDataType(value, previous).map([&](const QByteArray& field) {
            return finish(field, reference.copy(), previous.kind);
        });
    if (previous.isMonad())
        return encodeScalar(value, Kind::UMonad, false);
    const bool isFree = reference.isNull() || reference.chars() == "none";
    if (isFree ? value.get<Value::List>() != nullptr : reference.chars().find('[') != std::string_view::npos) {
        OldSequence sequence{reference.startsWith("scalar:List") ? "List" : "Tuple",
                             isFree ? Kind::Undefined : previous.kind};
        return sequence.append(value, 0).map(
            [&] { return finish(sequence.elements, "scalar:" + sequence.pattern, sequence.kind); });
    }
    const Kind kind = isFree ? kindForValue(value) : previous.kind;
    return encodeScalar(value, kind, false).map([&](const QByteArray& field) {
        return finish(field, "scalar:value0", kind);
    });
}

} // namespace

QByteArray encodeDims(const Shape& shape)
{
    QByteArray fields;
    for (const std::int64_t size : shape)
        fields += wire::integerField(TensorField::Dims, size);
    return fields;
}

QByteArray encodeType(const TensorType& type)
{
    return encodeDims(type.shape.value_or(Shape{-2}))
        + wire::integerField(TensorField::DataType, dataTypeOf(type.element));
}

QByteArray encodeValueInfo(const QString& name, const TensorType& type)
{
    const QByteArray tensor = type.element == ElementType::Unknown
        ? QByteArray()
        : wire::bytesField(ValueInfoField::Tensor, encodeType(type));
    return wire::textField(ValueInfoField::Name, name) + tensor;
}

QByteArray encodeResultType(const TensorType& type, Form form)
{
    if (form == Form::Old) {
        return wire::bytesField(AttributeField::Tensors,
                                encodeType(type) + wire::textField(TensorField::Name, "shape1"))
            + wire::textField(AttributeField::RefAttrName, "shape:shape1,");
    }
    return wire::textField(AttributeField::Name, "shape") + wire::bytesField(AttributeField::Tensors, encodeType(type))
        + encodeKind(Kind::Tensors);
}

QByteArray encodeTupleType(const std::vector<TensorType>& members, Form form)
{
    QByteArray fields;
    QString pattern = "shape:Tuple[";
    for (std::size_t index = 0; index < members.size(); ++index) {
        const QString name = "shape" + QString::number(index + 1);
        const QByteArray type = encodeType(members[index]);
        pattern += name + ',';
        fields += form == Form::Old
            ? wire::bytesField(AttributeField::Tensors, type + wire::textField(TensorField::Name, name))
            : wire::bytesField(AttributeField::Values,
                               wire::bytesField(AttributeField::Tensors, type) + encodeKind(Kind::Tensors));
    }
    return form == Form::Old ? fields + wire::textField(AttributeField::RefAttrName, pattern + "],")
                             : wire::textField(AttributeField::Name, "shape") + encodeKind(Kind::Tuple) + fields;
}

QByteArray encodeKind(Kind kind)
{
    return wire::integerField(AttributeField::Type, static_cast<std::int64_t>(kind));
}

QByteArray encodePrimitive(const QString& name, const QString& type, const QByteArray& attributeFields)
{
    return wire::textField(PrimitiveField::Name, name) + wire::textField(PrimitiveField::OpType, type)
        + attributeFields;
}

QByteArray encodeNode(const QString& name, const QString& opType, const QStringList& inputs,
                      const QByteArrayList& attributes, const QString& domain)
{
    QByteArray node;
    for (const QString& input : inputs)
        node += wire::textField(NodeField::Input, input);
    node += wire::textField(NodeField::Output, name) + wire::textField(NodeField::Name, name)
        + wire::textField(NodeField::OpType, opType);
    for (const QByteArray& attribute : attributes)
        node += wire::bytesField(NodeField::Attribute, attribute);
    return domain.isEmpty() ? node : node + wire::textField(NodeField::Domain, domain);
}

Result<QByteArray> encodeAttribute(const QString& name, const Value& value, Form form, ByteView previous)
{
    const StoredAttribute stored(previous);
    if (!previous.isNull())
        form = stored.isOldForm() ? Form::Old : Form::Typed;
    return (form == Form::Old ? encodeOld(value, stored) : encodeTyped(value, stored, 0))
        .map([&](const QByteArray& fields) {
            QByteArray attribute = wire::textField(AttributeField::Name, name) + fields;
            // What is not part of the value survives.
            for (wire::Reader kept(previous); kept.next();) {
                if (kept->number == AttributeField::DocString || kept->number >= AttributeField::SeqInfo)
                    attribute += kept->whole.copy();
            }
            return attribute;
        });
}

} // namespace tomo::mindir
