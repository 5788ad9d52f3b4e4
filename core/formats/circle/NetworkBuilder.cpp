#include "core/formats/circle/NetworkBuilder.h"

#include "core/formats/circle/Operators.h"
#include "core/formats/flatbuffer/Assign.h"
#include "core/formats/flatbuffer/Write.h"

namespace tomo::circle {

NetworkBuilder::NetworkBuilder(Dialect dialect, const QString& graphName)
    : m_dialect(dialect)
{
    if (dialect == Dialect::Tflite)
        m_root.setScalar<std::uint32_t>(ModelSlot::Version, 3);
    m_root.setText(ModelSlot::Description, "Made by Tomograph").tables(ModelSlot::Buffers).emplace_back();
    addSubgraph(graphName);
}

void NetworkBuilder::addSubgraph(const QString& name)
{
    m_root.tables(ModelSlot::Subgraphs).emplace_back().setText(GraphSlot::Name, name);
}

std::uint32_t NetworkBuilder::addBuffer(const QByteArray& data)
{
    auto& buffers = m_root.tables(ModelSlot::Buffers);
    buffers.emplace_back().setVector(BufferSlot::Data, {Bytes(data)}, 1, 16);
    return static_cast<std::uint32_t>(buffers.size() - 1);
}

std::int32_t NetworkBuilder::addTensor(const QString& name, const Indices& shape, const QString& type)
{
    const auto number = static_cast<std::int8_t>(schemaOf(m_dialect).enumeration("TensorType").valueOf(type).value());
    auto& tensors = graph().tables(GraphSlot::Tensors);
    tensors.emplace_back().setText(TensorSlot::Name, name).setIntegers(TensorSlot::Shape, shape);
    if (number != 0)
        tensors.back().setScalar(TensorSlot::Type, number);
    return static_cast<std::int32_t>(tensors.size() - 1);
}

std::int32_t NetworkBuilder::addConstant(const QString& name, const Indices& shape, const QString& type,
                                         const QByteArray& data)
{
    const std::int32_t index = addTensor(name, shape, type);
    tensor(index).setScalar(TensorSlot::Buffer, addBuffer(data));
    return index;
}

void NetworkBuilder::quantize(std::int32_t index, const std::vector<float>& scales, std::int64_t zeroPoint,
                              std::int32_t axis)
{
    tensor(index)
        .table(TensorSlot::Quantization)
        .setNumbers(QuantizationSlot::Scale, scales)
        .setNumbers(QuantizationSlot::ZeroPoint, std::vector(scales.size(), zeroPoint))
        .setScalar(QuantizationSlot::Axis, axis);
}

flat::Draft& NetworkBuilder::addOperator(const QString& type, const Indices& inputs, const Indices& outputs,
                                         const Attributes& options, std::int32_t version)
{
    const flat::Schema& schema = schemaOf(m_dialect);
    if (!m_codes.contains(type)) {
        const auto code = schema.enumeration("BuiltinOperator").valueOf(type);
        m_codes.append(type);
        auto& codes = m_root.tables(ModelSlot::OperatorCodes);
        codes.push_back(newOperatorCode(static_cast<std::int32_t>(code.value_or(customCode)), version));
        if (!code)
            codes.back().setText(CodeSlot::CustomName, type);
    }
    flat::Draft& op = graph().tables(GraphSlot::Operators).emplace_back();
    op.setScalar(OperatorSlot::CodeIndex, static_cast<std::uint32_t>(m_codes.indexOf(type)))
        .setIntegers(OperatorSlot::Inputs, inputs)
        .setIntegers(OperatorSlot::Outputs, outputs);
    if (const Options usual = usualOptions(schema, type); usual.type) {
        flat::Draft& table = op.setScalar(usual.slot - 1, usual.tag).table(usual.slot);
        for (const Attribute& option : options) {
            if (const auto assigned = flat::assign(table, *usual.type->field(option.name), option.value); !assigned)
                qFatal("%s", qPrintable(assigned.error().text()));
        }
    }
    return op;
}

void NetworkBuilder::setInterface(const Indices& inputs, const Indices& outputs)
{
    graph().setIntegers(GraphSlot::Inputs, inputs).setIntegers(GraphSlot::Outputs, outputs);
}

void NetworkBuilder::addSignature(const QString& key)
{
    flat::Draft& signature = m_root.tables(ModelSlot::Signatures).emplace_back();
    signature.setText(SignatureSlot::Key, key)
        .setScalar(SignatureSlot::Subgraph, static_cast<std::uint32_t>(m_root.tables(ModelSlot::Subgraphs).size() - 1));
    for (const auto& [from, to] : interfaceSlots) {
        for (const std::int32_t index : graph().integers(from))
            signature.tables(to)
                .emplace_back()
                .setText(AliasSlot::Name, tensor(index).text(TensorSlot::Name))
                .setScalar(AliasSlot::Tensor, index);
    }
}

void NetworkBuilder::addMetadata(const QString& name, const QByteArray& content)
{
    m_root.tables(ModelSlot::Metadata)
        .emplace_back()
        .setText(MetadataSlot::Name, name)
        .setScalar(MetadataSlot::Buffer, addBuffer(content));
}

QByteArray NetworkBuilder::finish() const
{
    return flat::writeNew(m_root, identifierOf(m_dialect));
}

} // namespace tomo::circle
