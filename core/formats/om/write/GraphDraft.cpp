#include "core/formats/om/write/GraphDraft.h"

#include "core/formats/om/write/Edits.h"
#include "core/formats/om/write/Encode.h"

namespace tomo::om {
namespace {

QByteArray producerIn(const QByteArray& edge)
{
    return viewOf(Edge(ByteView(edge).chars()).producer).copy();
}

} // namespace

GraphDraft::GraphDraft(Patch& patch)
    : m_patch(patch)
    , m_model(patch.model())
    , m_contents(patch.contents())
    , m_definition(m_contents.definitions.front())
    , m_dictionary(m_contents.subModels.front().dictionary.get())
{
    for (const ByteView op : m_contents.ops)
        m_nextId = std::max(m_nextId, std::min<std::int64_t>(integerOf(op, OpField::Id), INT32_MAX) + 1);
    for (const NodeId node : graph().nodes)
        m_outputNode = m_model[node].role() == NodeRole::Output ? node : m_outputNode;
}

GraphDraft::Feed GraphDraft::feedOf(TensorId tensor) const
{
    const NodeId id = m_model[tensor].producer();
    const auto& outputs = m_model[id].outputs();
    const auto slot = std::ranges::find(outputs, tensor, &Port::tensor) - outputs.begin();
    const QByteArray desc = m_model[tensor].bytes().copy();
    return {payloadOf(m_contents.ops[indexOf(id)], OpField::Name).copy() + ':' + QByteArray::number(qint64(slot)), desc,
            m_model[id].role() == NodeRole::Constant, desc};
}

std::vector<GraphDraft::Feed>& GraphDraft::inputsOf(NodeId node)
{
    const auto [entry, isNew] = m_inputs.try_emplace(node);
    if (!isNew)
        return entry->second;
    const Op op = m_contents.opOf(m_model, node);
    const auto areConstant = integersOf(m_contents.ops[indexOf(node)], OpField::InputIsConst);
    for (const std::string_view input : op.inputs) {
        const std::size_t slot = entry->second.size();
        if (!Edge(input).isControl()) {
            entry->second.push_back({viewOf(input).copy(),
                                     slot < op.inputDescs.size() ? op.inputDescs[slot].copy() : QByteArray(),
                                     slot < areConstant.size() && areConstant[slot] != 0,
                                     slot < op.outputDescs.size() ? op.outputDescs[slot].copy() : QByteArray()});
        }
    }
    return entry->second;
}

void GraphDraft::rewire(NodeId node, std::size_t slot, const Feed& feed)
{
    if (slot >= inputsOf(node).size())
        return;
    Feed& input = inputsOf(node)[slot];
    input.edge = feed.edge;
    input.isConstant = feed.isConstant;
    // The node's own view of its input stays as long as it still fits.
    const Desc before(ByteView(input.desc), m_dictionary);
    const Desc after(ByteView(feed.desc), m_dictionary);
    if (!input.desc.isEmpty() && before.shape != after.shape) {
        input = feed;
        m_patch.warn(Text::tr("The shapes stored for later nodes have not been worked out again."));
    }
}

void GraphDraft::redirect(TensorId tensor, const Feed& feed)
{
    for (const NodeId user : m_model[tensor].consumers()) {
        const auto& inputs = m_model[user].inputs();
        for (std::size_t slot = 0; slot < inputs.size() && !isRemoved(user); ++slot) {
            if (inputs[slot].tensor == tensor)
                rewire(user, slot, feed);
        }
    }
}

QByteArray GraphDraft::newOp(const QByteArray& name, const QByteArray& type, const QByteArray& input,
                             const QByteArray& desc)
{
    return wire::bytesField(OpField::Name, name) + wire::bytesField(OpField::Type, type)
        + wire::bytesField(OpField::Input, input) + wire::integerField(OpField::HasOutAttr, 1)
        + wire::integerField(OpField::Id, m_nextId++) + wire::bytesField(OpField::InputDesc, desc)
        + wire::bytesField(OpField::OutputDesc, desc);
}

GraphDraft::Feed GraphDraft::addInputFor(TensorId tensor)
{
    const Node& producer = m_model[m_model[tensor].producer()];
    Feed feed = feedOf(tensor);
    QByteArray name = producerIn(feed.edge);
    bool isFree = isRemoved(m_model[tensor].producer());
    for (int number = 1; !isFree || m_newInputs.contains(name); ++number) {
        name = producer.name().toUtf8() + "_input" + QByteArray::number(number);
        isFree = checkNodeName(m_patch, producer.graph(), QString::fromUtf8(name)).has_value();
    }
    if (!m_model[tensor].type().shape)
        m_patch.warn(
            Text::tr("The file stores no shape for the new input %1; give it one.").arg(QString::fromUtf8(name)));
    m_newInputs << name;
    m_newInputOps.push_back(newOp(name, "Data", {}, feed.desc));
    return {name + ":0", feed.desc, false, feed.desc};
}

GraphDraft::Feed GraphDraft::addNodeAfter(TensorId tensor, const QString& type, const QString& name)
{
    const Feed source = feedOf(tensor);
    m_patch.insert(m_definition, m_model[m_model[tensor].producer()].bytes().end(),
                   wire::bytesField(GraphField::Op, newOp(name.toUtf8(), type.toUtf8(), source.edge, source.desc)));
    m_newlyRead << producerIn(source.edge);
    return {name.toUtf8() + ":0", source.desc, false, source.desc};
}

void GraphDraft::replaceAll(ByteView message, std::uint32_t number, const QByteArray& fields, bool addsIfAbsent)
{
    bool isFirst = true;
    for (wire::Reader stored(message); stored.next();) {
        if (stored->number == number)
            m_patch.replace(stored->whole, std::exchange(isFirst, false) ? fields : QByteArray());
    }
    if (isFirst && addsIfAbsent && !fields.isEmpty())
        m_patch.append(message, fields);
}

void GraphDraft::writeNode(NodeId node, bool hasNewUsers)
{
    const ByteView stored = m_contents.ops[indexOf(node)];
    // These only repeat the inputs of other nodes, and are optional.
    if (hasNewUsers) {
        replaceAll(stored, OpField::TargetName, {}, false);
        replaceAll(stored, OpField::TargetIndex, {}, false);
    }
    const auto& controls = m_model[node].controlInputs();
    if (!m_inputs.contains(node) && std::ranges::none_of(controls, [&](NodeId other) { return isRemoved(other); }))
        return;
    const Op op = m_contents.opOf(m_model, node);
    std::map<std::uint32_t, QByteArray> fields;
    Shape indices;
    Value::List areConstant;
    bool hasAllDescs = true;
    for (const Feed& feed : inputsOf(node)) {
        fields[OpField::Input] += wire::bytesField(OpField::Input, feed.edge);
        hasAllDescs = hasAllDescs && !feed.desc.isEmpty();
        fields[OpField::InputDesc] += hasAllDescs ? wire::bytesField(OpField::InputDesc, feed.desc) : QByteArray();
        fields[OpField::OutputDesc] += wire::bytesField(OpField::OutputDesc, feed.resultDesc);
        areConstant.emplace_back(feed.isConstant);
        if (feed.edge.isEmpty())
            continue;
        for (const std::uint32_t number : {OpField::InputName, OpField::SourceName})
            fields[number] += wire::bytesField(number, producerIn(feed.edge));
        indices.push_back(Edge(ByteView(feed.edge).chars()).index);
    }
    for (const NodeId other : controls) {
        if (!isRemoved(other))
            fields[OpField::Input] += wire::bytesField(
                OpField::Input, payloadOf(m_contents.ops[indexOf(other)], OpField::Name).copy() + ":-1");
    }
    for (std::size_t slot = areConstant.size(); node != m_outputNode && slot < op.inputDescs.size(); ++slot)
        fields[OpField::InputDesc] += wire::bytesField(OpField::InputDesc, op.inputDescs[slot].copy());
    if (node != m_outputNode)
        fields.erase(OpField::OutputDesc);
    fields[OpField::SourceIndex] = wire::packedField(OpField::SourceIndex, indices);
    for (const auto& [number, encoded] : fields)
        replaceAll(stored, number, encoded, number == OpField::Input || number == OpField::InputDesc);

    // A list that stops short leaves the later inputs false.
    Shape flags = integersOf(stored, OpField::InputIsConst);
    const std::size_t listed = flags.size();
    flags.resize(areConstant.size());
    std::ranges::transform(areConstant, flags.begin(), [](const Value& flag) { return *flag.toInteger(); });
    while (flags.size() > listed && flags.back() == 0)
        flags.pop_back();
    if (flags == integersOf(stored, OpField::InputIsConst))
        return;
    replaceAll(stored, OpField::InputIsConst, wire::packedField(OpField::InputIsConst, flags), true);
    if (const Attr* attr = op.attrs.find("is_input_const"))
        m_patch.setValue(OpField::Attr, *attr, *encodeAttr(areConstant), m_dictionary);
}

void GraphDraft::writeInputs()
{
    QByteArray listed;
    std::int64_t index = 0;
    bool hasIndices = false;
    for (const TensorId input : graph().inputs) {
        const NodeId node = m_model[input].producer();
        const Op op = m_contents.opOf(m_model, node);
        const Attr* stored = op.attrs.find("index");
        hasIndices |= stored != nullptr;
        if (isRemoved(node))
            continue;
        if (stored)
            m_patch.setValue(OpField::Attr, *stored, wire::integerField(AttrField::Integer, index), m_dictionary);
        ++index;
    }
    const QSet<QByteArray> gone = [&] {
        QSet<QByteArray> names;
        for (const NodeId node : m_removed)
            names << payloadOf(m_contents.ops[indexOf(node)], OpField::Name).copy();
        return names;
    }();
    for (wire::Reader fields(m_definition); fields.next();) {
        if (fields->number == GraphField::Input && !gone.contains(producerIn(fields->payload.copy())))
            listed += fields->whole.copy();
    }
    // Without indices the stored order counts, so new inputs come after the last old one.
    const std::uint8_t* position = m_model[graph().nodes.front()].bytes().begin();
    for (const TensorId input : graph().inputs)
        position = std::max(position, m_model[m_model[input].producer()].bytes().end());
    for (qsizetype added = 0; added < m_newInputs.size(); ++added) {
        listed += wire::bytesField(GraphField::Input, m_newInputs[added] + ":0");
        const QByteArray order = hasIndices
            ? m_patch.entry(OpField::Attr, "index", wire::integerField(AttrField::Integer, index++), m_dictionary,
                            nullptr)
            : QByteArray();
        m_patch.insert(m_definition, position,
                       wire::bytesField(GraphField::Op, m_newInputOps[static_cast<std::size_t>(added)] + order));
    }
    replaceAll(m_definition, GraphField::Input, listed, false);
}

void GraphDraft::writeOutputs()
{
    const auto& feeds = m_inputs[m_outputNode];
    const QByteArray name = payloadOf(m_contents.ops[indexOf(m_outputNode)], OpField::Name).copy();
    // The graph lists either the results of its output node, or what that node reads.
    const bool listsOutputNode = producerIn(payloadOf(m_definition, GraphField::Output).copy()) == name;
    QByteArray listed;
    QByteArrayList edges;
    for (const Feed& feed : feeds) {
        listed += wire::bytesField(GraphField::Output,
                                   listsOutputNode ? name + ':' + QByteArray::number(edges.size()) : feed.edge);
        edges << feed.edge;
    }
    if (!listsOutputNode || feeds.size() != m_model[m_outputNode].inputs().size())
        replaceAll(m_definition, GraphField::Output, listed, false);
    if (const Attr* names = m_contents.subModels.front().attrs.find("attr_model_out_nodes_name"))
        m_patch.setValue(ModelField::Attr, *names, encodeTexts(edges, true));
}

void GraphDraft::write()
{
    std::set<NodeId> lessRead;
    for (const NodeId node : graph().nodes) {
        if (!isRemoved(node) && !m_inputs.contains(node))
            continue;
        lessRead.insert(m_model[node].controlInputs().begin(), m_model[node].controlInputs().end());
        for (const Port& input : m_model[node].inputs())
            lessRead.insert(input.tensor == TensorId::None ? NodeId::None : m_model[input.tensor].producer());
    }
    for (const auto& [node, feeds] : m_inputs) {
        for (const Feed& feed : feeds)
            m_newlyRead << producerIn(feed.edge);
    }
    const ByteView weights = m_contents.graphs.front().weights;
    for (const NodeId node : graph().nodes) {
        if (!isRemoved(node)) {
            writeNode(node, lessRead.contains(node) || m_newlyRead.contains(m_model[node].name().toUtf8()));
            continue;
        }
        m_patch.replace(m_model[node].bytes(), {});
        if (m_model[node].role() == NodeRole::Constant
            && weights.contains(m_model[m_model[m_model[node].outputs().front().tensor].weight()].data()))
            m_patch.warn(Text::tr("The bytes of removed constants stay in the weight partition."));
    }
    if (!m_newInputs.isEmpty()
        || std::ranges::any_of(m_removed, [&](NodeId node) { return m_model[node].role() == NodeRole::Input; }))
        writeInputs();
    if (m_inputs.contains(m_outputNode))
        writeOutputs();
}

} // namespace tomo::om
