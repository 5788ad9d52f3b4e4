// What can be refused without a pass over the graph.

#include "core/edit/graph/GraphEditor.h"
#include "core/edit/graph/Surgery.h"

#include <algorithm>

namespace tomo {
namespace {

using graph::isAmong;

/// Each answer is a refusal, or empty.
struct GraphJudge {
    QString operator()(const edits::RemoveNode& edit) const
    {
        if (!knows(edit.node))
            return unknown();
        const Node& node = model[edit.node];
        if (node.role() == NodeRole::Input || node.role() == NodeRole::Output)
            return Text::tr("Only an operator or a constant can be removed.");
        for (const Port& port : node.outputs()) {
            if (port.tensor == TensorId::None || !isRead(port.tensor))
                continue;
            if (!model[port.tensor].literalText().isEmpty())
                return Text::tr("This constant is still in use, and is no tensor that could become an input.");
            if (const QString reason = first({whyNoData(port.tensor), whyFixed(node.graph())}); !reason.isEmpty())
                return reason;
        }
        return whyClosed(node.graph());
    }

    QString operator()(const edits::BypassNode& edit) const
    {
        if (!knows(edit.node))
            return unknown();
        const Node& node = model[edit.node];
        const auto isUsed = [&](const Port& port) {
            return port.tensor != TensorId::None
                && (!model[port.tensor].consumers().empty() || isAmong(model[node.graph()].outputs, port.tensor));
        };
        if (node.role() == NodeRole::Input || node.role() == NodeRole::Output || node.inputs().empty()
            || node.outputs().empty() || !knows(node.inputs()[0].tensor) || !knows(node.outputs()[0].tensor)
            || std::ranges::any_of(node.outputs().subspan(1), isUsed))
            return Text::tr("Only an operator with an input and one result in use can be bypassed.");
        return first({whyClosed(node.graph()), whyUnfit(edit.node, node.outputs()[0].tensor, node.inputs()[0].tensor)});
    }

    QString operator()(const edits::InsertNode& edit) const
    {
        if (!knows(edit.after))
            return unknown();
        const Tensor& tensor = model[edit.after];
        if (tensor.isState() || tensor.type().otherElement == u"resource")
            return Text::tr("No operator can be inserted after a variable.");
        return first({whyClosed(tensor.graph()), whyNoData(edit.after)});
    }

    QString operator()(const edits::Rewire& edit) const
    {
        if (!knows(edit.node) || edit.input >= model[edit.node].inputs().size()
            || model[edit.node].role() == NodeRole::Input)
            return Text::tr("The operator has no such input.");
        const Node& node = model[edit.node];
        if (edit.tensor == TensorId::None)
            return whyClosed(node.graph());
        if (!knows(edit.tensor))
            return unknown();
        const bool isShared = isFunction(edit.tensor)
            || (limits.sharesConstants && model[edit.tensor].graph() == GraphId{0} && !model[node.graph()].nested
                && graph::isConstant(model, edit.tensor));
        if (model[edit.tensor].graph() != node.graph() && !isShared)
            return Text::tr("\"%1\" is not defined where this node could read it.").arg(model.nameOf(edit.tensor));
        return first({whyClosed(node.graph()), whyNoValue(edit.tensor),
                      whyUnfit(edit.node, node.inputs()[edit.input].tensor, edit.tensor)});
    }

    QString operator()(const edits::ExposeOutput& edit) const
    {
        if (!knows(edit.tensor))
            return unknown();
        const GraphId graph = model[edit.tensor].graph();
        if (isAmong(model[graph].outputs, edit.tensor))
            return Text::tr("\"%1\" is an output already.").arg(model.nameOf(edit.tensor));
        return first({whyFixed(graph), whyNoData(edit.tensor)});
    }

    QString operator()(const edits::SetInputShape& edit) const
    {
        if (!knows(edit.tensor))
            return unknown();
        if (!isInput(edit.tensor) || model[edit.tensor].weight() != WeightId::None)
            return Text::tr("\"%1\" is not an input of its graph.").arg(model.nameOf(edit.tensor));
        return whyFixed(model[edit.tensor].graph());
    }

    QString operator()(const edits::DropUnused&) const { return model.graphs.empty() ? unknown() : QString(); }

    QString operator()(const edits::Extract& edit) const
    {
        std::vector<TensorId> all = edit.inputs;
        all.insert(all.end(), edit.outputs.begin(), edit.outputs.end());
        for (const TensorId tensor : all) {
            if (!knows(tensor))
                return unknown();
            if (model[tensor].graph() != model[all[0]].graph())
                return Text::tr("The tensors of one part must be in one graph.");
            if (model[tensor].graph() != GraphId{0} && !limits.extractsSubgraphs)
                return onlyMain();
            if (const QString reason = whyNoData(tensor); !reason.isEmpty())
                return reason;
        }
        return {};
    }

    static QString unknown() { return Text::tr("The model has no such item."); }
    static QString onlyMain() { return Text::tr("Only the main graph can be restructured in this way."); }
    static QString first(QStringList reasons)
    {
        reasons.removeAll(QString());
        return reasons.value(0);
    }

    template <typename Id>
    bool knows(Id id) const
    {
        return model.has(id) && model.has(model[id].graph());
    }
    bool isInput(TensorId tensor) const { return isAmong(model[model[tensor].graph()].inputs, tensor); }
    bool isFunction(TensorId tensor) const { return limits.functionIn && limits.functionIn(tensor) != GraphId::None; }
    bool isRead(TensorId tensor) const { return graph::isRead(model, limits, tensor); }

    QString whyClosed(GraphId graph) const
    {
        return graph == GraphId{0} || limits.editsSubgraphs ? QString() : onlyMain();
    }

    /// Why the inputs and outputs of a graph cannot change.
    QString whyFixed(GraphId graph) const
    {
        if (graph == GraphId{0} || std::ranges::count(limits.entries, graph) != 0)
            return {};
        return Text::tr("The inputs and outputs of a subgraph or a function are fixed by its callers.");
    }

    QString whyNoValue(TensorId id) const
    {
        const Tensor& tensor = model[id];
        const bool hasValue = tensor.producer() != NodeId::None || graph::isConstant(model, id) || tensor.isState()
            || isFunction(id) || isInput(id);
        return hasValue && !tensor.isUnresolved() ? QString()
                                                  : Text::tr("Nothing gives \"%1\" a value.").arg(model.nameOf(id));
    }

    QString whyNoData(TensorId tensor) const
    {
        if (model[tensor].isOrdering() || isFunction(tensor) || model[tensor].type().otherElement == u"resource")
            return Text::tr("\"%1\" carries no data.").arg(model.nameOf(tensor));
        return whyNoValue(tensor);
    }

    /// Why `next` cannot take the place of `old`.
    QString whyUnfit(NodeId node, TensorId old, TensorId next) const
    {
        if (old == TensorId::None || model[old].isUnresolved() || model[node].role() == NodeRole::Ordering)
            return {};
        if (model[old].isOrdering() != model[next].isOrdering())
            return Text::tr("An input that only orders nodes cannot be exchanged with one that carries data.");
        const TensorType& from = model[old].type();
        const TensorType& to = model[next].type();
        const auto isStated = [](const TensorType& type) {
            return type.element != ElementType::Unknown || type.otherElement == u"resource";
        };
        if (!isStated(from) || !isStated(to) || from.element == to.element)
            return {};
        return Text::tr("%1: The element types differ. \"%2\" (%3) would take the place of \"%4\" (%5).")
            .arg(graph::operatorText(model, node), model.nameOf(next), to.text(), model.nameOf(old), from.text());
    }

    const Model& model;
    const GraphLimits& limits;
};

} // namespace

bool isGraphEdit(const Edit& edit)
{
    return std::visit([]<typename T>(const T&) { return std::is_invocable_v<GraphJudge, T>; }, edit);
}

Verdict judgeGraphEdit(const Model& model, const Edit& edit, const GraphLimits& limits)
{
    const auto judge = [&]<typename T>(const T& given) {
        if constexpr (std::is_invocable_v<GraphJudge, T>)
            return GraphJudge{model, limits}(given);
        else
            return GraphJudge::unknown();
    };
    return {.refusal = std::visit(judge, edit)};
}

} // namespace tomo
