#include "core/edit/graph/GraphEditor.h"

#include "core/edit/graph/Liveness.h"
#include "core/edit/graph/Requantizing.h"
#include "core/edit/graph/Retyping.h"
#include "core/operators/Operators.h"
#include "core/operators/Vocabulary.h"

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

Result<void> operate(Surgery& surgery, const edits::RemoveNode& edit)
{
    const Model& model = surgery.model;
    std::vector<TensorId>& outputs = surgery.ports.outputs;
    for (const Port& port : model[edit.node].outputs()) {
        if (port.tensor != TensorId::None && isRead(model, surgery.limits, port.tensor)) {
            surgery.cuts.insert(port.tensor);
        } else if (const auto place = std::ranges::find(outputs, port.tensor); place != outputs.end()) {
            const std::vector<TensorId> feeders = feedersOf(surgery, edit.node);
            outputs.insert(place, feeders.begin(), feeders.end());
            std::erase(outputs, port.tensor);
            if (!feeders.empty())
                surgery.ports.heirs[port.tensor] = feeders[0];
        }
    }
    const GraphId graph = surgery.change.graph;
    if (outputs.empty() && !model[graph].outputs.empty())
        return surgery.refusal(edit.node, Text::tr("The graph would be left without an output."));
    if (outputs != model[graph].outputs && graph != GraphId{0}
        && std::ranges::count(surgery.limits.entries, graph) == 0)
        return surgery.refusal(edit.node, Text::tr("The callers of its graph need its result."));
    surgery.change.removedNodes.insert(edit.node);
    if (!surgery.cuts.empty())
        placeCuts(surgery);
    return {};
}

Result<void> operate(Surgery& surgery, const edits::BypassNode& edit)
{
    const Node& node = surgery.model[edit.node];
    const TensorId input = node.inputs()[0].tensor;
    const TensorId result = node.outputs()[0].tensor;
    if (isAmong(surgery.ports.outputs, result) && isAmong(surgery.ports.outputs, input))
        return surgery.refusal(edit.node, Text::tr("\"%1\" is an output already.").arg(surgery.model.nameOf(input)));
    surgery.redirect(result, input, true);
    surgery.change.removedNodes.insert(edit.node);
    return {};
}

Result<void> operate(Surgery& surgery, const edits::InsertNode& edit)
{
    const Model& model = surgery.model;
    const ops::Vocabulary& vocabulary = ops::Vocabulary::of(model);
    const QString type = surgery.limits.spelling ? surgery.limits.spelling(edit.type) : edit.type;
    const ops::Binding* binding = type.isEmpty() ? nullptr : vocabulary.find(type);
    if (!binding || binding->isGuess || !ops::keepsType(*binding))
        return failure(
            Text::tr("\"%1\" is not a known operator with one input and a result of the same type.").arg(edit.type),
            "bad-name");
    if (edit.name.isEmpty() || edit.name.contains(QChar::Null))
        return failure(Text::tr("A name cannot be empty or contain a NUL."), "bad-name");
    if (isNameInUse(model, edit.name, surgery.change.graph))
        return failure(Text::tr("The name \"%1\" is taken.").arg(edit.name), "name-taken");

    const TensorId result = surgery.addTensor(edit.name, edit.after);
    surgery.change.newNodes.push_back({edit.name, type, {edit.after}, {result}});
    surgery.redirect(edit.after, result, false);
    const Quantization* present = surgery.quantizationOf(edit.after);
    if (const auto required =
            vocabulary.requiredQuantization(*binding->kind, model[edit.after].type().element, present);
        required && present)
        surgery.change.quantizations[result] = *required;
    std::vector<NodeId>& order = surgery.change.order.emplace(model[surgery.change.graph].nodes);
    const auto producer = std::ranges::find(order, model[edit.after].producer());
    order.insert(producer == order.end() ? order.begin() : producer + 1, static_cast<NodeId>(model.nodes.size()));
    return {};
}

/// By node: whether `tensor` depends on it.
std::vector<bool> ancestorsOf(const Model& model, TensorId tensor)
{
    std::vector<bool> isAncestor(model.nodes.size());
    for (std::vector pending{model[tensor].producer()}; !pending.empty();) {
        const NodeId node = pending.back();
        pending.pop_back();
        if (node == NodeId::None || isAncestor[indexOf(node)])
            continue;
        isAncestor[indexOf(node)] = true;
        for (const Port& port : model[node].inputs())
            pending.push_back(port.tensor == TensorId::None ? NodeId::None : model[port.tensor].producer());
        pending.insert(pending.end(), model[node].controlInputs().begin(), model[node].controlInputs().end());
    }
    return isAncestor;
}

Result<void> leaveOut(Surgery& surgery, const edits::Rewire& edit)
{
    const ops::Binding* binding = ops::Vocabulary::of(surgery.model).bindingOf(surgery.model, edit.node);
    const ops::Role* role =
        binding ? binding->inputs.at(edit.input, surgery.model[edit.node].inputs().size()) : nullptr;
    if (!surgery.limits.leavesOperandsOut || (role && !role->isOptional))
        return surgery.refusal(edit.node, Text::tr("Input %1 cannot be left out.").arg(edit.input));
    if (!role)
        surgery.change.notes << Text::tr("The input is now left out, which a runtime accepts only if it is optional.");
    surgery.setOperand(edit.node, edit.input, TensorId::None);
    return {};
}

Result<void> operate(Surgery& surgery, const edits::Rewire& edit)
{
    const Model& model = surgery.model;
    if (edit.tensor == TensorId::None)
        return leaveOut(surgery, edit);
    if (model[edit.node].role() == NodeRole::Output && edit.input < surgery.ports.outputs.size()) {
        surgery.ports.heirs[std::exchange(surgery.ports.outputs[edit.input], edit.tensor)] = edit.tensor;
        return {};
    }
    const std::vector<bool> isAncestor = ancestorsOf(model, edit.tensor);
    if (isAncestor[indexOf(edit.node)])
        return failure(Text::tr("\"%1\" depends on %2, so the graph would have a cycle.")
                           .arg(model.nameOf(edit.tensor), operatorText(model, edit.node)),
                       "cycle");
    surgery.setOperand(edit.node, edit.input, edit.tensor);
    // Runtimes read nodes as listed, so whatever the new operand needs moves ahead of its user.
    std::vector<NodeId> order = model[surgery.change.graph].nodes;
    std::stable_partition(std::ranges::find(order, edit.node), order.end(),
                          [&](NodeId node) { return isAncestor[indexOf(node)]; });
    if (order != model[surgery.change.graph].nodes)
        surgery.change.order = order;
    return {};
}

Result<void> operate(Surgery& surgery, const edits::ExposeOutput& edit)
{
    surgery.ports.outputs.push_back(edit.tensor);
    return {};
}

Result<void> operate(Surgery& surgery, const edits::SetInputShape& edit)
{
    const GraphLimits& limits = surgery.limits;
    for (const std::int64_t size : edit.shape) {
        if (size > limits.maxDimension)
            return failure(Text::tr("A dimension cannot be larger than %1.").arg(limits.maxDimension), "wrong-shape");
        if (size < 1 && !limits.hasOpenDimensions)
            return failure(Text::tr("In this format, every dimension is a known, positive number."), "wrong-shape");
        if (size < -1)
            return failure(Text::tr("A dimension is a size, or -1 if it is unknown."), "wrong-shape");
    }
    if (std::ranges::count(edit.shape, -1) == 0 && !elementCount(edit.shape))
        return failure(Text::tr("The shape has too many elements."), "wrong-shape");
    TensorType type = surgery.model[edit.tensor].type();
    type.shape = edit.shape;
    type.logicalShape.reset();
    surgery.change.types[edit.tensor] = {type, {}};
    return {};
}

Result<void> operate(Surgery& surgery, const edits::DropUnused&)
{
    surgery.change.sweeps = true;
    return {};
}

Result<void> operate(Surgery& surgery, const edits::Extract& edit)
{
    const Model& model = surgery.model;
    const Graph& whole = model[surgery.change.graph];
    if (edit.inputs.empty() && edit.outputs.empty())
        return failure(Text::tr("The part needs at least one output."), "bad-extract");
    for (const auto* list : {&edit.inputs, &edit.outputs}) {
        if (std::set(list->begin(), list->end()).size() != list->size())
            return failure(Text::tr("A tensor is named twice."), "bad-extract");
    }
    surgery.change.becomesMain = surgery.change.sweeps = true;
    surgery.ports.inputs = edit.inputs;
    if (!edit.outputs.empty())
        surgery.ports.outputs = edit.outputs;
    std::ranges::copy_if(edit.inputs, std::inserter(surgery.cuts, surgery.cuts.end()),
                         [&](TensorId input) { return !isAmong(whole.inputs, input); });

    const Liveness part(surgery, rootsOf(surgery));
    for (const TensorId input : edit.inputs) {
        const QString name = model.nameOf(input);
        if (!part.has(input))
            return failure(Text::tr("No chosen output depends on \"%1\".").arg(name), "bad-extract");
        if (!surgery.cuts.contains(input))
            continue;
        if (isAmong(surgery.ports.outputs, input))
            return failure(Text::tr("\"%1\" cannot be both an input and an output.").arg(name), "bad-extract");
        if (model[input].producer() != NodeId::None && part.has(model[input].producer()))
            return failure(
                Text::tr("\"%1\" cannot be an input, because the part needs another result of its operator.").arg(name),
                "bad-extract");
    }
    for (const TensorId input : whole.inputs) {
        if (input == TensorId::None || !part.has(input) || isAmong(surgery.ports.inputs, input))
            continue;
        surgery.ports.inputs.push_back(input);
        if (!edit.inputs.empty())
            surgery.change.notes << Text::tr("The part also needs the input \"%1\".").arg(model.nameOf(input));
    }
    return {};
}

GraphId editedGraph(const Model& model, const Edit& edit)
{
    if (const auto* part = std::get_if<edits::Extract>(&edit); part && !(part->inputs.empty() && part->outputs.empty()))
        return model[(part->outputs.empty() ? part->inputs : part->outputs)[0]].graph();
    return std::visit(
        [&](const auto& given) {
            if constexpr (requires { given.node; })
                return model[given.node].graph();
            else if constexpr (requires { given.after; })
                return model[given.after].graph();
            else if constexpr (requires { given.tensor; })
                return model[given.tensor].graph();
            else
                return GraphId{0};
        },
        edit);
}

/// All that follows from the new wiring.
Result<void> settle(Surgery& surgery, Progress& progress)
{
    GraphChange& change = surgery.change;
    removeDead(surgery);
    if (auto done = retype(surgery, progress).and_then([&] { return requantize(surgery); }); !done)
        return done;
    if (change.newTensors.size() > change.newNodes.size())
        removeDead(surgery); // The constants that were replaced.
    if (change.order)
        std::erase_if(*change.order, [&](NodeId node) { return change.removedNodes.contains(node); });
    const Graph& graph = surgery.model[change.graph];
    if (surgery.ports.inputs != graph.inputs || surgery.ports.outputs != graph.outputs)
        change.ports = surgery.ports;
    return {};
}

} // namespace
} // namespace tomo::graph

namespace tomo {

Result<GraphChange> graphChangeFor(const Model& model, const Edit& edit, const GraphLimits& limits, Progress& progress)
{
    if (const Verdict verdict = judgeGraphEdit(model, edit, limits); !verdict.refusal.isEmpty())
        return failure(verdict.refusal, "edit-refused");
    graph::Surgery surgery(model, limits, graph::editedGraph(model, edit));
    const auto operateOn = [&](const auto& given) -> Result<void> {
        if constexpr (requires { graph::operate(surgery, given); })
            return graph::operate(surgery, given);
        else
            return {};
    };
    return std::visit(operateOn, edit).and_then([&] { return graph::settle(surgery, progress); }).map([&] {
        return std::move(surgery.change);
    });
}

Result<GraphChange> typesAfter(const Model& model, NodeId node, const Attribute& next, const GraphLimits& limits,
                               Progress& progress)
{
    graph::Surgery surgery(model, limits, model[node].graph());
    surgery.change.attributes[node] = {next};
    return graph::retype(surgery, progress).map([&] {
        return GraphChange{.graph = surgery.change.graph, .types = std::move(surgery.change.types)};
    });
}

} // namespace tomo
