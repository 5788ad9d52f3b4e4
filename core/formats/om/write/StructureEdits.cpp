#include "core/formats/om/write/Edits.h"
#include "core/formats/om/write/Encode.h"

#include <QSet>
#include <set>

namespace tomo::om {
namespace {

QByteArray producerIn(const QByteArray& edge)
{
    return viewOf(Edge(ByteView(edge).chars()).producer).copy();
}

/// A tensor's description with another shape, and the rank and size that go with it.
QByteArray reshapedDesc(ByteView desc, const TensorType& old, const TensorType& next)
{
    constexpr std::uint32_t rankField = 16;
    const Shape shape = next.shape.value_or(Shape());
    QByteArray fields = wire::find(desc, DescField::Shape) ? QByteArray() : encodeShape(shape);
    for (wire::Reader stored(desc); stored.next();) {
        if (stored->number == DescField::Shape)
            fields += encodeShape(shape);
        else if (stored->number == rankField)
            fields += wire::integerField(rankField, std::ssize(shape));
        else if (const auto size = next.byteSize();
                 size && stored->number == DescField::Size) // With spare bytes, if it had them.
            fields += wire::integerField(DescField::Size,
                                         stored->value == old.byteSize() ? static_cast<std::int64_t>(*size)
                                                                         : reservedSize(*size));
        else
            fields += stored->whole.copy();
    }
    return fields;
}

/// The main graph of an uncompiled model while a change is written into it.
class GraphDraft {
public:
    GraphDraft(Patch& patch, const GraphChange& change);
    Result<void> run();

private:
    /// What an input slot reads.
    struct Feed {
        QByteArray edge; ///< "producer:index"; empty for an unconnected slot.
        QByteArray desc;
        bool isConstant = false;
        QByteArray resultDesc; ///< Of an output of the graph: how it is handed to the application.
    };

    const Graph& graph() const { return m_model.graphs.front(); }
    bool isRemoved(NodeId node) const { return m_change.removedNodes.contains(node); }
    QByteArray descOf(TensorId tensor, ByteView stored) const;
    Feed feedOf(TensorId tensor) const;
    /// The data inputs of a node, to be changed.
    std::vector<Feed>& inputsOf(NodeId node);
    void rewire(Feed& input, TensorId tensor);
    QByteArray newOp(const QByteArray& name, const QByteArray& type, const QByteArray& input, const QByteArray& desc);
    void addInput(TensorId tensor);
    void addNode(const GraphChange::NewNode& node);
    void writeType(TensorId tensor);
    void feedNodes();
    void feedOutputNode();
    void writeNodes();
    void writeNode(NodeId node, bool hasNewUsers);
    Result<void> writeInputs(const std::vector<TensorId>& inputs);
    void writeOutputs();
    /// Puts `fields` where the first of the fields with this number was, and removes them all.
    void replaceAll(ByteView message, std::uint32_t number, const QByteArray& fields, bool addsIfAbsent);

    Patch& m_patch;
    const GraphChange& m_change;
    const Model& m_model;
    const Contents& m_contents;
    ByteView m_definition;
    const Dictionary* m_dictionary;
    NodeId m_outputNode = NodeId::None;
    std::int64_t m_nextId = 0;
    std::map<NodeId, std::vector<Feed>> m_inputs;
    std::map<TensorId, Feed> m_newFeeds; ///< The results of new nodes, and new inputs.
    QSet<QByteArray> m_newlyRead; ///< The names of nodes that gain a user.
};

GraphDraft::GraphDraft(Patch& patch, const GraphChange& change)
    : m_patch(patch)
    , m_change(change)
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

QByteArray GraphDraft::descOf(TensorId tensor, ByteView stored) const
{
    const auto changed = m_change.types.find(tensor);
    return changed == m_change.types.end() || !m_model.has(tensor)
        ? stored.copy()
        : reshapedDesc(stored, m_model[tensor].type(), changed->second.type);
}

GraphDraft::Feed GraphDraft::feedOf(TensorId tensor) const
{
    if (const auto added = m_newFeeds.find(tensor); added != m_newFeeds.end())
        return added->second;
    const NodeId id = m_model[tensor].producer();
    const auto& outputs = m_model[id].outputs();
    const auto slot = std::ranges::find(outputs, tensor, &Port::tensor) - outputs.begin();
    const QByteArray desc = descOf(tensor, m_model[tensor].bytes());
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

void GraphDraft::rewire(Feed& input, TensorId tensor)
{
    const Feed feed = feedOf(tensor);
    input.edge = feed.edge;
    input.isConstant = feed.isConstant;
    // The node's own view of its input stays as long as it still fits.
    const Desc before(ByteView(input.desc), m_dictionary);
    const Desc after(ByteView(feed.desc), m_dictionary);
    if (!input.desc.isEmpty() && before.shape != after.shape)
        input = feed;
}

QByteArray GraphDraft::newOp(const QByteArray& name, const QByteArray& type, const QByteArray& input,
                             const QByteArray& desc)
{
    return wire::bytesField(OpField::Name, name) + wire::bytesField(OpField::Type, type)
        + wire::bytesField(OpField::Input, input) + wire::integerField(OpField::HasOutAttr, 1)
        + wire::integerField(OpField::Id, m_nextId++) + wire::bytesField(OpField::InputDesc, desc)
        + wire::bytesField(OpField::OutputDesc, desc);
}

void GraphDraft::addInput(TensorId tensor)
{
    // It takes the name of its removed producer, unless another result has done so.
    Feed feed = feedOf(tensor);
    const QByteArray producer = producerIn(feed.edge);
    QByteArray name = producer;
    const auto isTaken = [&] {
        return std::ranges::any_of(m_newFeeds, [&](const auto& each) { return producerIn(each.second.edge) == name; })
            || (name != producer && !checkNodeName(m_patch, GraphId{0}, QString::fromUtf8(name)));
    };
    for (int number = 1; isTaken(); ++number)
        name = producer + "_input" + QByteArray::number(number);
    m_newFeeds[tensor] = {name + ":0", feed.desc, false, feed.desc};
}

void GraphDraft::addNode(const GraphChange::NewNode& node)
{
    const Feed source = feedOf(node.inputs[0]);
    m_patch.insert(
        m_definition, m_model[m_model[node.inputs[0]].producer()].bytes().end(),
        wire::bytesField(GraphField::Op, newOp(node.name.toUtf8(), node.type.toUtf8(), source.edge, source.desc)));
    m_newlyRead << producerIn(source.edge);
    m_newFeeds[node.outputs[0]] = {node.name.toUtf8() + ":0", source.desc, false, source.desc};
}

void GraphDraft::writeType(TensorId tensor)
{
    const NodeId producer = m_model.has(tensor) ? m_model[tensor].producer() : NodeId::None;
    if (producer == NodeId::None || isRemoved(producer))
        return;
    std::vector<ByteView> descs{m_model[tensor].bytes()};
    if (m_model[producer].role() == NodeRole::Input)
        std::ranges::copy(m_contents.opOf(m_model, producer).inputDescs, std::back_inserter(descs));
    for (const ByteView desc : descs) {
        if (!desc.empty())
            m_patch.replace(desc, descOf(tensor, desc));
        else if (!desc.isNull())
            m_patch.append(desc, descOf(tensor, desc));
    }
}

void GraphDraft::feedNodes()
{
    for (const NodeId node : graph().nodes) {
        if (isRemoved(node) || node == m_outputNode || m_model[node].role() == NodeRole::Input)
            continue;
        const auto ports = m_model[node].inputs();
        const auto changed = m_change.operands.find(node);
        for (std::size_t slot = 0; slot < ports.size(); ++slot) {
            const TensorId next = changed == m_change.operands.end() ? ports[slot].tensor : changed->second[slot];
            if ((next != ports[slot].tensor || m_newFeeds.contains(next) || m_change.types.contains(next))
                && slot < inputsOf(node).size())
                rewire(inputsOf(node)[slot], next);
        }
    }
}

// An output that was one before, or takes the place of one, is still handed over in the same form.
void GraphDraft::feedOutputNode()
{
    const std::vector<TensorId>& outputs = m_change.ports ? m_change.ports->outputs : graph().outputs;
    const auto isChanged = [&](TensorId output) {
        return m_change.types.contains(output) || m_newFeeds.contains(output);
    };
    if (outputs == graph().outputs && std::ranges::none_of(outputs, isChanged))
        return;
    const std::vector<Feed> before = std::exchange(inputsOf(m_outputNode), {});
    const auto ports = m_model[m_outputNode].inputs();
    for (const TensorId output : outputs) {
        const auto isHeldBy = [&](const Port& port) {
            return port.tensor == output
                || (m_change.ports && m_change.ports->heirs.contains(port.tensor)
                    && m_change.ports->heirs.at(port.tensor) == output);
        };
        const auto slot = static_cast<std::size_t>(std::ranges::find_if(ports, isHeldBy) - ports.begin());
        Feed& feed = inputsOf(m_outputNode).emplace_back(slot < before.size() ? before[slot] : Feed());
        if (output == TensorId::None)
            continue;
        if (slot < before.size())
            rewire(feed, output);
        else
            feed = feedOf(output);
    }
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

Result<void> GraphDraft::writeInputs(const std::vector<TensorId>& inputs)
{
    const auto dataOf = [&](TensorId input) { return m_contents.opOf(m_model, m_model[input].producer()); };
    const bool hasIndices = std::ranges::any_of(
        graph().inputs, [&](TensorId input) { return dataOf(input).attrs.find("index") != nullptr; });
    // Without indices the stored order counts, so a new input is stored before the next old one, or after the last.
    const std::uint8_t* end = m_model[graph().nodes.front()].bytes().begin();
    for (const TensorId input : graph().inputs)
        end = std::max(end, m_model[m_model[input].producer()].bytes().end());
    QByteArray listed;
    QByteArray waiting;
    NodeId previous{0};
    for (std::int64_t index = 0; index < std::ssize(inputs); ++index) {
        const Feed feed = feedOf(inputs[index]);
        const QByteArray number = wire::integerField(AttrField::Integer, index);
        listed += wire::bytesField(GraphField::Input, feed.edge);
        if (m_newFeeds.contains(inputs[index])) {
            const QByteArray order =
                hasIndices ? m_patch.entry(OpField::Attr, "index", number, m_dictionary, nullptr) : QByteArray();
            waiting += wire::bytesField(GraphField::Op, newOp(producerIn(feed.edge), "Data", {}, feed.desc) + order);
            continue;
        }
        const NodeId node = m_model[inputs[index]].producer();
        if (!hasIndices && node < std::exchange(previous, node))
            return failure(Text::tr("The inputs of this file must keep their order."), "bad-extract");
        const Op op = dataOf(inputs[index]);
        if (const Attr* stored = op.attrs.find("index"))
            m_patch.setValue(OpField::Attr, *stored, number, m_dictionary);
        if (!waiting.isEmpty())
            m_patch.insert(m_definition, m_model[node].bytes().begin(), std::exchange(waiting, {}));
    }
    if (!waiting.isEmpty())
        m_patch.insert(m_definition, end, waiting);
    replaceAll(m_definition, GraphField::Input, listed, false);
    return {};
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

void GraphDraft::writeNodes()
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
}

Result<void> GraphDraft::run()
{
    for (const GraphChange::NewNode& node : m_change.newNodes) {
        if (auto free = checkNodeName(m_patch, GraphId{0}, node.name); !free)
            return free;
        addNode(node);
    }
    const std::vector<TensorId>& inputs = m_change.ports ? m_change.ports->inputs : graph().inputs;
    for (const TensorId input : inputs) {
        if (isRemoved(m_model[input].producer()))
            addInput(input);
    }
    for (const auto& [tensor, type] : m_change.types)
        writeType(tensor);
    // The runtime then works out the shapes that no rule of ours gives.
    if (const AttrMap attrs(m_definition, GraphField::Attr);
        !m_change.types.empty() && attrs.flag("graph_infershaped_flag"))
        m_patch.setValue(GraphField::Attr, attrs["graph_infershaped_flag"], wire::integerField(AttrField::Flag, 0));
    feedNodes();
    feedOutputNode();
    writeNodes();
    if (m_inputs.contains(m_outputNode))
        writeOutputs();
    return inputs == graph().inputs ? Result<void>() : writeInputs(inputs);
}

} // namespace

Result<void> encodeChange(Patch& patch, const GraphChange& change)
{
    for (const QString& note : change.notes)
        patch.warn(note);
    return GraphDraft(patch, change).run();
}

} // namespace tomo::om
