#include "core/formats/onnx/Messages.h"

#include "core/formats/onnx/Schema.h"
#include "core/tensor/Elements.h"

namespace tomo::onnx {
namespace {

/// Those after BFloat16 were added after ONNX 1.12.
constexpr std::array onnxElements = {
    ElementType::Unknown,        ElementType::Float32,      ElementType::UInt8,          ElementType::Int8,
    ElementType::UInt16,         ElementType::Int16,        ElementType::Int32,          ElementType::Int64,
    ElementType::String,         ElementType::Bool,         ElementType::Float16,        ElementType::Float64,
    ElementType::UInt32,         ElementType::UInt64,       ElementType::Complex64,      ElementType::Complex128,
    ElementType::BFloat16,       ElementType::Float8E4M3Fn, ElementType::Float8E4M3FnUz, ElementType::Float8E5M2,
    ElementType::Float8E5M2FnUz, ElementType::UInt4,        ElementType::Int4,           ElementType::Float4E2M1,
    ElementType::Float8E8M0,     ElementType::UInt2,        ElementType::Int2,
};
static_assert(onnxElements[TensorProto::BFLOAT16] == ElementType::BFloat16);

/// Dense and sparse tensor types have the same fields.
ByteView tensorTypeIn(ByteView typeProto)
{
    const ByteView dense = wire::payloadAt(typeProto, TypeProto::kTensorTypeFieldNumber);
    return dense.isNull() ? wire::payloadAt(typeProto, TypeProto::kSparseTensorTypeFieldNumber) : dense;
}

/// A larger tensor in an attribute is shown as bytes.
constexpr std::uint64_t maxDecodedAttributeValues = 1 << 16;

/// Nothing unless `data` holds just the plain numbers of `type`.
std::optional<Value::List> decodedValues(const TensorType& type, ByteView data)
{
    const std::uint64_t count = elementCount(*type.shape).value_or(UINT64_MAX);
    if (count > maxDecodedAttributeValues || type.byteSize() != data.size() || isComplex(type.element))
        return std::nullopt;
    Value::List values;
    for (std::uint64_t index = 0; index < count; ++index) {
        const double value = decodeOne(type.element, data, static_cast<std::int64_t>(index));
        values.push_back(type.element == ElementType::Int64         ? Value(data.read<std::int64_t>(8 * index))
                             : type.element == ElementType::UInt64  ? Value(data.read<std::uint64_t>(8 * index))
                             : isInteger(type.element)              ? Value(static_cast<std::int64_t>(value))
                             : type.element == ElementType::Float64 ? Value(value)
                                                                    : Value(static_cast<float>(value)));
    }
    return values;
}

Value describeTensor(const Bytes& file, ByteView tensor)
{
    const TensorType type = typeOfTensor(tensor);
    Attributes fields{{"dtype", type.elementName()}, {"shape", Value::listOf(*type.shape)}};
    std::vector<float> floats;
    std::vector<double> doubles;
    std::vector<std::int64_t> integers;
    Value::List values;
    ByteView raw;
    for (wire::Reader stored(tensor); stored.next();) {
        if (stored->number == TensorProto::kRawDataFieldNumber)
            raw = stored->payload;
        else if (stored->number == TensorProto::kFloatDataFieldNumber)
            wire::appendFloats(*stored, floats);
        else if (stored->number == TensorProto::kDoubleDataFieldNumber)
            wire::appendDoubles(*stored, doubles);
        else if (stored->number == TensorProto::kStringDataFieldNumber)
            values.emplace_back(stored->text());
        else if (isVarintData(stored->number))
            wire::appendIntegers(*stored, integers);
    }
    values.insert(values.end(), floats.begin(), floats.end());
    values.insert(values.end(), doubles.begin(), doubles.end());
    // Narrow floats lie in the integers as their bits, and values of less than a byte are packed.
    QByteArray bits;
    for (const std::int64_t number : integers) {
        for (int shift = 0; shift < std::clamp(bitsOf(type.element), 8, 64); shift += 8)
            bits.append(static_cast<char>(number >> shift));
    }
    if (auto decoded = integers.empty() && raw.isNull() ? std::nullopt
                                                        : decodedValues(type, raw.isNull() ? ByteView(bits) : raw)) {
        values = std::move(*decoded);
        integers.clear();
    } else if (!raw.isNull()) {
        fields.push_back({"data", file.share(raw)});
    }
    values.insert(values.end(), integers.begin(), integers.end());
    if (!values.empty())
        fields.push_back({"values", std::move(values)});
    return fields;
}

bool isListType(std::int64_t type)
{
    return (type >= AttributeProto::FLOATS && type <= AttributeProto::GRAPHS) || type == AttributeProto::SPARSE_TENSORS
        || type == AttributeProto::TYPE_PROTOS;
}

} // namespace

TensorType typeOfElement(std::int64_t dataType)
{
    if (dataType < 0 || dataType >= std::ssize(onnxElements))
        return {.otherElement = "type " + QString::number(dataType)};
    return {.element = onnxElements[dataType]};
}

TensorType typeOfTensor(ByteView tensorProto)
{
    TensorType type = typeOfElement(wire::integerAt(tensorProto, TensorProto::kDataTypeFieldNumber).value_or(0));
    type.shape = wire::integersAt(tensorProto, TensorProto::kDimsFieldNumber);
    return type;
}

TensorType typeOfValue(ByteView typeProto)
{
    const ByteView tensor = tensorTypeIn(typeProto);
    if (tensor.isNull())
        return {.otherElement = describeType(typeProto).section(' ', 0, 0)};
    TensorType type = typeOfElement(wire::integerAt(tensor, TypeProto::Tensor::kElemTypeFieldNumber).value_or(0));
    type.isSparse = wire::payloadAt(typeProto, TypeProto::kTensorTypeFieldNumber).isNull();
    if (const ByteView shape = wire::payloadAt(tensor, TypeProto::Tensor::kShapeFieldNumber); !shape.isNull()) {
        type.shape.emplace();
        for (const wire::Field& dimension : wire::fieldsAt(shape, TensorShapeProto::kDimFieldNumber))
            type.shape->push_back(
                wire::integerAt(dimension.payload, TensorShapeProto::Dimension::kDimValueFieldNumber).value_or(-1));
    }
    return type;
}

QStringList dimensionNamesOf(ByteView typeProto)
{
    QStringList names;
    for (const auto& dimension :
         wire::fieldsAt(wire::payloadAt(tensorTypeIn(typeProto), TypeProto::Tensor::kShapeFieldNumber),
                        TensorShapeProto::kDimFieldNumber)) {
        const QString name = wire::textAt(dimension.payload, TensorShapeProto::Dimension::kDimParamFieldNumber);
        // Some exporters write these for every open dimension.
        names.append(name == u"?" || name == u"None" || name == u"-1" ? QString() : name);
    }
    return names;
}

QString describeType(ByteView typeProto, int depth)
{
    if (depth > wire::maxNesting)
        return QStringLiteral("…");
    if (const ByteView tensor = tensorTypeIn(typeProto); !tensor.isNull()) {
        const TensorType type = typeOfValue(typeProto);
        QStringList sizes;
        for (const auto& dimension : wire::fieldsAt(wire::payloadAt(tensor, TypeProto::Tensor::kShapeFieldNumber),
                                                    TensorShapeProto::kDimFieldNumber)) {
            const auto size = wire::integerAt(dimension.payload, TensorShapeProto::Dimension::kDimValueFieldNumber);
            const QString symbol = wire::textAt(dimension.payload, TensorShapeProto::Dimension::kDimParamFieldNumber);
            sizes.append(size ? QString::number(*size) : symbol.isEmpty() ? "?" : symbol);
        }
        const QString element = (type.isSparse ? "sparse " : "") + type.elementName();
        return type.shape ? element + '[' + sizes.join(", ") + ']' : element;
    }
    if (const ByteView map = wire::payloadAt(typeProto, TypeProto::kMapTypeFieldNumber); !map.isNull()) {
        return "map <"
            + typeOfElement(wire::integerAt(map, TypeProto::Map::kKeyTypeFieldNumber).value_or(0)).elementName() + ", "
            + describeType(wire::payloadAt(map, TypeProto::Map::kValueTypeFieldNumber), depth + 1) + '>';
    }
    for (const auto& [number, word] : {std::pair(TypeProto::kSequenceTypeFieldNumber, "sequence <"),
                                       {TypeProto::kOptionalTypeFieldNumber, "optional <"}}) {
        if (const ByteView wrapper = wire::payloadAt(typeProto, number); !wrapper.isNull())
            return word + describeType(wire::payloadAt(wrapper, TypeProto::Sequence::kElemTypeFieldNumber), depth + 1)
                + '>';
    }
    wire::Reader other(typeProto);
    return other.next() && other->number != TypeProto::kDenotationFieldNumber
        ? "type-field-" + QString::number(other->number)
        : QString();
}

Value valueOfAttribute(const Bytes& file, ByteView attribute)
{
    if (const QString outer = wire::textAt(attribute, AttributeProto::kRefAttrNameFieldNumber); !outer.isEmpty())
        return QString('@' + outer);
    const std::int64_t type = wire::integerAt(attribute, AttributeProto::kTypeFieldNumber).value_or(0);
    Value::List values;
    std::vector<float> floats;
    std::vector<std::int64_t> integers;
    for (wire::Reader fields(attribute); fields.next();) {
        switch (fields->number) {
        case AttributeProto::kFFieldNumber:
        case AttributeProto::kFloatsFieldNumber:
            wire::appendFloats(*fields, floats);
            break;
        case AttributeProto::kIFieldNumber:
        case AttributeProto::kIntsFieldNumber:
            wire::appendIntegers(*fields, integers);
            break;
        case AttributeProto::kSFieldNumber:
        case AttributeProto::kStringsFieldNumber:
            values.push_back(fields->payload.chars().find('\0') == std::string_view::npos
                                 ? Value(fields->text())
                                 : Value(file.share(fields->payload)));
            break;
        case AttributeProto::kTFieldNumber:
        case AttributeProto::kTensorsFieldNumber:
            values.push_back(describeTensor(file, fields->payload));
            break;
        case AttributeProto::kGFieldNumber:
        case AttributeProto::kGraphsFieldNumber:
            values.emplace_back(wire::textAt(fields->payload, GraphProto::kNameFieldNumber));
            break;
        case AttributeProto::kSparseTensorFieldNumber:
        case AttributeProto::kSparseTensorsFieldNumber:
            values.emplace_back(Attributes{
                {"shape", Value::listOf(wire::integersAt(fields->payload, SparseTensorProto::kDimsFieldNumber))},
                {"values",
                 describeTensor(file, wire::payloadAt(fields->payload, SparseTensorProto::kValuesFieldNumber))},
                {"indices",
                 describeTensor(file, wire::payloadAt(fields->payload, SparseTensorProto::kIndicesFieldNumber))}});
            break;
        case AttributeProto::kTpFieldNumber:
        case AttributeProto::kTypeProtosFieldNumber:
            values.emplace_back(describeType(fields->payload));
            break;
        default:
            break;
        }
    }
    values.insert(values.end(), floats.begin(), floats.end());
    values.insert(values.end(), integers.begin(), integers.end());
    if (isListType(type) || values.size() > 1)
        return values;
    if (!values.empty())
        return std::move(values[0]);
    // Writers that follow proto3 leave out a zero and an empty text.
    switch (type) {
    case AttributeProto::FLOAT:
        return 0.0F;
    case AttributeProto::INT:
        return 0;
    case AttributeProto::STRING:
        return QString();
    default:
        return Attributes{{"type", type}, {"data", file.share(attribute)}};
    }
}

Attributes entriesAt(ByteView message, std::uint32_t number)
{
    Attributes entries;
    for (const wire::Field& entry : wire::fieldsAt(message, number)) {
        entries.push_back({.name = wire::textAt(entry.payload, StringStringEntryProto::kKeyFieldNumber),
                           .value = wire::textAt(entry.payload, StringStringEntryProto::kValueFieldNumber),
                           .bytes = entry.whole});
    }
    return entries;
}

Attributes operatorSetsAt(ByteView message, std::uint32_t number)
{
    Attributes sets;
    for (const wire::Field& set : wire::fieldsAt(message, number)) {
        const QString domain = wire::textAt(set.payload, OperatorSetIdProto::kDomainFieldNumber);
        sets.push_back({.name = domain.isEmpty() ? "ai.onnx" : domain,
                        .value = wire::integerAt(set.payload, OperatorSetIdProto::kVersionFieldNumber),
                        .bytes = set.whole});
    }
    return sets;
}

bool isStandardNode(ByteView node)
{
    const ByteView domain = wire::payloadAt(node, NodeProto::kDomainFieldNumber);
    return domain.empty() || domain.chars() == "ai.onnx";
}

QString modelFieldName(std::uint32_t number)
{
    static const QHash<std::uint32_t, QString> names = {{ModelProto::kIrVersionFieldNumber, "ir_version"},
                                                        {ModelProto::kProducerNameFieldNumber, "producer_name"},
                                                        {ModelProto::kProducerVersionFieldNumber, "producer_version"},
                                                        {ModelProto::kDomainFieldNumber, "domain"},
                                                        {ModelProto::kModelVersionFieldNumber, "model_version"},
                                                        {ModelProto::kDocStringFieldNumber, "doc_string"},
                                                        {ModelProto::kGraphFieldNumber, "graph"},
                                                        {ModelProto::kOpsetImportFieldNumber, "opset_import"},
                                                        {ModelProto::kMetadataPropsFieldNumber, "metadata_props"},
                                                        {ModelProto::kTrainingInfoFieldNumber, "training_info"},
                                                        {ModelProto::kFunctionsFieldNumber, "functions"}};
    return names.value(number);
}

QString graphFieldName(std::uint32_t number)
{
    static const QHash<std::uint32_t, QString> names = {
        {GraphProto::kNodeFieldNumber, "node"},
        {GraphProto::kNameFieldNumber, "name"},
        {GraphProto::kInitializerFieldNumber, "initializer"},
        {GraphProto::kDocStringFieldNumber, "doc_string"},
        {GraphProto::kInputFieldNumber, "input"},
        {GraphProto::kOutputFieldNumber, "output"},
        {GraphProto::kValueInfoFieldNumber, "value_info"},
        {GraphProto::kQuantizationAnnotationFieldNumber, "quantization_annotation"},
        {GraphProto::kSparseInitializerFieldNumber, "sparse_initializer"},
        {newer::graphMetadata, "metadata_props"}};
    return names.value(number);
}

} // namespace tomo::onnx
