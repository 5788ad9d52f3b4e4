// The edits that only connect what the model has in another way.

#include "core/edit/graph/Liveness.h"
#include "core/edit/graph/Operations.h"
#include "core/operators/NodeOrder.h"
#include "core/operators/Operators.h"

#include <algorithm>

namespace tomo::graph {
namespace {

/// The computed operands that become outputs when the last operator goes: the first, and those that only it reads.
std::vector<TensorId> feedersOf(const Surgery& surgery, NodeId id)
{
    const Model& model = surgery.model;
    const std::vector<std::size_t> sizes = shapeOperands(model, id);
    std::vector<TensorId> feeders;
    for (std::size_t position = 0; position < model[id].inputs().size(); ++position) {
        const TensorId tensor = model[id].inputs()[position].tensor;
        const bool isComputed = tensor != TensorId::None && model[tensor].producer() != NodeId::None
            && model[model[tensor].producer()].role() != NodeRole::Input && !isConstant(model, tensor)
            && !model[tensor].isOrdering() && model[tensor].type().otherElement != u"resource";
        if (isComputed && std::ranges::count(sizes, position) == 0 && !isAmong(feeders, tensor)
            && !isAmong(surgery.ports.outputs, tensor) && (feeders.empty() || model[tensor].consumers().size() == 1))
            feeders.push_back(tensor);
    }
    return feeders;
}

/// The cuts take the places of the inputs that only fed them, and otherwise come last.
void placeCuts(Surgery& surgery)
{
    const Liveness before(Surgery(surgery.model, surgery.limits, surgery.change.graph), rootsOf(surgery));
    const Liveness after(surgery, rootsOf(surgery));
    std::erase_if(surgery.cuts, [&](TensorId cut) { return !after.has(cut); });
    auto cut = surgery.cuts.begin();
    std::vector<TensorId> inputs;
    for (const TensorId input : surgery.ports.inputs) {
        if (input == TensorId::None || after.has(input) || !before.has(input))
            inputs.push_back(input);
        else if (cut != surgery.cuts.end())
            inputs.push_back(*cut++);
    }
    inputs.insert(inputs.end(), cut, surgery.cuts.end());
    surgery.ports.inputs = inputs;
}

Result<void> leaveOut(Surgery& surgery, const edits::Rewire& edit)
{
    const ops::Binding* binding = surgery.bindingOf(edit.node);
    const ops::Role* role =
        binding ? binding->inputs.at(edit.input, surgery.model[edit.node].inputs().size()) : nullptr;
    if (!surgery.limits.leavesOperandsOut || (role && !role->isOptional))
        return surgery.refusal(edit.node, Text::tr("Input %1 cannot be left out.").arg(edit.input));
    if (!role)
        surgery.change.notes << Text::tr("The input is now left out, which a runtime accepts only if it is optional.");
    surgery.setOperand(edit.node, edit.input, TensorId::None);
    return {};
}

/// Each after those that it reads.
std::vector<NodeId> inDependencyOrder(const Model& model, NodeId node, const std::vector<NodeId>& others)
{
    if (others.empty())
        return {node};
    const std::set<NodeId> chosen(others.begin(), others.end());
    std::vector<NodeId> nodes = dependencyOrder(model).nodes;
    std::erase_if(nodes, [&](NodeId each) { return each != node && !chosen.contains(each); });
    return nodes;
}

} // namespace

Result<void> orderOperandsOf(Surgery& surgery, NodeId node)
{
    const Model& model = surgery.model;
    std::vector<bool> isAncestor(model.nodes.size() + surgery.change.newNodes.size());
    for (const TensorId operand : surgery.operandsOf(node)) {
        for (std::vector pending{surgery.producerOf(operand)}; !pending.empty();) {
            const NodeId each = pending.back();
            pending.pop_back();
            if (each == node)
                return surgery.refusal(
                    node,
                    Text::tr("\"%1\" depends on it, so the graph would have a cycle.").arg(surgery.nameOf(operand)),
                    "cycle");
            if (each == NodeId::None || isAncestor[indexOf(each)])
                continue;
            isAncestor[indexOf(each)] = true;
            for (const TensorId tensor : surgery.operandsOf(each))
                pending.push_back(surgery.producerOf(tensor));
            if (model.has(each))
                pending.insert(pending.end(), model[each].controlInputs().begin(), model[each].controlInputs().end());
        }
    }
    std::vector<NodeId> order = surgery.order();
    std::stable_partition(std::ranges::find(order, node), order.end(),
                          [&](NodeId each) { return isAncestor[indexOf(each)]; });
    if (order != surgery.order())
        surgery.change.order = order;
    return {};
}

Result<void> operate(Surgery& surgery, const edits::RemoveNode& edit)
{
    const Model& model = surgery.model;
    std::vector<TensorId>& outputs = surgery.ports.outputs;
    const std::vector<NodeId> nodes = inDependencyOrder(model, edit.node, edit.others);
    surgery.change.removedNodes.insert(nodes.begin(), nodes.end());
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        for (const Port& port : model[*node].outputs()) {
            if (port.tensor == TensorId::None)
                continue;
            if (isRead(model, surgery.limits, port.tensor, surgery.change.removedNodes)) {
                surgery.cuts.insert(port.tensor);
            } else if (const auto place = std::ranges::find(outputs, port.tensor); place != outputs.end()) {
                const std::vector<TensorId> feeders = feedersOf(surgery, *node);
                outputs.insert(place, feeders.begin(), feeders.end());
                std::erase(outputs, port.tensor);
                if (!feeders.empty())
                    surgery.inherit(port.tensor, feeders[0]);
            }
        }
    }
    const Graph& graph = model[surgery.change.graph];
    if (outputs.empty() && !graph.outputs.empty())
        return surgery.refusal(edit.node, Text::tr("The graph would be left without an output."));
    if (outputs != graph.outputs && !surgery.isEntry())
        return surgery.refusal(edit.node, Text::tr("The callers of its graph need its result."));
    std::erase_if(surgery.ports.heirs, [&](const auto& each) { return !isAmong(outputs, each.second); });
    if (!surgery.cuts.empty())
        placeCuts(surgery);
    return {};
}

Result<void> operate(Surgery& surgery, const edits::BypassNode& edit)
{
    for (const NodeId node : inDependencyOrder(surgery.model, edit.node, edit.others)) {
        const TensorId input = surgery.operandsOf(node)[passedOperand(surgery.model, node)];
        const TensorId result = surgery.resultsOf(node)[0];
        if (isAmong(surgery.ports.outputs, result) && isAmong(surgery.ports.outputs, input))
            return surgery.refusal(node, Text::tr("\"%1\" is an output already.").arg(surgery.nameOf(input)));
        surgery.redirect(result, input, true);
        surgery.change.removedNodes.insert(node);
    }
    return {};
}

Result<void> operate(Surgery& surgery, const edits::Rewire& edit)
{
    if (edit.tensor == TensorId::None)
        return leaveOut(surgery, edit);
    if (surgery.model[edit.node].role() == NodeRole::Output && edit.input < surgery.ports.outputs.size()) {
        surgery.inherit(std::exchange(surgery.ports.outputs[edit.input], edit.tensor), edit.tensor);
        return {};
    }
    surgery.setOperand(edit.node, edit.input, edit.tensor);
    return orderOperandsOf(surgery, edit.node);
}

Result<void> operate(Surgery& surgery, const edits::DropUnused&)
{
    surgery.change.sweeps = true;
    return {};
}

} // namespace tomo::graph
