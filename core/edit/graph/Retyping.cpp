#include "core/edit/graph/Retyping.h"

#include "core/edit/graph/Resizer.h"
#include "core/model/ModelBuilder.h"
#include "core/operators/NodeOrder.h"
#include "core/operators/Walk.h"

#include <algorithm>

namespace tomo::graph {
namespace {

/// The model with the new wiring, under its old ids. A removed node is left without ports.
Model rewired(const Surgery& surgery)
{
    const GraphChange& change = surgery.change;
    ModelBuilder draft(surgery.model);
    for (const NodeId node : change.removedNodes) {
        draft.change(
            node, [](NodeSpec& spec) { spec = {.type = spec.type, .graph = spec.graph, .role = NodeRole::Ordering}; });
    }
    for (const auto& [node, operands] : change.operands) {
        for (std::size_t position = 0; position < operands.size(); ++position) {
            if (operands[position] != surgery.model[node].inputs()[position].tensor)
                draft.setInput(node, position, operands[position]);
        }
    }
    draft.graphs[indexOf(change.graph)].inputs = surgery.ports.inputs;
    draft.graphs[indexOf(change.graph)].outputs = surgery.ports.outputs;
    return draft.finish();
}

bool areAlike(const ops::Fact& first, const ops::Fact& second)
{
    const auto sizes = [](const ops::Fact& fact) {
        return fact.shape ? std::optional(ops::sizesOf(*fact.shape)) : std::nullopt;
    };
    return first.element == second.element && sizes(first) == sizes(second);
}

GraphChange::Type typeIn(const Inference& inference, TensorId tensor)
{
    GraphChange::Type known{inference.type(tensor), {}};
    const ops::Dims dims = inference.fact(tensor).shape.value_or(ops::Dims());
    if (std::ranges::any_of(dims, &ops::Dim::isFormula)) {
        for (const ops::Dim dim : dims)
            known.dimensionNames << (dim.isFormula() && !dim.text().contains('?') ? dim.text() : QString());
    }
    return known;
}

/// Stale types and scales are left out, since the editor mends those.
std::map<NodeId, Problem> violationsIn(const Inference& inference)
{
    std::map<NodeId, Problem> violations;
    for (const Problem& problem : inference.problems()) {
        const auto* node = std::get_if<NodeId>(&problem.item);
        if (node && !problem.code.startsWith(u"stored-") && problem.code != u"quantization-rule")
            violations.emplace(*node, problem);
    }
    return violations;
}

/// Fails at the first operator whose operands have changed, and whose results can be neither inferred nor found wrong.
Result<void> checkFollowed(const Surgery& surgery, const Model& draft, const Inference& before, const Inference& after)
{
    const Model& model = surgery.model;
    const std::map<NodeId, Problem> old = violationsIn(before);
    const std::map<NodeId, Problem> next = violationsIn(after);
    for (const auto& [node, problem] : next) {
        // The checks stop a model with an error from being saved, but would let this one pass.
        if (problem.severity != Severity::Error && !old.contains(node))
            return failure(problem.message, "edit-refused");
    }
    if (std::ranges::any_of(next, [](const auto& each) { return each.second.severity == Severity::Error; }))
        return {};
    for (const NodeId node : dependencyOrder(draft).nodes) {
        const auto operands = draft[node].inputs();
        const auto isAsBefore = [&](const Port& now, const Port& then) {
            return now.tensor == TensorId::None || then.tensor == TensorId::None || !after.fact(now.tensor).shape
                || areAlike(after.fact(now.tensor), before.fact(then.tensor));
        };
        if (draft[node].role() != NodeRole::Operator || std::ranges::equal(operands, model[node].inputs(), isAsBefore))
            continue;
        const ops::Binding* binding = ops::Vocabulary::of(model).bindingOf(model, node);
        const bool hasRule = binding && !binding->isGuess && binding->kind->rule;
        for (const Port& result : draft[node].outputs()) {
            if (result.tensor != TensorId::None && before.fact(result.tensor).shape
                && (!hasRule || !after.fact(result.tensor).shape))
                return surgery.refusal(node,
                                       Text::tr("The shape of its result cannot be worked out for the new inputs."));
        }
    }
    return {};
}

Result<void> inferAgain(Surgery& surgery, const Inference& before, Progress& progress)
{
    const Model& model = surgery.model;
    GraphChange& change = surgery.change;
    const Model draft = rewired(surgery);
    InferenceOptions options{.ignoresStored = ops::Vocabulary::of(model).traits().isCompiled};
    const InferencePtr oldSizes = sizesOf(model, {}, progress);
    if (!oldSizes)
        return cancelled();
    const bool isResized = !change.types.empty();
    Resizer resizer(surgery, *oldSizes);
    for (const auto& [input, type] : change.types)
        options.inputTypes[input] = type.type;
    for (const TensorId cut : surgery.cuts)
        options.inputTypes[cut] = before.type(cut);
    Inference after(draft);
    ops::Walk walk(draft, options, after, progress);
    walk.adjust = [&](NodeId node, std::span<const ops::Fact*> operands) {
        // Without the stored types, nothing would be known behind an operator that has no rule.
        for (std::size_t position = 0; options.ignoresStored && position < operands.size(); ++position) {
            const TensorId operand = draft[node].inputs()[position].tensor;
            if (operands[position] && !operands[position]->shape && before.fact(operand).isComplete())
                operands[position] = &before.fact(operand);
        }
        if (const auto changed = change.attributes.find(node); changed != change.attributes.end())
            return changed->second;
        return isResized && surgery.limits.writesConstants ? resizer.adjust(node, operands) : Attributes();
    };
    walk.run();
    if (progress.isCancelled())
        return cancelled();
    if (auto followed = resizer.refusal().and_then([&] { return checkFollowed(surgery, draft, before, after); });
        !followed)
        return followed;
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        const TensorId tensor{index};
        if (after.fact(tensor).shape && !areAlike(after.fact(tensor), before.fact(tensor))
            && model[tensor].weight() == WeightId::None && !change.removedTensors.contains(tensor))
            change.types.try_emplace(tensor, typeIn(after, tensor));
    }
    return resizer.write();
}

} // namespace

Result<void> retype(Surgery& surgery, Progress& progress)
{
    const Model& model = surgery.model;
    GraphChange& change = surgery.change;
    const InferencePtr before = typesOf(model, {}, progress);
    if (!before)
        return cancelled();
    // A new node keeps the type of its operand.
    if (change.newNodes.empty() && (!change.operands.empty() || !change.types.empty() || !change.attributes.empty())) {
        if (auto inferred = inferAgain(surgery, *before, progress); !inferred)
            return inferred;
    }
    std::vector<TensorId> ports(surgery.cuts.begin(), surgery.cuts.end());
    std::ranges::copy_if(surgery.ports.outputs, std::back_inserter(ports),
                         [&](TensorId output) { return !isAmong(model[change.graph].outputs, output); });
    for (const TensorId port : ports) {
        if (before->isInferred(surgery.stored(port)) && before->fact(surgery.stored(port)).shape)
            change.types.try_emplace(port, typeIn(*before, surgery.stored(port)));
        else if (surgery.cuts.contains(port) && !model[port].type().shape)
            change.notes
                << Text::tr("The shape of the new input \"%1\" is not known; give it one.").arg(model.nameOf(port));
    }
    return {};
}

} // namespace tomo::graph
