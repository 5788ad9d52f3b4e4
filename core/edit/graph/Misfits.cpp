#include "core/edit/graph/Misfits.h"

#include "core/operators/NodeOrder.h"

#include <algorithm>

namespace tomo::graph {
namespace {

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

/// The shapes of an operand before and after, where both have a rank.
struct Shapes {
    ops::Dims old;
    ops::Dims next;
};

/// Some runtimes take a layer's operands in another sense when their sizes do not fit.
Result<void> checkLayer(Surgery& surgery, NodeId node,
                        const std::function<std::optional<Shapes>(std::string_view)>& shapesOf)
{
    const ops::Binding& binding = *surgery.bindingOf(node);
    const auto input = shapesOf("input");
    if (const auto weights = shapesOf("weights"); binding.kind->name == "dense" && input && weights) {
        const auto perItem = [](const ops::Dims& dims) {
            return ops::product(std::span(dims).subspan(dims.size() > 1 ? 1 : 0));
        };
        const ops::Dim length = weights->next.back();
        const bool isAsFlat = !input->old.back().sameAs(weights->old.back())
            && (perItem(input->next) / length).number() == (perItem(input->old) / weights->old.back()).number();
        if (!input->next.back().sameAs(length) && !isAsFlat)
            return surgery.refusal(node,
                                   Text::tr("Its weights take %1 values, but its input has %2 now.")
                                       .arg(length.text(), perItem(input->next).text()));
    }
    const auto filter = shapesOf("filter");
    if (!input || !filter || binding.fixed("groups") != Value("any"))
        return {};
    // The file does not state the groups, so they follow from the channels. Such formats have the channels last.
    const bool isDepthwise = binding.kind->name == "depthwise_convolution";
    const auto ratio = [&](const ops::Dims& image, const ops::Dims& kernel) {
        return isDepthwise ? kernel.back() / image.back() : image.back() / kernel.back();
    };
    if (ratio(input->next, filter->next).sameAs(ratio(input->old, filter->old))
        || ratio(input->next, filter->next).is(1))
        return {};
    if (!surgery.change.constants.empty() && isDepthwise)
        return {}; // Its filter may be the next to change, and the checks test its multiplier.
    return surgery.refusal(node,
                           Text::tr("Its input has %1 channels, but its filter is made for %2.")
                               .arg(input->next.back().text(), filter->next.back().text()));
}

} // namespace

bool areAlike(const ops::Fact& first, const ops::Fact& second)
{
    const auto sizes = [](const ops::Fact& fact) {
        return fact.shape ? std::optional(ops::sizesOf(*fact.shape)) : std::nullopt;
    };
    return first.element == second.element && sizes(first) == sizes(second);
}

Result<void> checkFit(Surgery& surgery, const Model& draft, const Inference& before, const Inference& after)
{
    const Model& model = surgery.model;
    const std::map<NodeId, Problem> old = violationsIn(before);
    const std::map<NodeId, Problem> next = violationsIn(after);
    // The checks stop a model with an error from being saved, but would let one with a warning pass.
    for (const auto& [node, problem] : next) {
        if (problem.severity != Severity::Error && !old.contains(node))
            return failure(problem.message, "edit-refused");
    }
    if (std::ranges::any_of(next, [](const auto& each) { return each.second.severity == Severity::Error; }))
        return {};
    const auto isAsBefore = [&](const Port& now, const Port& then) {
        return now.tensor == TensorId::None || then.tensor == TensorId::None || !after.fact(now.tensor).shape
            || areAlike(after.fact(now.tensor), before.fact(then.tensor));
    };
    for (const NodeId node : dependencyOrder(draft).nodes) {
        if (draft[node].role() != NodeRole::Operator || !model.has(node)
            || std::ranges::equal(draft[node].inputs(), model[node].inputs(), isAsBefore))
            continue;
        const ops::Binding* binding = surgery.bindingOf(node);
        const bool hasRule = binding && !binding->isGuess && binding->kind->rule;
        for (const Port& result : draft[node].outputs()) {
            if (result.tensor != TensorId::None && before.fact(result.tensor).shape
                && (!hasRule || !after.fact(result.tensor).shape))
                return surgery.refusal(node,
                                       Text::tr("The shape of its result cannot be worked out for the new inputs."));
        }
        if (draft[node].outputs().empty())
            return surgery.refusal(node, Text::tr("Its state cannot follow the new size."));
        const auto shapesOf = [&](std::string_view role) -> std::optional<Shapes> {
            const auto position = surgery.positionOf(node, role);
            if (!position || model[node].inputs()[*position].tensor == TensorId::None)
                return std::nullopt;
            const auto& then = before.fact(model[node].inputs()[*position].tensor).shape;
            const auto& now = after.fact(draft[node].inputs()[*position].tensor).shape;
            return then && now && !then->empty() && !now->empty() ? std::optional(Shapes{*then, *now}) : std::nullopt;
        };
        if (auto fits = hasRule && !surgery.vocabulary.traits().isCompiled ? checkLayer(surgery, node, shapesOf)
                                                                           : Result<void>();
            !fits)
            return fits;
    }
    return {};
}

} // namespace tomo::graph
