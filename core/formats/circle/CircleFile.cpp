#include "core/formats/circle/CircleFile.h"

#include "schemas/circle.h"
#include "schemas/circleTraining.h"
#include "schemas/tflite.h"
#include "schemas/tfliteDescription.h"

namespace tomo::circle {
namespace {

Payload payloadOf(const flat::Table& table, int dataSlot, int offsetSlot)
{
    // An offset of 1 is a placeholder that its writer never filled in.
    const auto offset = table.scalar<std::uint64_t>(offsetSlot);
    if (offset <= 1) {
        const ByteView data = table.vector(dataSlot);
        return {.bytes = data, .isLost = data.isNull() && table.has(dataSlot)};
    }
    const auto size = table.scalar<std::uint64_t>(offsetSlot + 1);
    const auto data = table.buffer().slice(offset, size);
    return {data.value_or(ByteView()), true, !data, offset, size};
}

template <typename Id>
Id idWithin(const std::vector<std::uint32_t>& firsts, GraphId graph, std::int64_t index)
{
    const std::size_t at = indexOf(graph);
    if (at + 1 >= firsts.size() || index < 0 || index >= firsts[at + 1] - firsts[at])
        return Id::None;
    return static_cast<Id>(firsts[at] + index);
}

} // namespace

const flat::Schema& schemaOf(Dialect dialect)
{
    if (dialect == Dialect::Circle) {
        static const flat::Schema circle(schemas::circle);
        return circle;
    }
    static const flat::Schema tflite(schemas::tflite);
    return tflite;
}

std::string_view identifierOf(Dialect dialect)
{
    return dialect == Dialect::Circle ? "CIR0" : "TFL3";
}

const flat::Schema& trainingSchema()
{
    static const flat::Schema schema(schemas::circleTraining);
    return schema;
}

const flat::Schema& descriptionSchema()
{
    static const flat::Schema schema(schemas::tfliteDescription);
    return schema;
}

CircleFile::CircleFile(Bytes file, Dialect dialect)
    : bytes(std::move(file))
    , dialect(dialect)
    , schema(schemaOf(dialect))
    , root(flat::Table::root(bytes))
    , subgraphs(root.tables(ModelSlot::Subgraphs))
    , buffers(root.tables(ModelSlot::Buffers))
{
}

std::int32_t CircleFile::position(const Model& model, NodeId node) const
{
    return static_cast<std::int32_t>(indexOf(node) - firstNode[indexOf(model[node].graph())]);
}

std::int32_t CircleFile::position(const Model& model, TensorId tensor) const
{
    return static_cast<std::int32_t>(indexOf(tensor) - firstTensor[indexOf(model[tensor].graph())]);
}

flat::Table CircleFile::tableOf(const Model& model, NodeId node) const
{
    return subgraph(model[node].graph()).tables(GraphSlot::Operators)[position(model, node)];
}

flat::Table CircleFile::tableOf(const Model& model, TensorId tensor) const
{
    return subgraph(model[tensor].graph()).tables(GraphSlot::Tensors)[position(model, tensor)];
}

TensorId CircleFile::tensorAt(GraphId graph, std::int64_t index) const
{
    return idWithin<TensorId>(firstTensor, graph, index);
}

NodeId CircleFile::nodeAt(GraphId graph, std::int64_t index) const
{
    return idWithin<NodeId>(firstNode, graph, index);
}

Payload CircleFile::buffer(std::uint64_t index) const
{
    const flat::Table table = buffers[index];
    if (!table)
        return {.isLost = index != 0};
    return payloadOf(table, BufferSlot::Data, BufferSlot::Offset);
}

Payload CircleFile::customOptions(const flat::Table& op) const
{
    return payloadOf(op, OperatorSlot::Custom, OperatorSlot::LargeCustomOffset);
}

std::optional<Bytes> CircleFile::metadata(std::string_view name) const
{
    const flat::Tables entries = root.tables(ModelSlot::Metadata);
    for (std::uint32_t index = entries.size(); index-- > 0;) {
        if (entries[index].vector(MetadataSlot::Name).chars() == name)
            return bytes.share(buffer(entries[index].scalar<std::uint32_t>(MetadataSlot::Buffer)).bytes);
    }
    return std::nullopt;
}

bool CircleFile::isAsRead() const
{
    const flat::Tables present = root.tables(ModelSlot::Subgraphs);
    bool isSame = present.size() == subgraphs.size() && root.tables(ModelSlot::Buffers).size() == buffers.size();
    for (std::uint32_t index = 0; isSame && index < present.size(); ++index)
        isSame = present[index].tables(GraphSlot::Operators).size() == firstNode[index + 1] - firstNode[index]
            && present[index].tables(GraphSlot::Tensors).size() == firstTensor[index + 1] - firstTensor[index];
    return isSame;
}

Bytes CircleFile::body() const
{
    return bytes.share(bytes.mid(0, zip ? bytes.offsetOf(zip->bytes()) : bytes.size()));
}

} // namespace tomo::circle
