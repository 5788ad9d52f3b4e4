// What can be refused without a pass over the graph.

#include "core/edit/graph/Constants.h"
#include "core/edit/graph/GraphEditor.h"
#include "core/edit/graph/Operations.h"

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
        if (const QString reason = whyNotOthers(edit); !reason.isEmpty())
            return reason;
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
        if (const QString reason = whyNotOthers(edit); !reason.isEmpty())
            return reason;
        const Node& node = model[edit.node];
        const std::size_t passed = graph::passedOperand(model, edit.node);
        const auto isUsed = [&](const Port& port) {
            return port.tensor != TensorId::None
                && (!model[port.tensor].consumers().empty() || isAmong(model[node.graph()].outputs, port.tensor));
        };
        if (node.role() == NodeRole::Input || node.role() == NodeRole::Output || node.inputs().empty()
            || node.outputs().empty() || !knows(node.inputs()[passed].tensor) || !knows(node.outputs()[0].tensor)
            || std::ranges::any_of(node.outputs().subspan(1), isUsed))
            return Text::tr("Only an operator with an input and one result in use can be bypassed.");
        return first(
            {whyClosed(node.graph()), whyUnfit(edit.node, node.outputs()[0].tensor, node.inputs()[passed].tensor)});
    }

    QString operator()(const edits::InsertNode& edit) const
    {
        if (!knows(edit.after))
            return unknown();
        const Tensor& tensor = model[edit.after];
        if (tensor.isState() || tensor.type().otherElement == u"resource")
            return Text::tr("No operator can be inserted after a variable.");
        const bool isPlain = edit.attributes.empty() && edit.operands.size() <= 1
            && std::ranges::all_of(edit.operands, [&](const auto& operand) { return operand.tensor == edit.after; });
        if (!isPlain && !limits.addsAnyOperator)
            return Text::tr("In this format, a new operator has one input and no attributes.");
        return first({whyClosed(tensor.graph()), whyNoData(edit.after), whyNoOperator(edit, tensor.graph())});
    }

    QString operator()(const edits::ReplaceNode& edit) const
    {
        if (!knows(edit.node))
            return unknown();
        if (!limits.addsAnyOperator)
            return Text::tr("In this format, an operator cannot be replaced.");
        const Node& node = model[edit.node];
        if (node.role() != NodeRole::Operator || node.outputs().empty() || !knows(node.outputs()[0].tensor))
            return Text::tr("Only an operator with a result can be replaced.");
        return first({whyClosed(node.graph()), whyNoData(node.outputs()[0].tensor), whyNoOperator(edit, node.graph())});
    }

    QString operator()(const edits::ReplaceWeight& edit) const
    {
        if (!model.has(edit.weight) || !knows(model[edit.weight].tensor()))
            return unknown();
        if (!limits.writesConstants)
            return Text::tr("In this format, a weight keeps its shape and its scales.");
        const TensorId tensor = model[edit.weight].tensor();
        return first({whyClosed(model[tensor].graph()), whyCoded(tensor)});
    }

    QString operator()(const edits::SetQuantization& edit) const
    {
        if (!knows(edit.tensor))
            return unknown();
        const Tensor& tensor = model[edit.tensor];
        if (!limits.writesQuantization)
            return scalesAreFixed();
        if (!tensor.quantization() || tensor.quantization()->scales.empty())
            return Text::tr("\"%1\" has no scale.").arg(model.nameOf(edit.tensor));
        if (tensor.isState())
            return Text::tr("The scale of a variable cannot be changed.");
        const bool isRecoded = tensor.weight() != WeightId::None && !edit.keepsCodes;
        return first({whyFixed(tensor.graph()), isRecoded ? whyCoded(edit.tensor) : QString()});
    }

    QString operator()(const edits::SetPortType& edit) const
    {
        if (!knows(edit.tensor))
            return unknown();
        if (!limits.writesQuantization)
            return scalesAreFixed();
        const GraphId graph = model[edit.tensor].graph();
        if (isInput(edit.tensor) == isAmong(model[graph].outputs, edit.tensor))
            return Text::tr("Only the type of an input or of an output can be changed.");
        return whyFixed(graph);
    }

    QString operator()(const edits::SetInterface& edit) const
    {
        if (const QString reason = whyApart(edit.inputs, edit.outputs); !reason.isEmpty() || model.graphs.empty())
            return first({reason, unknown()});
        QStringList reasons;
        for (const TensorId input : edit.inputs)
            reasons << (isInput(input) ? whyFixed(model[input].graph()) : notAnInput(input));
        for (const TensorId output : edit.outputs)
            reasons << whyFixed(model[output].graph()) << whyNoData(output);
        return first(reasons);
    }

    QString operator()(const edits::SetInputShapes& edit) const
    {
        std::vector<TensorId> inputs;
        QStringList reasons{model.graphs.empty() ? unknown() : QString()};
        for (const edits::SetInputShape& each : edit.shapes) {
            inputs.push_back(each.tensor);
            reasons << (*this)(each);
        }
        return first(reasons << whyApart(inputs, {}));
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
        return first({whyUnseen(edit.tensor, node.graph()), whyClosed(node.graph()), whyNoValue(edit.tensor),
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
            return notAnInput(edit.tensor);
        return whyFixed(model[edit.tensor].graph());
    }

    QString operator()(const edits::DropUnused&) const { return model.graphs.empty() ? unknown() : QString(); }

    QString operator()(const edits::Extract& edit) const
    {
        if (const QString reason = whyApart(edit.inputs, edit.outputs); !reason.isEmpty())
            return reason;
        QStringList reasons;
        for (const auto* tensors : {&edit.inputs, &edit.outputs}) {
            for (const TensorId tensor : *tensors)
                reasons << (model[tensor].graph() == GraphId{0} || limits.extractsSubgraphs ? whyNoData(tensor)
                                                                                            : onlyMain());
        }
        return first(reasons);
    }

    static QString scalesAreFixed() { return Text::tr("In this format, the scales of tensors cannot be changed."); }
    static QString unknown() { return Text::tr("The model has no such item."); }
    static QString inOneGraph() { return Text::tr("All that one edit names must be in one graph."); }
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

    QString notAnInput(TensorId tensor) const
    {
        return Text::tr("\"%1\" is not an input of its graph.").arg(model.nameOf(tensor));
    }

    QString whyApart(std::vector<TensorId> tensors, const std::vector<TensorId>& more) const
    {
        tensors.insert(tensors.end(), more.begin(), more.end());
        for (const TensorId tensor : tensors) {
            if (!knows(tensor))
                return unknown();
            if (model[tensor].graph() != model[tensors[0]].graph())
                return inOneGraph();
        }
        return {};
    }

    template <typename NodeEdit>
    QString whyNotOthers(const NodeEdit& edit) const
    {
        for (const NodeId other : edit.others) {
            if (const QString reason = (*this)(NodeEdit{other}); !reason.isEmpty())
                return reason;
            if (model[other].graph() != model[edit.node].graph())
                return inOneGraph();
        }
        return {};
    }

    template <typename OperatorEdit>
    QString whyNoOperator(const OperatorEdit& edit, GraphId graph) const
    {
        if (const auto type = edit.type.isEmpty() ? QString() : graph::addableType(model, limits, edit.type); !type)
            return type.error().message;
        QStringList reasons;
        for (const edits::Operand& operand : edit.operands) {
            if (operand.tensor != TensorId::None)
                reasons << (knows(operand.tensor) ? first({whyUnseen(operand.tensor, graph), whyNoData(operand.tensor)})
                                                  : unknown());
        }
        return first(reasons);
    }

    QString whyUnseen(TensorId tensor, GraphId graph) const
    {
        const bool isShared = isFunction(tensor)
            || (limits.sharesConstants && model[tensor].graph() == GraphId{0} && !model[graph].nested
                && graph::isConstant(model, tensor));
        if (model[tensor].graph() == graph || isShared)
            return {};
        return Text::tr("\"%1\" is not defined where this node could read it.").arg(model.nameOf(tensor));
    }

    /// Why a weight cannot be written anew from its real values.
    QString whyCoded(TensorId id) const
    {
        const Tensor& tensor = model[id];
        const Quantization* quantization = tensor.quantization().get();
        if (quantization && !limits.writesQuantization)
            return scalesAreFixed();
        if (graph::Surgery(model, limits, tensor.graph()).dataOf(id).isNull()
            || !graph::isPlainNumber(tensor.type().element) || (quantization && quantization->scales.empty()))
            return Text::tr("\"%1\" is sparse, packed or not numeric, so only its stored values can be changed.")
                .arg(model.nameOf(id));
        return {};
    }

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

std::span<const edits::SetInputShape> inputShapesIn(const Edit& edit)
{
    if (const auto* several = std::get_if<edits::SetInputShapes>(&edit))
        return several->shapes;
    const auto* one = std::get_if<edits::SetInputShape>(&edit);
    return {one, one ? 1U : 0U};
}

QString whyNoDimensionNames(const Edit& edit)
{
    for (const edits::SetInputShape& each : inputShapesIn(edit)) {
        if (!each.dimensionNames.join("").isEmpty())
            return Text::tr("In this format, dimensions have no names. Write -1 for one that is unknown.");
    }
    return {};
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
