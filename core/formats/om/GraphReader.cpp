#include "core/bytes/Prefetch.h"
#include "core/formats/om/Recents.h"
#include "core/formats/om/Schema.h"
#include "core/formats/om/Sections.h"
#include "core/formats/protobuf/NameTable.h"

#include <QStringBuilder>

namespace tomo::om {
namespace {

NodeRole roleOfType(std::string_view type)
{
    if (type == "Const" || type == "Constant" || type == "FileConstant")
        return NodeRole::Constant;
    if (type == "Data" || type == "AippData" || type == "RefData")
        return NodeRole::Input;
    return type == "NetOutput" ? NodeRole::Output : NodeRole::Operator;
}

KernelClaim kernelClaimOf(const Op& op)
{
    if (op.attrs.find("_tbe_kernel_buffer"))
        return KernelClaim::Held;
    return op.attrs.find("_kernelname") || op.attrs.find("tvm_magic") ? KernelClaim::Named : KernelClaim::None;
}

struct PendingGraph {
    ByteView definition;
    ByteView whole;
    GraphPlace place;
    QString device; ///< Of the node that holds it.
    bool isCut = false;
};

/// Reads one graph. An edge is connected while its producer is still in the cache, or at the end if that is stored
/// later.
class GraphReader {
public:
    GraphReader(Reading& reading, Recents& recents, PendingGraph source, std::vector<PendingGraph>& nested,
                std::vector<std::pair<NodeId, std::string_view>>& calls)
        : m_reading(reading)
        , m_model(reading.model)
        , m_recents(recents)
        , m_source(std::move(source))
        , m_nested(nested)
        , m_calls(calls)
        , m_dictionary(reading.subModel().dictionary.get())
        , m_id{static_cast<std::uint32_t>(m_model.graphs.size())}
    {
    }

    Result<void> read()
    {
        m_reading.subModel().graphs.push_back(m_id);
        m_reading.contents.graphs.push_back(m_source.place);
        m_reading.contents.definitions.push_back(m_source.definition);
        m_model.graphs.push_back({.nested = m_source.place.owner != NodeId::None, .bytes = m_source.whole});
        if (graph().nested)
            m_model.extras(m_source.place.owner).subgraphs.push_back(m_id);

        std::vector<wire::Field> ops;
        wire::Reader fields(m_source.definition);
        while (fields.next()) {
            prefetch(fields.rest().mid(2048));
            if (fields->number == GraphField::Op)
                ops.push_back(*fields);
            else if (fields->number == GraphField::Name)
                graph().name = fields->text();
            if (m_model.nodes.size() + ops.size() > maxItems)
                return tooMany(maxItems);
        }
        if (fields.failed() && !m_source.isCut) {
            m_reading.report("om-graph-unreadable",
                             Text::tr("Graph %1 cannot be decoded from here on.").arg(graph().name),
                             m_reading.contents.itemAt(fields.rest()));
        }
        if (m_model.nodes.empty())
            m_model.reserve(ops.size(), ops.size());
        m_byName.reserve(ops.size());
        const ByteView file = m_reading.contents.file.view();
        for (const wire::Field& op : ops) {
            if (&op != &ops.back())
                prefetch((&op + 1)->payload);
            m_op.read(op.payload, m_dictionary);
            m_inputCount += m_op.inputs.size();
            if (m_model.tensors.size() + m_op.outputDescs.size() > maxItems || m_inputCount > maxItems)
                return tooMany(maxItems);
            if (m_op.name.size() * m_op.outputDescs.size() > maxNameRepeats * op.payload.size())
                return failure(Text::tr("A node has too many outputs for so long a name."), "limit");
            if (m_model.sections.size() > maxAippNodes)
                return failure(Text::tr("More than %1 nodes have AIPP parameters.").arg(maxAippNodes), "limit");
            addNode(op);
            if (file.contains(op.whole) && !m_reading.progress.report(file.offsetOf(op.whole), file.size()))
                return cancelled();
        }
        connect();
        return {};
    }

private:
    struct Link {
        NodeId node;
        std::uint32_t slot;
        Edge edge;
        std::string_view text;
        ByteView desc;
    };

    Graph& graph() { return m_model.graphs[indexOf(m_id)]; }

    void addNode(const wire::Field& stored)
    {
        const NodeId id = m_model.nextNode();
        NodeSpec& node = m_node;
        node.clear();
        node.name = textOf(m_op.name);
        node.type = m_reading.texts(m_op.type);
        node.graph = m_id;
        node.role = roleOfType(m_op.type);
        node.bytes = stored.whole;
        graph().nodes.push_back(id);
        m_reading.contents.ops.push_back(stored.payload);
        m_reading.nodeIds.emplace_back(m_op.id, id);
        m_reading.kernelClaims.push_back(kernelClaimOf(m_op));
        m_byName.expect(m_op.name);
        if (!m_op.unreadable.empty()) {
            m_reading.report("om-node-unreadable", Text::tr("Node %1 cannot be decoded from here on.").arg(node.name),
                             m_reading.contents.itemAt(m_op.unreadable));
        }
        addInputs(node);
        // What a NetOutput describes as its outputs are only its inputs again.
        if (node.role != NodeRole::Output)
            addOutputs(node);
        readOrigins(node);
        if (node.role == NodeRole::Operator)
            readPlacement(node, id);
        m_model.add(node);
        if (NodeId& named = m_byName[m_op.name]; named == NodeId::None)
            named = id;
        const std::size_t unconnected = m_links.size();
        connectInputs(id);
        if (node.role == NodeRole::Operator && mayReadFilter(m_op)) {
            if (m_links.size() == unconnected)
                describeFilter(m_reading, id);
            else
                m_filterUsers.push_back(id);
        }
        if (node.role == NodeRole::Constant)
            readWeight(m_reading, m_recents, m_op, id);
        else if (node.role == NodeRole::Input && !node.outputs.empty())
            m_inputs.emplace_back(m_op.attrs["index"].integer().value_or(INT64_MAX), node.outputs.front().tensor);

        if (const Attr* aipp = m_op.attrs.find("aipp"))
            m_model.sections.push_back(aippSection(m_reading.contents, *aipp, node.name, id));
    }

    /// An input node has an empty slot that stands for nothing.
    static bool isPort(const Edge& edge, NodeRole role)
    {
        return !edge.isControl() && !(edge.isEmpty && role == NodeRole::Input);
    }

    void addInputs(NodeSpec& node)
    {
        const auto& names = m_recents.portNames(m_op, true, m_op.inputs.size());
        for (const std::string_view input : m_op.inputs) {
            if (isPort(Edge(input), node.role))
                node.inputs.push_back({.name = names[node.inputs.size()]});
        }
    }

    void connectInputs(NodeId id)
    {
        std::uint32_t portCount = 0;
        for (const std::string_view input : m_op.inputs) {
            const Edge edge(input);
            const std::uint32_t slot = isPort(edge, m_model[id].role()) ? portCount++ : portCount;
            if (edge.isEmpty)
                continue;
            const Link link{id, slot, edge, input, slot < m_op.inputDescs.size() ? m_op.inputDescs[slot] : ByteView()};
            if (const NodeId producer = m_byName.find(edge.producer); producer != id && producer != NodeId::None)
                connect(link, producer);
            else
                m_links.push_back(link);
        }
    }

    void addOutputs(NodeSpec& node)
    {
        const auto& names = m_recents.portNames(m_op, false, m_op.outputDescs.size());
        for (std::size_t slot = 0; slot < m_op.outputDescs.size(); ++slot) {
            const bool isWeight = node.role == NodeRole::Constant && slot == 0; // readWeight() gives it its type.
            const TensorId tensor =
                m_model.add(TensorSpec{.name = slot == 0 ? QString(node.name % QLatin1StringView(":0"))
                                                         : node.name + ':' + QString::number(slot),
                                       .type = isWeight ? blank<TensorType> : m_recents.typeOf(m_op.outputDescs[slot]),
                                       .graph = m_id,
                                       .bytes = m_op.outputDescs[slot]});
            node.outputs.push_back({tensor, names[slot]});
        }
        if (node.role == NodeRole::Constant && node.outputs.empty())
            node.outputs.push_back({m_model.add(TensorSpec{.name = node.name + ":0", .graph = m_id})});
    }

    void readOrigins(NodeSpec& node)
    {
        const Attr* recorded = m_op.attrs.find("_datadump_original_op_names");
        recorded = recorded ? recorded : m_op.attrs.find("original_op_names");
        if (recorded) {
            for (const std::string_view origin : recorded->texts()) {
                if (!origin.empty())
                    node.origins.append(origin == m_op.name ? node.name : m_reading.texts(origin));
            }
        }
        node.inserted = node.role == NodeRole::Operator && node.origins.isEmpty()
            && (recorded || m_op.attrs.flag("mbatch-inserted-node"));
    }

    void readPlacement(NodeSpec& node, NodeId id)
    {
        node.backend = m_source.device;
        constexpr std::array<std::string_view, 5> keys{"cl_name", "_lxfusion_engine_name", "_engine_type",
                                                       "_ge_attr_op_kernel_lib_name", "_coretype"};
        for (const std::string_view key : keys) {
            if (const std::string_view name = m_op.attrs.text(key); !name.empty()) {
                node.backend = m_reading.texts(name);
                break;
            }
        }
        if (m_reading.hasStreams && m_op.stream >= 0)
            node.stream = m_op.stream;
        node.kernels = kernelsOf(m_reading, m_op);
        for (const std::string_view name : m_op.subgraphs)
            m_calls.emplace_back(id, name);
        const wire::Field held = m_op.attrs["subgraph"].member();
        if (held.number == AttrField::Graph || (held.number == AttrField::Blob && m_op.type == "GraphOp")) {
            const auto offset = static_cast<std::uint64_t>(m_op.attrs.integer("graphop_weight_offset"));
            m_nested.push_back({held.payload,
                                held.whole,
                                {m_source.place.subModel, m_source.place.weights.mid(offset), id},
                                node.backend});
        }
    }

    TensorId unresolved(std::string_view name)
    {
        const auto [entry, isNew] = m_unresolved.emplace(name, TensorId(m_model.tensors.size()));
        if (isNew)
            m_model.add(TensorSpec{.name = textOf(name), .graph = m_id, .isUnresolved = true, .bytes = viewOf(name)});
        return entry->second;
    }

    void connect(const Link& link, NodeId producer)
    {
        if (link.edge.isControl()) {
            if (producer != NodeId::None)
                m_model.extras(link.node).controlInputs.push_back(producer);
            else if (!m_source.isCut)
                m_reading.report("om-control-dangling",
                                 Text::tr("Node %1 waits for %2, which is no node of its graph.")
                                     .arg(m_model[link.node].nameView().left(maxQuoted), textOf(link.edge.producer)),
                                 link.node);
            return;
        }

        const auto output = static_cast<std::uint64_t>(link.edge.index);
        if (producer == NodeId::None || output >= m_model[producer].outputs().size()) {
            m_model.setInput(link.node, link.slot, unresolved(link.text));
            return;
        }
        const TensorId id = m_model[producer].outputs()[output].tensor;
        const Tensor& tensor = m_model[id];
        m_model.setInput(link.node, link.slot, id);
        if (link.desc.isNull() || link.desc.chars() == tensor.bytes().chars())
            return;
        const TensorType& seen = m_recents.typeOf(link.desc);
        const bool isStated = seen.shape && (seen.element != ElementType::Unknown || !seen.otherElement.isEmpty());
        if (isStated && seen != tensor.type())
            m_model.setInput(link.node, link.slot, id, &seen);
    }

    void connect()
    {
        for (const Link& link : m_links)
            connect(link, m_byName.find(link.edge.producer));
        for (const NodeId node : m_filterUsers)
            describeFilter(m_reading, node);
        std::ranges::stable_sort(m_inputs, {}, [](const auto& input) { return input.first; });
        for (const auto& input : m_inputs)
            graph().inputs.push_back(input.second);
        for (const NodeId node : graph().nodes) {
            if (m_model[node].role() != NodeRole::Output)
                continue;
            for (const Port& port : m_model[node].inputs()) {
                if (port.tensor != TensorId::None)
                    graph().outputs.push_back(port.tensor);
            }
        }
    }

    Reading& m_reading;
    ModelBuilder& m_model;
    Recents& m_recents;
    PendingGraph m_source;
    std::vector<PendingGraph>& m_nested;
    std::vector<std::pair<NodeId, std::string_view>>& m_calls;
    const Dictionary* m_dictionary;
    GraphId m_id;
    Op m_op; ///< The one being read, as is the next; members so that their room is reused.
    NodeSpec m_node;
    wire::NameTable<NodeId> m_byName;
    std::unordered_map<std::string_view, TensorId> m_unresolved;
    std::vector<Link> m_links; ///< Those that are not connected yet.
    std::size_t m_inputCount = 0;
    std::vector<std::pair<std::int64_t, TensorId>> m_inputs;
    std::vector<NodeId> m_filterUsers; ///< Those that are not connected yet.
};

void linkCalls(Reading& reading, const std::vector<std::pair<NodeId, std::string_view>>& calls)
{
    QHash<QString, GraphId> byName;
    for (const GraphId graph : reading.subModel().graphs)
        byName.insert(reading.model[graph].name, graph);
    for (const auto& [node, name] : calls) {
        const GraphId graph = byName.value(textOf(name), GraphId::None);
        if (graph != GraphId::None) {
            reading.model.extras(node).subgraphs.push_back(graph);
            reading.contents.graphs[indexOf(graph)].owner = node;
        } else if (!name.empty()) {
            reading.outerCalls.emplace_back(node, name);
        }
    }
}

} // namespace

TensorType typeOf(const Desc& desc, TextPool* texts)
{
    const auto text = [&](std::string_view chars) { return texts ? (*texts)(chars) : textOf(chars); };
    constexpr std::int64_t unknownRank = -2;
    TensorType type;
    setDescElement(type, desc.element);
    if (desc.shape.size() != 1 || desc.shape.front() != unknownRank)
        type.shape = desc.shape;
    if (!desc.layout.ends_with("RESERVED"))
        type.layout = text(desc.layout);
    Shape origin = desc.attrs["origin_shape"].integers();
    const std::string_view originLayout = desc.attrs.text("origin_format");
    const bool isBlocked = desc.layout.starts_with("FRACTAL") || desc.layout.find("C0") != std::string_view::npos;
    if ((!origin.empty() || desc.attrs.flag("origin_shape_initialized"))
        && (origin != desc.shape || (isBlocked && originLayout != desc.layout))) {
        type.logicalShape = std::move(origin);
        type.logicalLayout = text(originLayout);
    }
    return type;
}

Result<void> readGraphs(Reading& reading, const std::vector<wire::Field>& graphs)
{
    const GraphPlace place{static_cast<std::uint32_t>(reading.contents.subModels.size() - 1),
                           reading.subModel().table->bytesOf(PartitionType::Weights)};
    std::vector<PendingGraph> pending;
    pending.reserve(graphs.size());
    for (const wire::Field& graph : graphs)
        pending.push_back({graph.payload, graph.whole, place, {}, graph.payload.size() < graph.value});
    std::vector<std::pair<NodeId, std::string_view>> calls;
    Recents recents(reading);
    const std::size_t before = reading.model.graphs.size();
    for (std::size_t next = 0; next < pending.size(); ++next) {
        if (before + pending.size() > maxGraphs)
            return tooMany(maxGraphs);
        if (auto done = GraphReader(reading, recents, pending[next], pending, calls).read(); !done)
            return done;
    }
    linkCalls(reading, calls);
    return {};
}

} // namespace tomo::om
