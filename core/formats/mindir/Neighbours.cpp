#include "core/formats/mindir/GraphReader.h"

#include <unordered_set>

namespace tomo::mindir {
namespace {

/// A Switch has two; more come only from a table of layers, whose own node lists them all.
constexpr std::size_t maxPossibleCallees = 16;

bool onlyOrders(const Model& model, const Node& node, const std::vector<bool>& isGraphOutput)
{
    if (!node.type().endsWith(u"MakeTuple") || node.outputs().empty()
        || isGraphOutput[indexOf(node.outputs()[0].tensor)])
        return false;
    const auto& users = model[node.outputs()[0].tensor].consumers();
    return !users.empty()
        && std::ranges::all_of(users, [&](NodeId user) { return model[user].role() == NodeRole::Ordering; });
}

/// The branches that an indirect call may run: those given to its Switch, directly or through a Partial.
void addPossibleCallees(ModelBuilder& model, NodeId id)
{
    const Node& call = model[id];
    std::vector<GraphId>& callees = model.extras(id).subgraphs;
    const auto addFrom = [&](TensorId function) {
        const NodeId producer = model[function].producer();
        if (producer == NodeId::None || producer == id)
            return;
        for (const GraphId graph : model[producer].subgraphs()) {
            if (callees.size() >= maxPossibleCallees)
                return;
            callees.push_back(graph);
        }
    };
    const TensorId function = model.resolved(call.inputs().back().tensor);
    addFrom(function);
    const NodeId chooser = model[function].producer();
    if (chooser != NodeId::None && model[chooser].type().endsWith(u"Switch") && model[chooser].inputs().size() == 3) {
        addFrom(model[chooser].inputs()[1].tensor);
        addFrom(model[chooser].inputs()[2].tensor);
    }
}

/// A convolution's `format` also fixes the axis order of its filter.
void nameFilterAxes(ModelBuilder& model, const Node& convolution)
{
    if (convolution.inputs().size() < 2 || convolution.outputs().empty())
        return;
    const QString& layout = model[convolution.outputs()[0].tensor].type().layout.name();
    const TensorId filter = model.resolved(convolution.inputs()[1].tensor);
    const auto& shape = model[filter].type().shape;
    if (layout.size() == 4 && model[filter].weight() != WeightId::None && shape && shape->size() == 4)
        model.setLayout(filter, QString(layout).replace('N', 'O').replace('C', 'I'));
}

} // namespace

void deriveFromNeighbours(ModelBuilder& model, const MindirDetails& details)
{
    std::vector<bool> isGraphOutput(model.tensors.size());
    for (const Graph& graph : model.graphs) {
        for (const TensorId output : graph.outputs)
            isGraphOutput[indexOf(output)] = true;
    }
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
        const auto id = static_cast<NodeId>(index);
        const Node& node = model[id];
        if (onlyOrders(model, node, isGraphOutput)) {
            model.change(id, [](NodeSpec& tuple) {
                tuple.role = NodeRole::Ordering;
                tuple.origins.clear();
            });
            model.change(node.outputs()[0].tensor, [](TensorSpec& result) { result.isOrdering = true; });
        } else if (details.callees[index].isComputed) {
            addPossibleCallees(model, id);
        } else if (node.type() == u"Conv2D") {
            nameFilterAxes(model, node);
        }
        if (node.subgraphs().size() < 2)
            continue;
        std::unordered_set<GraphId> seen;
        std::erase_if(model.extras(id).subgraphs, [&](GraphId graph) { return !seen.insert(graph).second; });
    }
}

} // namespace tomo::mindir
