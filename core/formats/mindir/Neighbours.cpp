#include "core/formats/mindir/GraphReader.h"

#include <unordered_set>

namespace tomo::mindir {
namespace {

/// A Switch has two; more come only from a table of layers, whose own node lists them all.
constexpr std::size_t maxPossibleCallees = 16;

bool onlyOrders(const Model& model, const Node& node, const std::vector<bool>& isGraphOutput)
{
    if (!node.type.endsWith(u"MakeTuple") || node.outputs.empty() || isGraphOutput[indexOf(node.outputs[0].tensor)])
        return false;
    const auto& users = model[node.outputs[0].tensor].consumers;
    return !users.empty()
        && std::ranges::all_of(users, [&](NodeId user) { return model[user].role == NodeRole::Ordering; });
}

/// The branches that an indirect call may run: those given to its Switch, directly or through a Partial.
void addPossibleCallees(const Model& model, Node& call)
{
    const auto addFrom = [&](TensorId function) {
        const NodeId producer = model[function].producer;
        if (producer == NodeId::None || &model[producer] == &call)
            return;
        for (const GraphId graph : model[producer].subgraphs) {
            if (call.subgraphs.size() >= maxPossibleCallees)
                return;
            call.subgraphs.push_back(graph);
        }
    };
    const TensorId function = model.resolved(call.inputs.back().tensor);
    addFrom(function);
    const NodeId chooser = model[function].producer;
    if (chooser != NodeId::None && model[chooser].type.endsWith(u"Switch") && model[chooser].inputs.size() == 3) {
        addFrom(model[chooser].inputs[1].tensor);
        addFrom(model[chooser].inputs[2].tensor);
    }
}

/// A convolution's `format` also fixes the axis order of its filter.
void nameFilterAxes(Model& model, const Node& convolution)
{
    if (convolution.inputs.size() < 2 || convolution.outputs.empty())
        return;
    const QString& layout = model[convolution.outputs[0].tensor].type.layout;
    Tensor& filter = model.tensors[indexOf(model.resolved(convolution.inputs[1].tensor))];
    if (layout.size() == 4 && filter.weight != WeightId::None && filter.type.shape && filter.type.shape->size() == 4) {
        filter.type.layout = QString(layout).replace('N', 'O').replace('C', 'I');
        model.weights[indexOf(filter.weight)].type.layout = filter.type.layout;
    }
}

} // namespace

void deriveFromNeighbours(Model& model, const MindirDetails& details)
{
    std::vector<bool> isGraphOutput(model.tensors.size());
    for (const Graph& graph : model.graphs) {
        for (const TensorId output : graph.outputs)
            isGraphOutput[indexOf(output)] = true;
    }
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
        Node& node = model.nodes[index];
        if (onlyOrders(model, node, isGraphOutput)) {
            node.role = NodeRole::Ordering;
            node.origins.clear();
            model.tensors[indexOf(node.outputs[0].tensor)].isOrdering = true;
        } else if (details.callees[index].isComputed) {
            addPossibleCallees(model, node);
        } else if (node.type == u"Conv2D") {
            nameFilterAxes(model, node);
        }
        std::unordered_set<GraphId> seen;
        std::erase_if(node.subgraphs, [&](GraphId graph) { return !seen.insert(graph).second; });
    }
}

} // namespace tomo::mindir
