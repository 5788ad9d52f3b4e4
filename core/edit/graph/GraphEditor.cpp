#include "core/edit/graph/GraphEditor.h"

#include "core/edit/graph/Liveness.h"
#include "core/edit/graph/Operations.h"
#include "core/edit/graph/Requantizing.h"
#include "core/edit/graph/Retyping.h"

namespace tomo::graph {
namespace {

GraphId editedGraph(const Model& model, const Edit& edit)
{
    return std::visit(
        [&](const auto& given) {
            TensorId tensor = TensorId::None;
            // clang-format off
            if constexpr (requires { given.node; }) return model[given.node].graph();
            else if constexpr (requires { given.after; }) tensor = given.after;
            else if constexpr (requires { given.tensor; }) tensor = given.tensor;
            else if constexpr (requires { given.weight; }) tensor = model[given.weight].tensor();
            else if constexpr (requires { given.shapes; }) tensor = given.shapes.empty() ? tensor : given.shapes[0].tensor;
            else if constexpr (requires { given.outputs; }) tensor = !given.outputs.empty() ? given.outputs[0] : given.inputs.empty() ? tensor : given.inputs[0];
            // clang-format on
            return tensor == TensorId::None ? GraphId{0} : model[tensor].graph();
        },
        edit);
}

/// All that follows from the new wiring.
Result<void> settle(Surgery& surgery, Progress& progress)
{
    GraphChange& change = surgery.change;
    removeDead(surgery);
    const std::size_t addedCount = change.newTensors.size();
    auto done = retype(surgery, progress).and_then([&] { return finishNewResults(surgery); }).and_then([&] {
        return requantize(surgery);
    });
    if (!done)
        return done;
    if (change.newTensors.size() > addedCount)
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
