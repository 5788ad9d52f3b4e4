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

TensorId addNetworkTensor(ModelBuilder& model, const QString& name)
{
    return model.add(TensorSpec{.name = name,
                                .type = {.element = ElementType::Float32, .shape = Shape{1, 8}},
                                .graph = static_cast<GraphId>(model.graphs.size() - 1)});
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
    model.change(tensor, [&](TensorSpec& spec) { spec.literalText = text; });
    return tensor;
}

TensorId Network::add(const QString& type, const std::vector<TensorId>& inputs, const QString& name)
{
    const auto id = static_cast<NodeId>(model.nodes.size());
    NodeSpec node{.name = name.isEmpty() ? QString("n%1").arg(indexOf(id)) : name, .type = type};
    const TensorId result = addNetworkTensor(model, node.name);
    node.graph = model[result].graph();
    for (const TensorId input : inputs)
        node.inputs.push_back({input});
    node.outputs.push_back({result});
    model.add(node);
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

void Network::changeProducer(TensorId tensor, const std::function<void(NodeSpec&)>& change)
{
    model.change(model[tensor].producer(), change);
}

void Network::setAttribute(NodeId node, const QString& name, const Value& value)
{
    m_attributes[node].push_back({name, value});
}

ModelPtr Network::finish() const
{
    auto finished = std::make_shared<Model>(ModelBuilder(model).finish());
    finished->source = sourceOf("network", Bytes(QByteArray("network")));
    finished->details = std::make_shared<NetworkDetails>(m_attributes);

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
