#include "core/formats/mindir/StoredAttribute.h"

#include "core/formats/protobuf/Reading.h"

namespace tomo::mindir {
namespace {

constexpr std::string_view oldResultPrefix = "shape:";

Value tooDeepValue()
{
    return tomo::Text::tr("(nested more than %1 deep)").arg(wire::maxNesting);
}

/// Fills a pattern of the old form, such as "Tuple[Tuple[value1,value2,],value3,],", and consumes it.
template <typename Leaf>
Value filledPattern(std::string_view& pattern, const Leaf& leaf, int depth)
{
    const std::string_view word = pattern.substr(0, pattern.find_first_of("[],"));
    pattern.remove_prefix(word.size());
    Value value;
    if (!pattern.starts_with('[')) {
        value = leaf(ByteView(word.data(), word.size()).text());
    } else if (depth >= wire::maxNesting) {
        pattern = {};
        return tooDeepValue();
    } else {
        Value::List items;
        for (pattern.remove_prefix(1); !pattern.empty() && !pattern.starts_with(']');) {
            // The second test ends the loop even if the mapped file changes under it.
            const std::size_t before = pattern.size();
            items.push_back(filledPattern(pattern, leaf, depth + 1));
            if (pattern.size() == before)
                break;
        }
        pattern.remove_prefix(pattern.empty() ? 0 : 1);
        value = std::move(items);
    }
    pattern.remove_prefix(pattern.starts_with(',') ? 1 : 0);
    return value;
}

Value integerOfKind(std::int64_t number, Kind kind)
{
    if (kind == Kind::Bool)
        return number != 0;
    return kind == Kind::UInt64 ? Value(static_cast<std::uint64_t>(number)) : Value(number);
}

Value tensorValue(const Bytes& file, ByteView tensor, int depth)
{
    if (!wire::payloadAt(tensor, TensorField::QuantParams).isNull()
        && wire::payloadAt(tensor, TensorField::Name).chars().ends_with("quant_param"))
        return quantizationRecords(file, tensor, depth + 1);
    const TensorType type = typeOfTensor(tensor);
    const ByteView data = wire::payloadAt(tensor, TensorField::RawData);
    if (data.isNull())
        return type.elementName();
    return Attributes{{"dtype", type.elementName()},
                      {"shape", type.shape ? Value::listOf(*type.shape) : Value()},
                      {"data", file.share(data)}};
}

/// The numbers, texts and tensors of an attribute, whether they are stored singly or as the elements of a list.
Value::List scalarsOf(const Bytes& file, const StoredAttribute& attribute, int depth)
{
    Value::List scalars;
    for (wire::Reader fields(attribute.message); fields.next();) {
        std::vector<std::int64_t> integers;
        std::vector<float> floats;
        std::vector<double> doubles;
        switch (fields->number) {
        case AttributeField::I:
        case AttributeField::Ints:
            wire::appendIntegers(*fields, integers);
            break;
        case AttributeField::F:
        case AttributeField::Floats:
            wire::appendFloats(*fields, floats);
            break;
        case AttributeField::D:
        case AttributeField::Doubles:
            wire::appendDoubles(*fields, doubles);
            break;
        case AttributeField::S:
        case AttributeField::Strings:
            scalars.emplace_back(fields->text());
            break;
        case AttributeField::T:
        case AttributeField::Tensors:
            scalars.push_back(tensorValue(file, fields->payload, depth));
            break;
        default:
            break;
        }
        for (const std::int64_t number : integers)
            scalars.push_back(integerOfKind(number, attribute.kind));
        scalars.insert(scalars.end(), floats.begin(), floats.end());
        scalars.insert(scalars.end(), doubles.begin(), doubles.end());
    }
    return scalars;
}

Value::List elementValues(const Bytes& file, ByteView message, std::uint32_t number, int depth)
{
    Value::List elements;
    for (const wire::Field& field : wire::fieldsAt(message, number))
        elements.push_back(StoredAttribute(field.payload).value(file, depth + 1));
    return elements;
}

Value scalarGraphValue(ByteView holder)
{
    Value::List nodes;
    for (const wire::Field& node : wire::fieldsAt(holder, ScalarGraphField::ScalarNode)) {
        nodes.emplace_back(
            Attributes{{"scalar_op_type", wire::integerAt(node.payload, ScalarNodeField::ScalarOpType)},
                       {"in_index", Value::listOf(wire::integersAt(node.payload, ScalarNodeField::InIndex))},
                       {"value", Value::listOf(wire::integersAt(node.payload, ScalarNodeField::Value))}});
    }
    return Attributes{
        {"scalar_node", nodes},
        {"input_shape_index", Value::listOf(wire::integersAt(holder, ScalarGraphField::InputShapeIndex))}};
}

/// The element type of a sequence whose length is unknown. Early builds of 2.0 numbered both fields from 18.
std::optional<ByteView> elementOfUnsized(ByteView sequence)
{
    const ByteView info = wire::payloadAt(sequence, AttributeField::SeqInfo);
    for (const std::uint32_t first : {1, 18}) {
        if (wire::integerAt(info, first).value_or(0) != 0)
            return wire::payloadAt(info, first + 1);
    }
    return std::nullopt;
}

} // namespace

StoredAttribute::StoredAttribute(ByteView message)
    : message(message)
{
    for (wire::Reader fields(message); fields.next();) {
        if (fields->number == AttributeField::Name)
            name = fields->payload;
        else if (fields->number == AttributeField::Type)
            kind = static_cast<Kind>(std::min(fields->value, static_cast<std::uint64_t>(Kind::Unknown)));
        else if (fields->number == AttributeField::RefAttrName)
            reference = fields->payload;
        else if (fields->number == AttributeField::Tensors && tensor.isNull())
            tensor = fields->payload;
        else if (fields->number == AttributeField::Values && firstValue.isNull())
            firstValue = fields->payload;
        else if (fields->number == AttributeField::G && fields->type == wire::Type::Bytes)
            graph = fields->whole;
    }
}

bool StoredAttribute::isResultType() const
{
    return isOldForm() ? reference.startsWith(oldResultPrefix) : name.chars() == "shape";
}

bool StoredAttribute::isMonad() const
{
    return kind == Kind::UMonad || kind == Kind::IOMonad || reference.startsWith("Monad:")
        || reference.startsWith("shape:UMonad") || reference.startsWith("shape:IOMonad");
}

bool StoredAttribute::holdsTensor() const
{
    return (!isOldForm() || reference.startsWith("tensor:")) && kind != Kind::MapTensor
        && !wire::payloadAt(tensor, TensorField::RawData).isNull();
}

Value StoredAttribute::value(const Bytes& file, int depth) const
{
    if (depth > wire::maxNesting)
        return tooDeepValue();
    if (reference.startsWith("Monad:"))
        return reference.mid(6).text();
    if (reference.chars() == "none" || kind == Kind::None)
        return {};
    if (reference.startsWith("scalar:") && reference.chars().find('[') != std::string_view::npos) {
        Value::List scalars = scalarsOf(file, *this, depth);
        std::string_view pattern = reference.mid(7).chars();
        // Each element is handed out once, so that a pattern cannot multiply a large one.
        const auto element = [&](const QString& word) {
            const std::size_t position = word.mid(5).toUInt() - std::size_t(1);
            return position < scalars.size() ? std::exchange(scalars[position], {}) : Value();
        };
        return filledPattern(pattern, element, depth);
    }
    switch (kind) {
    case Kind::Tuple:
    case Kind::List:
    case Kind::UnionClosure:
    case Kind::CsrTensor:
    case Kind::CooTensor:
        return elementValues(file, message, AttributeField::Values, depth);
    case Kind::Dict: {
        Attributes entries;
        for (const wire::Field& field : wire::fieldsAt(message, AttributeField::Values)) {
            const StoredAttribute entry(field.payload);
            entries.push_back({entry.name.text(), StoredAttribute(entry.firstValue).value(file, depth + 1)});
        }
        return entries;
    }
    case Kind::Graph:
        return wire::textAt(wire::contentOf(graph), GraphField::Name);
    case Kind::Functor: {
        const ByteView functor = wire::payloadAt(message, AttributeField::Functor);
        return Attributes{{"functor", wire::textAt(functor, FunctorField::Name)},
                          {"values", elementValues(file, functor, FunctorField::Values, depth)}};
    }
    case Kind::GraphHolder:
        return scalarGraphValue(wire::payloadAt(message, AttributeField::GraphHolder));
    case Kind::UMonad:
    case Kind::IOMonad:
    case Kind::TypeNull:
        return nameOfKind(kind);
    case Kind::Unknown:
        return Attributes{{"type", wire::integerAt(message, AttributeField::Type)}, {"data", file.share(message)}};
    default:
        break;
    }
    Value::List scalars = scalarsOf(file, *this, depth);
    if (scalars.size() > 1)
        return scalars;
    return scalars.empty() ? Value() : std::move(scalars[0]);
}

TensorType StoredAttribute::resultType() const
{
    if (isOldForm() && reference.startsWith(oldResultPrefix)) {
        const std::string_view pattern = reference.mid(oldResultPrefix.size()).chars();
        if (pattern.starts_with("shape") && !tensor.isNull())
            return typeOfTensor(tensor);
        if (pattern.empty())
            return {.element = ElementType::Bool, .shape = Shape()};
        const QString word = ByteView(pattern.data(), pattern.size()).mid(0, pattern.find_first_of("[,")).text();
        return {.otherElement = word == u"Tuple" || word == u"List" ? word.toLower() : word};
    }
    if (kind == Kind::Tensors || kind == Kind::Scalar) {
        TensorType type = typeOfTensor(tensor);
        // A scalar is written with one dimension of 0, which means nothing.
        if (kind == Kind::Scalar)
            type.shape = Shape();
        return type;
    }
    if (kind != Kind::Undefined && kind <= Kind::BFloat16)
        return {.element = typeOfElement(static_cast<std::int64_t>(kind)).element, .shape = Shape()};
    return {.otherElement = nameOfKind(kind)};
}

Value StoredAttribute::resultStructure(int depth) const
{
    if (depth > wire::maxNesting)
        return tooDeepValue();
    if (reference.startsWith(oldResultPrefix)) {
        QHash<QString, QString> types;
        for (const wire::Field& field : wire::fieldsAt(message, AttributeField::Tensors))
            types[wire::textAt(field.payload, TensorField::Name)] = typeOfTensor(field.payload).text();
        std::string_view pattern = reference.mid(oldResultPrefix.size()).chars();
        return filledPattern(pattern, [&](const QString& word) { return types.value(word, word); }, depth);
    }
    if (const auto element = elementOfUnsized(message))
        return Attributes{{Text::tr("Any number of"), StoredAttribute(*element).resultStructure(depth + 1)}};
    Value::List parts;
    for (const wire::Field& field : wire::fieldsAt(message, AttributeField::Values))
        parts.push_back(StoredAttribute(field.payload).resultStructure(depth + 1));
    if (!parts.empty() || kind == Kind::Tuple || kind == Kind::List)
        return parts;
    return isClosure() ? wire::textAt(message, AttributeField::S) : resultType().text();
}

TensorType typeOfTensor(ByteView tensor)
{
    Shape shape;
    std::int64_t dataType = 0;
    for (wire::Reader fields(tensor); fields.next();) {
        if (fields->number == TensorField::Dims)
            wire::appendIntegers(*fields, shape);
        else if (fields->number == TensorField::DataType)
            dataType = fields->integer();
    }
    TensorType type = typeOfElement(dataType);
    const bool rankIsUnknown = shape.size() == 1 && shape[0] == -2;
    if (!rankIsUnknown && !tensor.empty())
        type.shape = std::move(shape);
    return type;
}

TensorType typeOfValueInfo(ByteView valueInfo)
{
    if (const auto tensors = wire::fieldsAt(valueInfo, ValueInfoField::Tensor); !tensors.empty())
        return typeOfTensor(tensors[0].payload);
    if (const ByteView info = wire::payloadAt(valueInfo, ValueInfoField::AttrInfo); !info.isNull())
        return StoredAttribute(info).resultType();
    return {.otherElement = wire::textAt(valueInfo, ValueInfoField::Denotation)};
}

Attributes quantizationRecords(const Bytes& file, ByteView tensor, int depth)
{
    Attributes records;
    for (const wire::Field& record : wire::fieldsAt(tensor, TensorField::QuantParams)) {
        Attributes lists;
        for (const wire::Field& field : wire::fieldsAt(record.payload, QuantField::Attribute)) {
            const StoredAttribute list(field.payload);
            lists.push_back({list.name.text(), list.value(file, depth + 1)});
        }
        records.push_back({.name = wire::textAt(record.payload, QuantField::Algorithm),
                           .value = std::move(lists),
                           .bytes = record.whole});
    }
    return records;
}

std::shared_ptr<const Quantization> quantizationOf(const Bytes& file, ByteView tensor)
{
    QString unknown;
    for (const Attribute& record : quantizationRecords(file, tensor)) {
        const auto numbers = [&](QStringView name) {
            std::vector<double> result;
            const Attribute* list = findAttribute(*record.value.get<Attributes>(), name);
            if (const auto* values = list ? list->value.get<Value::List>() : nullptr) {
                for (const Value& value : *values)
                    result.push_back(value.toNumber().value_or(0));
            }
            return result;
        };
        Quantization quantization;
        if (record.name == u"cluster_quant")
            quantization.centroids = numbers(u"cluster_centroid_list");
        else if (record.name == u"linear_quant")
            quantization.scales = numbers(u"scale_list");
        for (const double zeroPoint : numbers(u"zero_point_list"))
            quantization.zeroPoints.push_back(std::abs(zeroPoint) < 1e18 ? static_cast<std::int64_t>(zeroPoint) : 0);
        if (quantization.scales.size() > 1) {
            quantization.varianceCorrections = numbers(u"var_corr_list");
            quantization.meanCorrections = numbers(u"mean_corr_list");
        }
        if (!quantization.scales.empty() || !quantization.centroids.empty())
            return std::make_shared<const Quantization>(std::move(quantization));
        if (record.name != u"cluster_quant" && record.name != u"linear_quant")
            unknown = record.name;
    }
    return unknown.isEmpty() ? nullptr
                             : std::make_shared<const Quantization>(Quantization{
                                   .opaqueReason = Text::tr("How %1 scales it is not known.").arg(unknown)});
}

} // namespace tomo::mindir
