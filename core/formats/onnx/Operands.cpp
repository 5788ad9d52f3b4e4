#include "core/formats/onnx/Operands.h"

#include "core/formats/onnx/Schema.h"

#include <QFloat16>

namespace tomo::onnx {
namespace {

/// A scale for each channel of the widest real layers.
constexpr std::uint64_t maxConstantValues = 1 << 20;
/// Keeps sums and products of two sizes within 64 bits. Slice's "to the end" is far larger, and stays past any end.
constexpr std::int64_t maxOperandSize = INT32_MAX;

template <typename Stored>
std::vector<double> constantValues(ByteView data)
{
    std::vector<double> values;
    for (std::uint64_t offset = 0; const auto value = data.read<Stored>(offset); offset += sizeof(Stored))
        values.push_back(static_cast<double>(*value));
    return values;
}

} // namespace

Operands::Operands(const Model& model, const Node& node)
    : m_model(model)
    , m_node(node)
{
}

TensorId Operands::tensor(std::size_t input) const
{
    return input < count() ? m_node.inputs()[input].tensor : TensorId::None;
}

ElementType Operands::element(std::size_t input) const
{
    return tensor(input) == TensorId::None ? ElementType::Unknown : m_model[tensor(input)].type().element;
}

std::optional<Shape> Operands::shape(std::size_t input) const
{
    if (tensor(input) == TensorId::None)
        return std::nullopt;
    const auto& shape = m_model[tensor(input)].type().shape;
    if (!shape || shape->size() > maxInferredRank
        || std::ranges::any_of(*shape, [](std::int64_t size) { return size > maxOperandSize || size < -1; }))
        return std::nullopt;
    return shape;
}

std::optional<std::vector<double>> Operands::constant(std::size_t input) const
{
    const WeightId id = shape(input) ? m_model[tensor(input)].weight() : WeightId::None;
    if (id == WeightId::None)
        return std::nullopt;
    const Weight& weight = m_model[id];
    if (weight.sparsity() || !weight.opaqueReason().isEmpty() || weight.type().byteSize() != weight.data().size()
        || weight.data().size() > 4 * maxConstantValues)
        return std::nullopt;
    switch (weight.type().element) {
    case ElementType::Int8:
        return constantValues<std::int8_t>(weight.data());
    case ElementType::UInt8:
        return constantValues<std::uint8_t>(weight.data());
    case ElementType::Int16:
        return constantValues<std::int16_t>(weight.data());
    case ElementType::UInt16:
        return constantValues<std::uint16_t>(weight.data());
    case ElementType::Int32:
        return constantValues<std::int32_t>(weight.data());
    case ElementType::Int64:
        return constantValues<std::int64_t>(weight.data());
    case ElementType::Float32:
        return constantValues<float>(weight.data());
    case ElementType::Float16:
        return constantValues<qfloat16>(weight.data());
    default:
        return std::nullopt;
    }
}

bool Operands::dependsOnCaller() const
{
    return std::ranges::any_of(
        wire::fieldsAt(wire::contentOf(m_node.bytes()), NodeProto::kAttributeFieldNumber),
        [](const wire::Field& field) {
            return !wire::payloadAt(field.payload, AttributeProto::kRefAttrNameFieldNumber).empty();
        });
}

ByteView Operands::attribute(std::string_view name) const
{
    for (wire::Reader fields(wire::contentOf(m_node.bytes())); fields.next();) {
        if (fields->number == NodeProto::kAttributeFieldNumber
            && wire::payloadAt(fields->payload, AttributeProto::kNameFieldNumber).chars() == name)
            return fields->payload;
    }
    return {};
}

std::int64_t Operands::integer(std::string_view name, std::int64_t fallback) const
{
    const ByteView stored = attribute(name);
    return stored.isNull() ? fallback
                           : std::clamp(wire::integerAt(stored, AttributeProto::kIFieldNumber).value_or(0),
                                        -maxOperandSize, maxOperandSize);
}

QString Operands::text(std::string_view name) const
{
    return wire::textAt(attribute(name), AttributeProto::kSFieldNumber);
}

std::optional<Shape> Operands::integers(std::string_view name, std::size_t input) const
{
    Shape values = wire::integersAt(attribute(name), AttributeProto::kIntsFieldNumber);
    if (tensor(input) != TensorId::None) {
        const auto sizes = shape(input);
        const auto stored = sizes && elementCount(*sizes) <= 2 * maxInferredRank ? constant(input) : std::nullopt;
        if (!stored)
            return std::nullopt;
        for (const double value : *stored)
            values.push_back(std::isnan(value) ? 0 : static_cast<std::int64_t>(std::clamp(value, -1e18, 1e18)));
    }
    for (std::int64_t& value : values)
        value = std::clamp(value, -maxOperandSize, maxOperandSize);
    return values;
}

} // namespace tomo::onnx
