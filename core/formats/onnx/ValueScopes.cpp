#include "core/formats/onnx/ValueScopes.h"

#include "core/formats/EditChecks.h"
#include "core/formats/onnx/Schema.h"

#include <algorithm>

namespace tomo::onnx {
namespace {

class ValueRenamer {
public:
    ValueRenamer(Patch& patch, const ValueScopes& scopes, const std::map<TensorId, QString>& newNames)
        : m_patch(patch)
        , m_model(patch.model)
        , m_scopes(scopes)
        , m_newNames(newNames)
    {
    }

    void run()
    {
        for (std::uint32_t graph = 0; graph < m_model.graphs.size(); ++graph) {
            for (const NodeId node : m_model.graphs[graph].nodes)
                followInNode(m_patch.messageOf(node), GraphId{graph});
            followInGraph(GraphId{graph});
        }
        for (const wire::Field& training : wire::fieldsAt(m_model.files[0].bytes, ModelProto::kTrainingInfoFieldNumber))
            followInTraining(training.payload);
    }

private:
    /// Each field of `message` with this number holds the name of a value.
    void follow(ByteView message, std::uint32_t number, GraphId graph)
    {
        for (wire::Reader fields(message); fields.next();) {
            const auto tensor = fields->number == number ? m_scopes.meaningOf(fields->text(), graph) : std::nullopt;
            if (const auto renamed = m_newNames.find(tensor.value_or(TensorId::None)); renamed != m_newNames.end())
                m_patch.replace(fields->whole, wire::textField(number, renamed->second));
        }
    }

    /// A note on a value that is long gone must not come to describe the one that takes its name.
    void followInNote(const wire::Field& note, std::uint32_t number, GraphId graph)
    {
        if (m_scopes.meaningOf(wire::textAt(note.payload, number), graph) == TensorId::None)
            m_patch.remove(note.whole);
        else
            follow(note.payload, number, graph);
    }

    void followInNode(ByteView node, GraphId graph)
    {
        follow(node, NodeProto::kInputFieldNumber, graph);
        follow(node, NodeProto::kOutputFieldNumber, graph);
        for (const wire::Field& configuration : wire::fieldsAt(node, newer::nodeDevices)) {
            for (const wire::Field& sharding : wire::fieldsAt(configuration.payload, newer::deviceSharding))
                follow(sharding.payload, newer::shardingTensor, graph);
        }
    }

    void followInGraph(GraphId graph)
    {
        const ByteView message = m_patch.messageOf(graph);
        if (m_patch.details.isFunction[indexOf(graph)]) {
            follow(message, FunctionProto::kInputFieldNumber, graph);
            follow(message, FunctionProto::kOutputFieldNumber, graph);
            for (const wire::Field& info : wire::fieldsAt(message, newer::functionValueInfo))
                followInNote(info, ValueInfoProto::kNameFieldNumber, graph);
            return;
        }
        for (wire::Reader fields(message); fields.next();) {
            switch (fields->number) {
            case GraphProto::kInputFieldNumber:
            case GraphProto::kOutputFieldNumber:
                follow(fields->payload, ValueInfoProto::kNameFieldNumber, graph);
                break;
            case GraphProto::kValueInfoFieldNumber:
                followInNote(*fields, ValueInfoProto::kNameFieldNumber, graph);
                break;
            case GraphProto::kInitializerFieldNumber:
                follow(fields->payload, TensorProto::kNameFieldNumber, graph);
                break;
            case GraphProto::kSparseInitializerFieldNumber:
                follow(wire::payloadAt(fields->payload, SparseTensorProto::kValuesFieldNumber),
                       TensorProto::kNameFieldNumber, graph);
                break;
            case GraphProto::kQuantizationAnnotationFieldNumber:
                followInNote(*fields, TensorAnnotation::kTensorNameFieldNumber, graph);
                for (const wire::Field& entry :
                     wire::fieldsAt(fields->payload, TensorAnnotation::kQuantParameterTensorNamesFieldNumber))
                    follow(entry.payload, StringStringEntryProto::kValueFieldNumber, graph);
                break;
            default:
                break;
            }
        }
    }

    /// A binding pairs an initializer with the output that gives it its value.
    void followInTraining(ByteView training)
    {
        const auto graphAt = [&](std::uint32_t number) {
            const auto field = wire::find(training, number);
            const auto graph = std::ranges::find_if(
                m_model.graphs, [&](const Graph& each) { return field && each.bytes.data() == field->whole.data(); });
            return graph == m_model.graphs.end() ? GraphId{0} : static_cast<GraphId>(graph - m_model.graphs.begin());
        };
        const GraphId algorithm = graphAt(TrainingInfoProto::kAlgorithmFieldNumber);
        for (const auto& [number, source] : {std::pair(TrainingInfoProto::kInitializationBindingFieldNumber,
                                                       graphAt(TrainingInfoProto::kInitializationFieldNumber)),
                                             std::pair(TrainingInfoProto::kUpdateBindingFieldNumber, algorithm)}) {
            for (const wire::Field& binding : wire::fieldsAt(training, number)) {
                follow(binding.payload, StringStringEntryProto::kKeyFieldNumber, algorithm);
                follow(binding.payload, StringStringEntryProto::kValueFieldNumber, source);
            }
        }
    }

    Patch& m_patch;
    const Model& m_model;
    const ValueScopes& m_scopes;
    const std::map<TensorId, QString>& m_newNames;
};

} // namespace

ValueScopes::ValueScopes(const Patch& patch, const QSet<QString>& names)
    : m_outer(patch.model.graphs.size(), GraphId{0})
{
    const Model& model = patch.model;
    for (const Node& node : model.nodes) {
        for (const GraphId inner : node.subgraphs())
            m_outer[indexOf(inner)] = node.graph();
    }
    for (std::size_t graph = 0; graph < m_outer.size(); ++graph) {
        if (graph == 0 || patch.details.isFunction[graph])
            m_outer[graph] = GraphId::None;
    }
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        if (const QString name = model.tensors[index].name(); names.contains(name))
            m_definitions[name].emplace(model.tensors[index].graph(), TensorId{index});
    }
}

bool ValueScopes::sees(GraphId inner, GraphId outer) const
{
    while (inner != GraphId::None && inner != outer)
        inner = m_outer[indexOf(inner)];
    return inner == outer;
}

std::optional<TensorId> ValueScopes::meaningOf(const QString& name, GraphId graph) const
{
    const auto known = m_definitions.constFind(name);
    for (; known != m_definitions.cend() && graph != GraphId::None; graph = m_outer[indexOf(graph)]) {
        if (const auto found = known->find(graph); found != known->end())
            return found->second;
    }
    return std::nullopt;
}

Result<void> ValueScopes::claim(const QString& name, GraphId graph)
{
    const auto clashes = [&](const auto& other) { return sees(graph, other.first) || sees(other.first, graph); };
    if (std::ranges::any_of(m_definitions[name], clashes))
        return nameIsTaken(name);
    m_definitions[name].emplace(graph, TensorId::None);
    return {};
}

void followNewNames(Patch& patch, const ValueScopes& scopes, const std::map<TensorId, QString>& newNames)
{
    ValueRenamer(patch, scopes, newNames).run();
}

} // namespace tomo::onnx
