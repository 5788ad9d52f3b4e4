#include "core/operators/NodeOrder.h"

namespace tomo {
namespace {

/// Data inputs count first, then control inputs.
NodeId dependencyAt(const Model& model, const Node& node, std::size_t position)
{
    if (position >= node.inputs().size())
        return node.controlInputs()[position - node.inputs().size()];
    const TensorId tensor = node.inputs()[position].tensor;
    return tensor == TensorId::None || model[tensor].isState() ? NodeId::None : model[tensor].producer();
}

/// A loop in the style of TensorFlow 1 closes through this operator on purpose.
bool closesLoop(const Node& node)
{
    return node.type().endsWith(u"NextIteration");
}

} // namespace

NodeOrder dependencyOrder(const Model& model)
{
    constexpr std::uint32_t unseen = 0;
    constexpr std::uint32_t finished = UINT32_MAX;
    NodeOrder order;
    order.nodes.reserve(model.nodes.size());
    if (!model.mayHave(Model::Feature::LateDependencies)) {
        for (std::uint32_t index = 0; index < model.nodes.size(); ++index)
            order.nodes.push_back(NodeId{index});
        return order;
    }
    std::vector<std::uint32_t> depths(model.nodes.size(), unseen);
    std::vector<std::pair<NodeId, std::size_t>> path;
    const auto enter = [&](NodeId node) {
        path.emplace_back(node, 0);
        depths[indexOf(node)] = static_cast<std::uint32_t>(path.size());
    };
    for (std::uint32_t root = 0; root < model.nodes.size(); ++root) {
        if (depths[root] == unseen)
            enter(NodeId{root});
        while (!path.empty()) {
            const NodeId id = path.back().first;
            const Node& node = model[id];
            const std::size_t position = path.back().second++;
            if (position == node.inputs().size() + node.controlInputs().size()) {
                depths[indexOf(id)] = finished;
                order.nodes.push_back(id);
                path.pop_back();
                continue;
            }
            const NodeId source = dependencyAt(model, node, position);
            if (source == NodeId::None || depths[indexOf(source)] == finished || closesLoop(model[source]))
                continue;
            if (depths[indexOf(source)] == unseen)
                enter(source);
            else if (order.cycles.empty() || order.cycles.back().reader != id)
                order.cycles.push_back({id, source, path.size() - depths[indexOf(source)] + 1});
        }
    }
    return order;
}

} // namespace tomo
