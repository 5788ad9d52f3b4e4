#include "core/analysis/diff/Wiring.h"

#include "core/analysis/diff/Fingerprints.h"
#include "core/operators/Operators.h"

#include <QHash>

namespace tomo {
namespace {

std::size_t keyOfSize(const Inference* sizes, TensorId tensor)
{
    if (tensor == TensorId::None || !sizes || !sizes->fact(tensor).shape)
        return 0;
    const std::span<const ops::Dim> shape = *sizes->fact(tensor).shape;
    return static_cast<std::size_t>(
        std::max<std::int64_t>(0, ops::product(shape.subspan(shape.size() > 1 ? 1 : 0)).integer()));
}

/// Some formats have one operator for all activations.
std::size_t neutralKeyOf(const Model& model, NodeId node)
{
    return categoryOf(model, node) == Category::Activation ? keyOfName(u"activation") : keyOfOperator(model, node);
}

bool isStoredNode(const Model& model, const Node& node)
{
    return node.graph() == GraphId::None || !model[node.graph()].overview;
}

} // namespace

bool isOperator(const Model& model, NodeId node)
{
    return model[node].role() == NodeRole::Operator && isStoredNode(model, model[node]);
}

WeightId weightAt(const Model& model, const Port& port)
{
    const TensorId tensor = model.resolved(port.tensor);
    return tensor == TensorId::None ? WeightId::None : model[tensor].weight();
}

std::vector<WeightId> weightsOf(const Model& model, const Node& node)
{
    std::vector<WeightId> weights;
    for (const Port& port : node.inputs()) {
        if (const WeightId weight = weightAt(model, port); weight != WeightId::None)
            weights.push_back(weight);
    }
    return weights;
}

std::vector<WeightId> weightsBehind(const Model& model, const Node& node)
{
    std::vector<WeightId> weights;
    for (const Port& port : node.inputs()) {
        if (const WeightId weight = weightBehind(model, port.tensor); weight != WeightId::None)
            weights.push_back(weight);
    }
    return weights;
}

Wiring::Wiring(const Model& model, bool neutral, Progress& progress)
    : model(model)
    , neutral(neutral)
    , ofNode(model.nodes.size(), VertexId::None)
    , m_ofInput(model.tensors.size(), VertexId::None)
    , m_sizes(sizesOf(model, {}, progress))
{
    vertices.reserve(model.nodes.size());
    for (std::uint32_t index = 0; index < model.graphs.size(); ++index) {
        for (const TensorId input : model.graphs[index].inputs)
            addInput(input, GraphId{index});
    }
    QHash<QString, std::size_t> typeKeys;
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const Node& node = model.nodes[index];
        if (ofNode[index] != VertexId::None || node.role() == NodeRole::Constant || !isStoredNode(model, node)
            || (neutral && node.role() != NodeRole::Operator))
            continue;
        std::size_t& type = typeKeys[node.type()];
        if (type == 0)
            type = neutral ? neutralKeyOf(model, NodeId{index}) : keyOfName(node.type()) | 1;
        Vertex vertex{.node = NodeId{index}, .graph = node.graph(), .name = keyOfName(node.name()), .type = type};
        vertex.size = node.outputs().empty() ? 0 : keyOfSize(m_sizes.get(), node.outputs()[0].tensor);
        vertex.preparesWeight = neutral && preparesWeight(model, NodeId{index});
        for (const WeightId weight :
             neutral && !vertex.preparesWeight ? weightsBehind(model, node) : weightsOf(model, node)) {
            vertex.weights = keyWith(vertex.weights | 1, keyOfContent(model[weight]));
            vertex.hasTellingWeight = vertex.hasTellingWeight || model[weight].data().size() >= minTellingWeightBytes;
        }
        for (const QString& origin : node.origins())
            vertex.origins += keyOfName(origin);
        add(std::move(vertex));
    }
    for (std::uint32_t index = 0; index < vertices.size(); ++index)
        connect(VertexId{index});
}

VertexId Wiring::add(Vertex vertex)
{
    const VertexId id{static_cast<std::uint32_t>(vertices.size())};
    if (vertex.node != NodeId::None)
        ofNode[indexOf(vertex.node)] = id;
    vertices.push_back(std::move(vertex));
    return id;
}

void Wiring::addInput(TensorId tensor, GraphId graph)
{
    if (tensor == TensorId::None || model[graph].overview || m_ofInput[indexOf(tensor)] != VertexId::None)
        return;
    const NodeId producer = model[tensor].producer();
    const bool hasNode = producer != NodeId::None && model[producer].role() == NodeRole::Input
        && ofNode[indexOf(producer)] == VertexId::None;
    m_ofInput[indexOf(tensor)] = add({.node = hasNode ? producer : NodeId::None,
                                      .input = tensor,
                                      .graph = graph,
                                      .name = keyOfName(hasNode ? model[producer].name() : model[tensor].name()),
                                      .type = 2,
                                      .size = keyOfSize(m_sizes.get(), tensor)});
}

void Wiring::connect(VertexId id)
{
    Vertex& vertex = vertices[indexOf(id)];
    if (vertex.node == NodeId::None)
        return;
    for (const Port& port : model[vertex.node].inputs()) {
        const VertexId source = producerOf(port.tensor);
        if (source == VertexId::None)
            continue;
        vertex.sources.push_back(source);
        auto& users = vertices[indexOf(source)].users;
        if (users.empty() || users.back() != id)
            users.push_back(id);
    }
}

VertexId Wiring::producerOf(TensorId tensor) const
{
    if (neutral)
        tensor = model.resolved(tensor);
    if (tensor == TensorId::None)
        return VertexId::None;
    const NodeId producer = model[tensor].producer();
    const VertexId input = m_ofInput[indexOf(tensor)];
    return input != VertexId::None || producer == NodeId::None ? input : ofNode[indexOf(producer)];
}

} // namespace tomo
