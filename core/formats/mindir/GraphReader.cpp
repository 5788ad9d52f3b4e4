#include "core/formats/mindir/GraphReader.h"

#include "core/bytes/Prefetch.h"
#include "core/formats/mindir/Signatures.h"
#include "core/formats/mindir/WeightReader.h"
#include "core/formats/protobuf/NameTable.h"
#include "core/formats/protobuf/RecentlyDecoded.h"

#include <unordered_map>

namespace tomo::mindir {
namespace {

/// An input, a callee or a graph's output whose name was not yet defined when it was met.
struct EarlyUse {
    std::string_view name;
    GraphId graph;
    NodeId node; ///< None for an output of the graph.
    std::size_t position;
};

/// What one pass over the fields of a graph finds. Each field is a cache miss, so there are few such passes.
struct Survey {
    std::string_view name;
    std::size_t nodeCount = 0;
    std::size_t parameterCount = 0;
    ByteView afterNodes; ///< From the first field that is no node.
    std::vector<ByteView> outputs;
    ByteView rest; ///< From a damaged field on.
};

/// Whether a node still has the name that the exporter made up: "graph:variable:17".
bool isGeneratedName(std::string_view name)
{
    const std::size_t last = name.find_last_not_of("0123456789");
    return last != std::string_view::npos && last + 1 < name.size() && name[last] == ':';
}

class GraphReader {
public:
    GraphReader(wire::Reading& reading, MindirDetails& details, Progress& progress)
        : m_reading(reading)
        , m_model(reading.model)
        , m_details(details)
        , m_progress(progress)
        , m_file(reading.source.bytes)
        , m_signatures(reading, details)
    {
    }

    void run()
    {
        for (std::uint32_t index = 0; index < m_model.graphs.size(); ++index)
            m_functions.emplace(m_surveys.emplace_back(survey(GraphId{index})).name, GraphId{index});
        m_signatures.readPrimitives();
        for (std::uint32_t index = 0; index < m_model.graphs.size() && proceeds(); ++index)
            readGraph(GraphId{index});
        for (const EarlyUse& use : m_earlyUses)
            resolveLate(use);
    }

private:
    bool proceeds() { return m_reading.admit() && !m_progress.isCancelled(); }

    Graph& graph(GraphId id) { return m_model.graphs[indexOf(id)]; }

    TensorId define(ByteView name, GraphId graph, ByteView bytes)
    {
        m_values.expect(name.chars());
        m_lastDefined = name.text();
        return m_values[name.chars()] = m_model.add(TensorSpec{.name = m_lastDefined, .graph = graph, .bytes = bytes});
    }

    /// A value that is already defined, or a function.
    TensorId lookUp(std::string_view name, GraphId user)
    {
        if (const TensorId value = m_values.find(name); value != TensorId::None)
            return value;
        const auto function = m_functions.find(name);
        if (function == m_functions.end())
            return TensorId::None;
        const TensorId id = define({name.data(), name.size()}, user, {});
        m_model.change(id, [](TensorSpec& tensor) {
            tensor.literalText = tensor.name;
            tensor.type.otherElement = nameOfKind(Kind::GraphClosure);
        });
        m_details.functionValues[id] = function->second;
        return id;
    }

    Survey survey(GraphId id)
    {
        const ByteView message = wire::contentOf(graph(id).bytes);
        Survey found;
        found.rest = wire::forEachSurviving(message, [&](const wire::Field& field) {
            prefetch(message.mid(message.offsetOf(field.whole) + 2048, field.whole.size()));
            const bool isWhole = field.type == wire::Type::Bytes && !wire::isCut(field);
            if (field.number != GraphField::Node && found.afterNodes.isNull())
                found.afterNodes = message.mid(message.offsetOf(field.whole));
            if (field.number == GraphField::Name && isWhole)
                found.name = field.payload.chars();
            if (field.number == GraphField::Output && isWhole)
                found.outputs.push_back(field.payload);
            found.nodeCount += field.number == GraphField::Node && m_reading.admit() ? 1 : 0;
            found.parameterCount += field.number == GraphField::Parameter && m_reading.admit() ? 1 : 0;
        });
        return found;
    }

    void readGraph(GraphId id)
    {
        const ByteView message = wire::contentOf(graph(id).bytes);
        if (indexOf(id) == m_surveys.size())
            m_surveys.push_back(survey(id));
        const auto [name, nodeCount, parameterCount, afterNodes, outputs, rest] = std::move(m_surveys[indexOf(id)]);
        m_reading.reportDamage(rest);
        if (!proceeds())
            return;
        if (indexOf(id) == 0) {
            m_model.reserve(nodeCount, nodeCount + parameterCount + 16);
            m_values.reserve(nodeCount + parameterCount);
            m_details.callees.reserve(nodeCount);
        }
        readDeclarations(id, m_file, afterNodes);
        if (indexOf(id) == 0 && parameterCount == 0 && rest.empty()
            && m_reading.source.name.endsWith(graphFileEnding)) {
            m_details.storage = Storage::VariablesFolder;
            for (const std::uint32_t index : openVariablesFolder(m_reading)) {
                const Bytes file = m_model.files[index].bytes;
                m_reading.reportDamage(readDeclarations(id, file, file));
            }
        }
        for (wire::Reader fields(message); fields.next();) {
            if (fields->number != GraphField::Node || fields->type != wire::Type::Bytes)
                continue;
            if (m_model.nodes.size() % 1024 == 0 && !m_progress.report(graph(id).nodes.size(), nodeCount))
                return;
            readNode(id, *fields);
        }
        for (const ByteView output : outputs)
            readOutput(id, output);
        if (graph(id).outputs.empty() && rest.empty())
            m_reading.report(Severity::Error, "no-output",
                             Text::tr("The graph \"%1\" has no output.").arg(graph(id).name), id);
    }

    /// The name, inputs and parameters of a graph, which are stored after the nodes that use them.
    ByteView readDeclarations(GraphId id, const Bytes& file, ByteView message)
    {
        const bool isVariablesFile = file.data() != m_file.data();
        return wire::forEachSurviving(message, [&](const wire::Field& field) {
            if (field.type != wire::Type::Bytes
                || (isVariablesFile && (field.number != GraphField::Parameter || !proceeds())))
                return;
            if (field.number == GraphField::Parameter) {
                const TensorId tensor = define(wire::payloadAt(field.payload, TensorField::Name), id, field.whole);
                readWeight(m_reading, m_details, file, field.payload, m_lastDefined, tensor);
            } else if (field.number == GraphField::Name) {
                graph(id).name = field.text();
            } else if (field.number == GraphField::Input && !wire::isCut(field) && proceeds()) {
                graph(id).inputs.push_back(
                    define(wire::payloadAt(field.payload, ValueInfoField::Name), id, field.whole));
                m_model.setType(graph(id).inputs.back(), typeOfValueInfo(field.payload));
            } else if (field.number == GraphField::MapParameter && proceeds()) {
                readMapParameter(id, field);
            }
        });
    }

    void readMapParameter(GraphId id, const wire::Field& field)
    {
        const TensorId table = define(wire::payloadAt(field.payload, MapTensorField::Name), id, field.whole);
        m_model.change(table, [](TensorSpec& tensor) {
            tensor.literalText = tensor.type.otherElement = nameOfKind(Kind::MapTensor);
        });
        for (const auto& [number, ending] : {std::pair(MapTensorField::Keys, ".keys"),
                                             {MapTensorField::Values, ".values"},
                                             {MapTensorField::Status, ".status"}}) {
            if (const ByteView part = wire::payloadAt(field.payload, number); !part.isNull())
                readWeight(m_reading, m_details, m_file, part, m_model[table].name() + ending, TensorId::None);
        }
    }

    void readOutput(GraphId id, ByteView valueInfo)
    {
        const std::string_view name = wire::payloadAt(valueInfo, ValueInfoField::Name).chars();
        const TensorId tensor = lookUp(name, id);
        if (tensor == TensorId::None)
            m_earlyUses.push_back({name, id, NodeId::None, graph(id).outputs.size()});
        else if (m_model[tensor].type() == TensorType())
            m_model.setType(tensor, typeOfValueInfo(valueInfo));
        graph(id).outputs.push_back(tensor);
    }

    void addInput(NodeSpec& node, std::string_view name, const QString& port)
    {
        const TensorId tensor = lookUp(name, node.graph);
        if (tensor == TensorId::None)
            m_earlyUses.push_back({name, node.graph, static_cast<NodeId>(m_model.nodes.size()), node.inputs.size()});
        else if (const auto function = m_details.functionValues.find(tensor);
                 function != m_details.functionValues.end())
            node.subgraphs.push_back(function->second);
        node.inputs.push_back({tensor, port});
    }

    /// Valid until the next call.
    const Signature& resolveType(ByteView opType, Callee& callee)
    {
        if (!opType.startsWith(referencePrefix)) {
            const QString type = opType.text();
            return m_ownSignature = {type, type == u"Constant" ? NodeRole::Constant : roleOfType(type)};
        }
        const ByteView target = opType.mid(referencePrefix.size());
        callee.primitive = m_signatures.primitiveNamed(target.chars());
        if (callee.primitive)
            return m_signatures.use(*callee.primitive);
        if (target.startsWith("MetaFuncGraph::") || target.startsWith("ClassType::"))
            return m_ownSignature = {target.text()};
        if (const auto function = m_functions.find(target.chars()); function != m_functions.end()) {
            callee.graph = function->second;
            return m_ownSignature = {.type = "<call>", .graphs = {function->second}};
        }
        callee.isComputed = m_values.find(target.chars()) != TensorId::None;
        if (callee.isComputed)
            return m_ownSignature = {"<indirect-call>"};
        // The primitives follow the graph, so a cut file loses them first. Their names still tell their types.
        if (!m_reading.isDamaged(0)) {
            m_reading.report(
                Severity::Error, "unknown-reference",
                Text::tr("A node's type refers to \"%1\", which is no primitive, function or earlier value.")
                    .arg(target.text()),
                static_cast<NodeId>(m_model.nodes.size()));
        }
        const QString type = target.mid(0, target.chars().rfind(':')).text();
        return m_ownSignature = {type, roleOfType(type)};
    }

    void readNode(GraphId graphId, const wire::Field& field)
    {
        ByteView name;
        ByteView opType;
        ByteView domain;
        Callee callee;
        m_inputs.clear();
        m_outputs.clear();
        m_attributes.clear();
        wire::Reader fields(field.payload);
        while (fields.next()) {
            if (fields->type != wire::Type::Bytes)
                continue;
            switch (fields->number) {
            case NodeField::Input:
                m_inputs.push_back(fields->payload);
                break;
            case NodeField::Output:
                m_outputs.push_back(fields->payload);
                break;
            case NodeField::Attribute:
                m_attributes.push_back(fields->payload);
                break;
            case NodeField::Name:
                name = fields->payload;
                break;
            case NodeField::OpType:
                opType = fields->payload;
                break;
            case NodeField::Domain:
                domain = fields->payload;
                break;
            case NodeField::DocString:
                callee.hasOwnAttributes = true;
                break;
            default:
                break;
            }
        }
        m_reading.reportDamage(fields.rest());

        const Signature* stated = &resolveType(opType, callee);
        std::optional<StoredAttribute> result;
        for (const ByteView message : m_attributes) {
            const StoredAttribute attribute(message);
            if (attribute.isResultType()) {
                result = attribute;
            } else {
                callee.hasOwnAttributes = true;
                m_ownSignature = *std::exchange(stated, &m_ownSignature);
                m_signatures.note(m_ownSignature, attribute, graphId);
            }
        }
        const Signature& signature = *stated;
        NodeSpec& node = m_node;
        node.clear();
        node.type = signature.type;
        node.graph = graphId;
        node.role = signature.role;
        node.subgraphs = signature.graphs;
        node.bytes = field.whole;
        for (const ByteView input : m_inputs)
            addInput(node, input.chars(), signature.inputNames.value(std::ssize(node.inputs)));
        if (callee.isComputed)
            addInput(node, opType.mid(referencePrefix.size()).chars(), "function");
        for (const ByteView output : m_outputs) {
            if (node.outputs.empty() || m_reading.admit())
                node.outputs.push_back({define(output, graphId, field.whole),
                                        signature.outputNames.size() == 1 ? signature.outputNames[0] : QString()});
        }
        const bool namedAsResult = m_outputs.size() == 1 && m_outputs[0].chars() == name.chars();
        node.name = namedAsResult ? m_lastDefined : name.text();
        readScope(node, name, domain);

        const auto id = static_cast<NodeId>(m_model.nodes.size());
        if (node.outputs.size() != 1) {
            m_reading.report(Severity::Error, "output-count",
                             Text::tr("The node \"%1\" has %2 outputs; a MindIR node has exactly one.")
                                 .arg(node.name, QString::number(m_outputs.size())),
                             id);
        }
        if (!node.outputs.empty())
            describeResult(node, signature, result);
        graph(graphId).nodes.push_back(id);
        m_model.add(node);
        m_details.callees.push_back(callee);
    }

    /// "Default/features-Block/conv-Conv2d/Conv2D-op7" is a root, the layers and a label.
    void readScope(NodeSpec& node, ByteView name, ByteView domain)
    {
        const std::size_t slash = domain.chars().rfind('/');
        if (slash == std::string_view::npos)
            return;
        if (isGeneratedName(name.chars()))
            node.label = domain.mid(slash + 1).text();
        const ByteView path = domain.mid(0, slash);
        if (path.chars() == "Default")
            return;
        if (path.chars() != m_lastScopePath) {
            m_lastScopePath = path.chars();
            m_lastScope = QStringList{path.startsWith("Default/") ? path.mid(8).text() : path.text()};
            if (path.startsWith("Gradients/Default"))
                m_lastScope[0].remove(9, 8);
        }
        node.scope = m_lastScope.value(0);
        if (node.role != NodeRole::Ordering && !node.scope.isEmpty())
            node.origins = m_lastScope;
    }

    void describeResult(NodeSpec& node, const Signature& signature, const std::optional<StoredAttribute>& result)
    {
        const TensorId id = node.outputs[0].tensor;
        if (node.role == NodeRole::Constant) {
            describeConstant(id);
            return;
        }
        if (node.role == NodeRole::Ordering || (result && result->isMonad()))
            m_model.change(id, [](TensorSpec& tensor) { tensor.isOrdering = true; });
        if (result) {
            const TensorType& type =
                m_resultTypes.of(result->message, [&](TensorType& made) { made = result->resultType(); });
            m_model.setType(id, type);
            if (type.shape && std::ssize(*type.shape) == signature.layout.size() && signature.layout.startsWith('N'))
                m_model.setLayout(id, signature.layout);
            if (result->kind == Kind::GraphClosure) {
                const auto function = m_functions.find(wire::payloadAt(result->message, AttributeField::S).chars());
                if (function != m_functions.end())
                    node.subgraphs.push_back(function->second);
            }
        }
        if (!signature.resultQuantization.isNull())
            m_model.setQuantization(id, activationQuantization(signature.resultQuantization));
        if (!signature.inputQuantization.isNull() && !node.inputs.empty() && node.inputs[0].tensor != TensorId::None) {
            const TensorId input = node.inputs[0].tensor;
            m_model.setQuantization(input, activationQuantization(signature.inputQuantization));
        }
    }

    void describeConstant(TensorId id)
    {
        const StoredAttribute value(m_attributes.empty() ? ByteView() : m_attributes[0]);
        if (value.holdsTensor()) {
            m_model.change(readWeight(m_reading, m_details, m_file, value.tensor, m_model[id].name(), id),
                           [](WeightSpec& weight) { weight.literal = true; });
            return;
        }
        m_model.change(id, [&](TensorSpec& tensor) {
            const Value literal = value.value(m_file);
            tensor.isOrdering = value.isMonad();
            tensor.literalText = literal.isNull() ? QStringLiteral("None") : literal.text();
            if (tensor.literalText.isEmpty())
                tensor.literalText = QStringLiteral("\"\"");
        });
    }

    /// Decoded once for all nodes that share the primitive.
    std::shared_ptr<const Quantization> activationQuantization(ByteView tensor)
    {
        const auto [known, isNew] = m_quantizations.try_emplace(tensor.data());
        if (isNew)
            known->second = quantizationOf(m_file, tensor);
        return known->second;
    }

    void resolveLate(const EarlyUse& use)
    {
        TensorId tensor = lookUp(use.name, use.graph);
        if (tensor == TensorId::None) {
            tensor = define({use.name.data(), use.name.size()}, use.graph, {});
            m_model.change(tensor, [](TensorSpec& missing) { missing.isUnresolved = true; });
        } else if (!m_model[tensor].isUnresolved()) {
            m_reading.report(Severity::Error, "used-before-defined",
                             Text::tr("\"%1\" is used before the file defines it.").arg(m_model[tensor].name()),
                             tensor);
        }
        if (use.node == NodeId::None)
            graph(use.graph).outputs[use.position] = tensor;
        else
            m_model.setInput(use.node, use.position, tensor);
    }

    wire::Reading& m_reading;
    ModelBuilder& m_model;
    MindirDetails& m_details;
    Progress& m_progress;
    const Bytes& m_file;
    Signatures m_signatures;
    std::vector<Survey> m_surveys; ///< By GraphId.
    wire::NameTable<TensorId> m_values;
    std::unordered_map<std::string_view, GraphId> m_functions;
    std::unordered_map<const void*, std::shared_ptr<const Quantization>> m_quantizations;
    std::vector<EarlyUse> m_earlyUses;
    wire::RecentlyDecoded<TensorType> m_resultTypes;
    QString m_lastDefined; ///< Spares decoding a name again for its node or weight.
    std::string_view m_lastScopePath;
    QStringList m_lastScope;
    // Of the node being read; members so that their room is reused.
    NodeSpec m_node;
    Signature m_ownSignature; ///< Unless it has just that of a primitive.
    std::vector<ByteView> m_inputs;
    std::vector<ByteView> m_outputs;
    std::vector<ByteView> m_attributes;
};

} // namespace

void readGraphs(wire::Reading& reading, MindirDetails& details, Progress& progress)
{
    GraphReader(reading, details, progress).run();
}

} // namespace tomo::mindir
