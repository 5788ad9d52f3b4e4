#include "core/formats/onnx/GraphReader.h"

#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/Schema.h"
#include "core/formats/onnx/WeightReader.h"

#include <deque>
#include <set>
#include <unordered_map>

namespace tomo::onnx {
namespace {

/// The names that one graph defines. A nested graph also sees those of the graphs around it.
struct NameScope {
    GraphId outer = GraphId::None;
    NodeId holder = NodeId::None;
    int depth = 0;
    std::unordered_map<std::string_view, TensorId> values;
};

/// A domain, a name and an overload.
using FunctionKey = std::array<std::string_view, 3>;

FunctionKey functionKeyOf(ByteView message, const std::array<std::uint32_t, 3>& numbers)
{
    FunctionKey key;
    std::ranges::transform(numbers, key.begin(),
                           [&](std::uint32_t number) { return wire::payloadAt(message, number).chars(); });
    return key;
}

class ScopedGraphReader {
public:
    ScopedGraphReader(wire::Reading& reading, OnnxDetails& details, Progress& progress)
        : m_reading(reading)
        , m_model(reading.model)
        , m_details(details)
        , m_progress(progress)
        , m_weights(reading)
        , m_scopes(m_model.graphs.size())
    {
    }

    void run()
    {
        for (std::uint32_t index = 1; index < m_model.graphs.size(); ++index) {
            if (!m_details.isFunction[index]) {
                m_scopes[index].outer = GraphId{0};
                continue;
            }
            m_functions.emplace(functionKeyOf(wire::contentOf(m_model.graphs[index].bytes),
                                              {FunctionProto::kDomainFieldNumber, FunctionProto::kNameFieldNumber,
                                               newer::functionOverload}),
                                GraphId{index});
        }
        for (std::uint32_t index = 0; index < m_model.graphs.size() && proceeds(); ++index)
            readGraph(GraphId{index});
        m_weights.finish();
    }

private:
    bool proceeds() { return m_reading.admit() && !m_progress.isCancelled(); }
    Graph& graph(GraphId id) { return m_model.graphs[indexOf(id)]; }

    TensorId define(ByteView name, GraphId id, ByteView bytes)
    {
        const TensorId tensor = m_model.add(TensorSpec{.name = name.text(), .graph = id, .bytes = bytes});
        m_details.valueInfos.emplace_back();
        return m_scopes[indexOf(id)].values[m_names.emplace_back(name.chars())] = tensor;
    }

    TensorId ownValue(ByteView name, GraphId id) const
    {
        const auto& values = m_scopes[indexOf(id)].values;
        const auto found = values.find(name.chars());
        return found == values.end() ? TensorId::None : found->second;
    }

    TensorId resolve(ByteView name, GraphId user)
    {
        if (name.empty())
            return TensorId::None;
        NodeId holder = NodeId::None;
        for (GraphId id = user; id != GraphId::None; id = m_scopes[indexOf(id)].outer) {
            if (const TensorId tensor = ownValue(name, id); tensor != TensorId::None) {
                // A value that a subgraph captures must exist before the node that holds the subgraph runs.
                const NodeId producer = m_model[tensor].producer();
                if (holder != NodeId::None && producer != NodeId::None && m_captures.emplace(holder, producer).second)
                    m_model.extras(holder).controlInputs.push_back(producer);
                return tensor;
            }
            holder = m_scopes[indexOf(id)].holder;
        }
        const TensorId tensor = define(name, user, {});
        m_model.change(tensor, [](TensorSpec& missing) { missing.isUnresolved = true; });
        return tensor;
    }

    void describe(TensorId id, ByteView valueInfo)
    {
        const ByteView type = wire::payloadAt(valueInfo, ValueInfoProto::kTypeFieldNumber);
        if (id == TensorId::None || type.empty())
            return;
        if (m_model[id].type().shape)
            return;
        m_details.valueInfos[indexOf(id)] = valueInfo;
        m_model.setType(id, typeOfValue(type));
    }

    void readGraph(GraphId id)
    {
        const bool isFunction = m_details.isFunction[indexOf(id)];
        const ByteView message = wire::contentOf(graph(id).bytes);
        const std::uint32_t nodeNumber = isFunction ? +FunctionProto::kNodeFieldNumber : +GraphProto::kNodeFieldNumber;
        std::size_t entries = 0;
        m_reading.reportDamage(
            wire::forEachSurviving(message, [&](const wire::Field&) { entries += m_reading.admit() ? 1 : 0; }));
        if (!proceeds())
            return;
        m_scopes[indexOf(id)].values.reserve(entries);
        graph(id).name =
            wire::textAt(message, isFunction ? +FunctionProto::kNameFieldNumber : +GraphProto::kNameFieldNumber);
        if (isFunction) {
            for (const wire::Field& input : wire::fieldsAt(message, FunctionProto::kInputFieldNumber))
                graph(id).inputs.push_back(define(input.payload, id, input.whole));
        } else {
            readInitializersAndInputs(id, message);
        }
        const auto nodes = wire::fieldsAt(message, nodeNumber);
        if (m_model.nodes.empty())
            m_model.reserve(nodes.size(), m_model.tensors.size() + nodes.size());
        for (const wire::Field& node : nodes) {
            if (!m_progress.report(graph(id).nodes.size(), nodes.size()))
                return;
            readNode(id, node);
        }
        for (std::size_t index = 0; index < nodes.size(); ++index)
            readInputs(graph(id).nodes[index], nodes[index].payload);

        for (const auto& output : wire::fieldsAt(
                 message, isFunction ? +FunctionProto::kOutputFieldNumber : +GraphProto::kOutputFieldNumber)) {
            const TensorId tensor = resolve(
                isFunction ? output.payload : wire::payloadAt(output.payload, ValueInfoProto::kNameFieldNumber), id);
            if (tensor != TensorId::None)
                graph(id).outputs.push_back(tensor);
            if (!isFunction)
                describe(tensor, output.payload);
        }
        for (const auto& info :
             wire::fieldsAt(message, isFunction ? newer::functionValueInfo : +GraphProto::kValueInfoFieldNumber))
            describe(ownValue(wire::payloadAt(info.payload, ValueInfoProto::kNameFieldNumber), id), info.payload);
    }

    void readInitializersAndInputs(GraphId id, ByteView message)
    {
        wire::forEachSurviving(message, [&](const wire::Field& field) {
            if (field.type != wire::Type::Bytes)
                return;
            if (field.number == GraphProto::kInitializerFieldNumber) {
                m_weights.readDense(
                    field.payload,
                    define(wire::payloadAt(field.payload, TensorProto::kNameFieldNumber), id, field.whole));
            } else if (field.number == GraphProto::kSparseInitializerFieldNumber) {
                const ByteView values = wire::payloadAt(field.payload, SparseTensorProto::kValuesFieldNumber);
                m_weights.readSparse(field.payload,
                                     define(wire::payloadAt(values, TensorProto::kNameFieldNumber), id, field.whole));
            }
        });
        for (const wire::Field& input : wire::fieldsAt(message, GraphProto::kInputFieldNumber)) {
            const ByteView name = wire::payloadAt(input.payload, ValueInfoProto::kNameFieldNumber);
            if (const TensorId known = ownValue(name, id);
                known != TensorId::None && m_model[known].weight() != WeightId::None) {
                // Many exporters list every initializer as an input. One with an open shape is meant to be given.
                const TensorType declared =
                    typeOfValue(wire::payloadAt(input.payload, ValueInfoProto::kTypeFieldNumber));
                if (declared.shape && !elementCount(*declared.shape)) {
                    m_details.valueInfos[indexOf(known)] = input.payload;
                    m_model.setType(known, declared);
                    graph(id).inputs.push_back(known);
                }
                continue;
            }
            graph(id).inputs.push_back(define(name, id, input.whole));
            describe(graph(id).inputs.back(), input.payload);
        }
    }

    void readNode(GraphId graphId, const wire::Field& field)
    {
        const auto id = static_cast<NodeId>(m_model.nodes.size());
        NodeSpec node{.graph = graphId, .bytes = field.whole};
        wire::Reader fields(field.payload);
        while (fields.next()) {
            if (fields->number == NodeProto::kNameFieldNumber) {
                node.name = fields->text();
            } else if (fields->number == NodeProto::kOpTypeFieldNumber) {
                node.type = fields->text();
            } else if (fields->number == NodeProto::kAttributeFieldNumber) {
                addSubgraphs(node, fields->payload);
            } else if (fields->number == NodeProto::kOutputFieldNumber && m_reading.admit()) {
                node.outputs.push_back(
                    {fields->payload.empty() ? TensorId::None : define(fields->payload, graphId, field.whole)});
            } else if (fields->number == NodeProto::kInputFieldNumber && m_reading.admit()) {
                node.inputs.emplace_back();
            }
        }
        m_reading.reportDamage(fields.rest());
        const bool hasResult = !node.outputs.empty() && node.outputs[0].tensor != TensorId::None;
        if (node.name.isEmpty() && hasResult)
            node.label = m_model[node.outputs[0].tensor].name();
        if (!m_functions.empty()) {
            const auto function = m_functions.find(functionKeyOf(
                field.payload, {NodeProto::kDomainFieldNumber, NodeProto::kOpTypeFieldNumber, newer::nodeOverload}));
            if (function != m_functions.end())
                node.subgraphs.push_back(function->second);
        }
        if (node.type == u"Constant" && hasResult && isStandardNode(field.payload))
            readConstant(node, field.payload);
        graph(graphId).nodes.push_back(id);
        m_model.add(node);
    }

    void addSubgraphs(NodeSpec& node, ByteView attribute)
    {
        for (wire::Reader fields(attribute); fields.next();) {
            if (fields->type != wire::Type::Bytes
                || (fields->number != AttributeProto::kGFieldNumber
                    && fields->number != AttributeProto::kGraphsFieldNumber))
                continue;
            const int depth = m_scopes[indexOf(node.graph)].depth + 1;
            if (!m_reading.admitNested(depth, fields->whole))
                continue;
            node.subgraphs.push_back(static_cast<GraphId>(m_model.graphs.size() - 1));
            m_details.isFunction.push_back(false);
            m_scopes.push_back({node.graph, static_cast<NodeId>(m_model.nodes.size()), depth});
        }
    }

    void readConstant(NodeSpec& node, ByteView message)
    {
        const auto attributes = wire::fieldsAt(message, NodeProto::kAttributeFieldNumber);
        const ByteView value = attributes.empty() ? ByteView() : attributes[0].payload;
        const ByteView dense = wire::payloadAt(value, AttributeProto::kTFieldNumber);
        const ByteView sparse = wire::payloadAt(value, AttributeProto::kSparseTensorFieldNumber);
        const TensorId tensor = node.outputs[0].tensor;
        node.role = NodeRole::Constant;
        if (dense.isNull() && sparse.isNull()) {
            m_model.change(tensor, [&](TensorSpec& constant) {
                constant.literalText = valueOfAttribute(m_reading.source.bytes, value).text();
            });
            return;
        }
        const WeightId weight =
            dense.isNull() ? m_weights.readSparse(sparse, tensor) : m_weights.readDense(dense, tensor);
        m_model.change(weight, [](WeightSpec& constant) { constant.literal = true; });
    }

    void readInputs(NodeId id, ByteView message)
    {
        const GraphId graphId = m_model[id].graph();
        std::size_t input = 0;
        for (wire::Reader fields(message); input < m_model[id].inputs().size() && fields.next();) {
            if (fields->number != NodeProto::kInputFieldNumber)
                continue;
            const TensorId tensor = resolve(fields->payload, graphId);
            m_model.setInput(id, input++, tensor);
            if (tensor != TensorId::None && m_model[tensor].producer() != NodeId::None
                && m_model[tensor].producer() > id) {
                m_reading.report(Severity::Warning, "used-before-defined",
                                 Text::tr("\"%1\" is used before the file defines it.").arg(m_model[tensor].name()),
                                 id);
            }
        }
    }

    wire::Reading& m_reading;
    ModelBuilder& m_model;
    OnnxDetails& m_details;
    Progress& m_progress;
    WeightReader m_weights;
    std::vector<NameScope> m_scopes; ///< By GraphId.
    /// The scopes' keys. To look at a weight's name in the file would map the megabytes around it again.
    std::deque<std::string> m_names;
    std::map<FunctionKey, GraphId> m_functions;
    std::set<std::pair<NodeId, NodeId>> m_captures;
};

} // namespace

void readGraphs(wire::Reading& reading, OnnxDetails& details, Progress& progress)
{
    ScopedGraphReader(reading, details, progress).run();
}

} // namespace tomo::onnx
