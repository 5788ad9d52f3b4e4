#include "tests/support/Network.h"

namespace tomo {
namespace {

class NetworkDetails : public Details {
public:
    explicit NetworkDetails(std::map<NodeId, Attributes> attributes)
        : m_attributes(std::move(attributes))
    {
    }

    Attributes attributes(const Model&, const Item& item) const override
    {
        const auto* node = std::get_if<NodeId>(&item);
        return node && m_attributes.contains(*node) ? m_attributes.at(*node) : Attributes();
    }
    std::vector<Region> regions(const Model&, std::uint32_t) const override { return {}; }

private:
    std::map<NodeId, Attributes> m_attributes;
};

TensorId addNetworkTensor(Model& model, const QString& name)
{
    model.tensors.push_back({.name = name,
                             .type = {.element = ElementType::Float32, .shape = Shape{1, 8}},
                             .graph = static_cast<GraphId>(model.graphs.size() - 1)});
    return static_cast<TensorId>(model.tensors.size() - 1);
}

} // namespace

Network::Network()
{
    beginGraph("main");
}

TensorId Network::input(const QString& name)
{
    return model.graphs.back().inputs.emplace_back(addNetworkTensor(model, name));
}

TensorId Network::literal(const QString& text)
{
    const TensorId tensor = addNetworkTensor(model, "literal");
    model.tensors.back().literalText = text;
    return tensor;
}

TensorId Network::add(const QString& type, const std::vector<TensorId>& inputs, const QString& name)
{
    const auto id = static_cast<NodeId>(model.nodes.size());
    Node node{.name = name.isEmpty() ? QString("n%1").arg(indexOf(id)) : name, .type = type};
    const TensorId result = addNetworkTensor(model, node.name);
    model.tensors.back().producer = id;
    node.graph = model.tensors.back().graph;
    for (const TensorId input : inputs)
        node.inputs.push_back({input});
    node.outputs.push_back({result});
    model.nodes.push_back(std::move(node));
    model.graphs.back().nodes.push_back(id);
    return result;
}

TensorId Network::block(TensorId x, TensorId mask, const QString& scope)
{
    const auto name = [&](const char* last) { return scope.isEmpty() ? scope : scope + '/' + last; };
    const TensorId normal = add("LayerNorm", {x}, name("norm"));
    const TensorId mixed = add("Reshape", {add("MatMul", {normal}, name("mix/dense"))}, name("mix/reshape"));
    const TensorId shares = add("Softmax", {add("Mul", {mixed, mask}, name("mix/mask"))}, name("softmax"));
    return add("Add", {x, shares}, name("sum"));
}

void Network::output(TensorId tensor)
{
    model.graphs.back().outputs.push_back(tensor);
}

GraphId Network::beginGraph(const QString& name)
{
    model.graphs.push_back({.name = name});
    return static_cast<GraphId>(model.graphs.size() - 1);
}

Node& Network::producerOf(TensorId tensor)
{
    return model.nodes[indexOf(model[tensor].producer)];
}

void Network::setAttribute(NodeId node, const QString& name, const Value& value)
{
    m_attributes[node].push_back({name, value});
}

ModelPtr Network::finish() const
{
    auto finished = std::make_shared<Model>(model);
    finished->source = sourceOf("network", Bytes(QByteArray("network")));
    finished->details = std::make_shared<NetworkDetails>(m_attributes);
    finished->link();
    return finished;
}

Network Network::ofBlocks(int count, bool hasScopes)
{
    Network network;
    TensorId x = network.input("x");
    const TensorId mask = network.input("mask");
    for (int block = 0; block < count; ++block)
        x = network.block(x, mask, hasScopes ? QString("model/block%1").arg(block) : QString());
    network.output(x);
    return network;
}

} // namespace tomo
