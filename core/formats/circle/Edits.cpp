#include "core/formats/circle/Edits.h"

#include "core/formats/Format.h"

#include <QRegularExpression>
#include <QSet>

namespace tomo::circle {
namespace {

class EditJudge {
public:
    explicit EditJudge(const Model& model)
        : m_model(model)
        , m_file(CircleFile::of(model))
    {
    }

    template <typename Other>
    Verdict operator()(const Other&) const
    {
        return {Text::tr("Circle and TFLite files have no partitions, kernels, encryption or split form, and nothing "
                         "in them can be repaired automatically.")};
    }

    Verdict operator()(const edits::Rename& edit) const
    {
        const auto* node = std::get_if<NodeId>(&edit.item);
        if (!m_model.has(edit.item))
            return unknownItem();
        if (node && (m_model[*node].outputs().empty() || m_model[*node].outputs()[0].tensor == TensorId::None))
            return {Text::tr("An operator goes by the name of its first result, and this one has none.")};
        if (node || std::holds_alternative<TensorId>(edit.item) || std::holds_alternative<WeightId>(edit.item)
            || std::holds_alternative<GraphId>(edit.item))
            return {};
        return {Text::tr("Only operators, tensors and subgraphs have names here. The model has a description, which "
                         "is one of its properties.")};
    }

    Verdict operator()(const edits::SetAttribute& edit) const
    {
        if (!m_model.has(edit.item))
            return unknownItem();
        if (std::holds_alternative<std::monostate>(edit.item))
            return {};
        const auto* node = std::get_if<NodeId>(&edit.item);
        if (!node)
            return {Text::tr("Only the options of operators and the properties of the model can be changed.")};
        static const QRegularExpression shaping(
            "stride|padding|dilation|filter_|axis|dims|shape|mask|multiplier|block_size");
        return {.caution = edit.name.contains(shaping) ? staleShapes() : QString()};
    }

    Verdict operator()(const edits::SetMetadata&) const { return {}; }

    Verdict operator()(const edits::Relocate& edit) const
    {
        return edit.dataFiles.empty() ? (*this)(edits::Split()) : Verdict();
    }

    Verdict operator()(const edits::SetWeight& edit) const
    {
        if (!m_model.has(edit.weight))
            return unknownItem();
        return {m_model[edit.weight].data().isNull() ? m_model[edit.weight].opaqueReason() : QString()};
    }

    Verdict operator()(const edits::RemoveNode& edit) const
    {
        return m_model.has(edit.node) ? interfaceChange(m_model[edit.node].graph()) : unknownItem();
    }

    Verdict operator()(const edits::BypassNode& edit) const
    {
        if (!m_model.has(edit.node))
            return unknownItem();
        const Node& node = m_model[edit.node];
        if (node.inputs().empty() || node.outputs().size() != 1 || !m_model.has(node.inputs()[0].tensor)
            || !m_model.has(node.outputs()[0].tensor))
            return {Text::tr("Only an operator with an input and exactly one result can be bypassed.")};
        return substitution(node.outputs()[0].tensor, node.inputs()[0].tensor);
    }

    Verdict operator()(const edits::InsertNode& edit) const
    {
        if (!m_model.has(edit.after))
            return unknownItem();
        if (m_model[edit.after].isState() || m_model[edit.after].type().element == ElementType::Unknown)
            return {Text::tr("No operator can be inserted after a variable, or after a tensor that holds no numbers.")};
        return hasValue(edit.after) ? Verdict() : noValue(edit.after);
    }

    Verdict operator()(const edits::Rewire& edit) const
    {
        if (!m_model.has(edit.node) || edit.input >= m_model[edit.node].inputs().size())
            return {Text::tr("The operator has no such input.")};
        if (edit.tensor == TensorId::None)
            return {};
        if (!m_model.has(edit.tensor) || m_model[edit.tensor].graph() != m_model[edit.node].graph())
            return otherGraph();
        if (!hasValue(edit.tensor))
            return noValue(edit.tensor);
        const TensorId old = m_model[edit.node].inputs()[edit.input].tensor;
        return old == TensorId::None ? Verdict() : substitution(old, edit.tensor);
    }

    Verdict operator()(const edits::ExposeOutput& edit) const
    {
        if (!m_model.has(edit.tensor))
            return unknownItem();
        const GraphId graph = m_model[edit.tensor].graph();
        if (std::ranges::count(m_model[graph].outputs, edit.tensor) != 0)
            return {Text::tr("\"%1\" is an output already.").arg(m_model.nameOf(edit.tensor))};
        return hasValue(edit.tensor) ? interfaceChange(graph) : noValue(edit.tensor);
    }

    Verdict operator()(const edits::SetInputShape& edit) const
    {
        if (!m_model.has(edit.tensor))
            return unknownItem();
        if (!isInput(edit.tensor) || m_model[edit.tensor].weight() != WeightId::None)
            return {Text::tr("\"%1\" is not an input of its graph.").arg(m_model.nameOf(edit.tensor))};
        return {interfaceChange(m_model[edit.tensor].graph()).refusal, staleShapes()};
    }

    Verdict operator()(const edits::DropUnused&) const { return {}; }

    Verdict operator()(const edits::Extract& edit) const
    {
        std::set<GraphId> graphs;
        for (const auto* list : {&edit.inputs, &edit.outputs}) {
            for (const TensorId tensor : *list) {
                if (!m_model.has(tensor))
                    return unknownItem();
                graphs.insert(m_model[tensor].graph());
            }
        }
        return graphs.size() > 1 ? otherGraph() : Verdict();
    }

    Verdict operator()(const edits::SetOrigins& edit) const
    {
        if (m_file.dialect != Dialect::Circle || !m_model.has(edit.node) || m_model[edit.node].graph() != GraphId{0})
            return {Text::tr("Origins are stored only for the operators of a Circle file's main graph.")};
        return {};
    }

    Verdict operator()(const edits::SetPlanOffsets& edit) const
    {
        if (!m_model.has(edit.node) || m_model[edit.node].graph() != GraphId{0})
            return {Text::tr("The plan has no entry for this operator.")};
        return (*this)(edits::StripPlan());
    }

    Verdict operator()(const edits::StripOrigins&) const
    {
        const bool has = m_file.metadata(metadata::sources) || m_file.metadata(metadata::origins);
        return {has ? QString() : Text::tr("The file has no origin tables.")};
    }

    Verdict operator()(const edits::StripPlan&) const
    {
        const bool has = m_file.metadata(metadata::plan) || m_file.metadata(metadata::offlinePlan);
        return {has ? QString() : Text::tr("The file stores no plan.")};
    }

private:
    static Verdict unknownItem() { return {Text::tr("The model has no such item.")}; }
    static Verdict otherGraph() { return {Text::tr("The tensors and operators of one edit must be in one subgraph.")}; }
    static QString staleShapes()
    {
        return Text::tr("The stored shapes of later tensors are not computed again. The TFLite interpreter and ONE's "
                        "tools do that on loading; micro runtimes do not.");
    }
    Verdict noValue(TensorId tensor) const
    {
        return {Text::tr("Nothing gives \"%1\" a value.").arg(m_model.nameOf(tensor))};
    }

    bool isInput(TensorId tensor) const
    {
        return std::ranges::count(m_model[m_model[tensor].graph()].inputs, tensor) != 0;
    }
    bool hasValue(TensorId id) const
    {
        const Tensor& tensor = m_model[id];
        return tensor.producer() != NodeId::None || tensor.weight() != WeightId::None || tensor.isState()
            || isInput(id);
    }

    Verdict interfaceChange(GraphId graph) const
    {
        const auto calls = [&](const Node& node) { return std::ranges::count(node.subgraphs(), graph) != 0; };
        if (std::ranges::any_of(m_model.nodes, calls))
            return {Text::tr("An operator calls this subgraph, so its inputs and outputs must stay as they are.")};
        return {};
    }

    Verdict substitution(TensorId oldId, TensorId newId) const
    {
        const Tensor& old = m_model[oldId];
        const Tensor& next = m_model[newId];
        const QString difference =
            Text::tr("\"%1\" (%2) would take the place of \"%3\" (%4).")
                .arg(m_model.nameOf(newId), next.type().text(), m_model.nameOf(oldId), old.type().text());
        if (old.type().elementName() != next.type().elementName())
            return {Text::tr("The element types differ. %1").arg(difference)};
        if (old.type().shape != next.type().shape)
            return {.caution = difference + ' ' + staleShapes()};
        if (old.quantization() && next.quantization() ? *old.quantization() != *next.quantization()
                                                      : old.quantization() != next.quantization())
            return {.caution =
                        Text::tr("The quantization differs, and biases are not scaled to match. %1").arg(difference)};
        return {};
    }

    const Model& m_model;
    const CircleFile& m_file;
};

} // namespace

Verdict judgeCircleEdit(const Model& model, const Edit& edit)
{
    if (!std::holds_alternative<edits::SetWeight>(edit) && CircleFile::of(model).isBroken)
        return {Text::tr("A damaged file cannot be edited in this way.")};
    return std::visit(EditJudge(model), edit);
}

Result<Rewrite> rewriteCircle(const Model& model, const Edit& edit)
{
    // Drafts are indexed by the model's ids, which holds only while the file is as it was read.
    if (!CircleFile::of(model).isAsRead())
        return failure(Text::tr("The file has changed on disk. Reload it before editing."));
    return std::visit(
        [&]<typename T>(const T& change) -> Result<Rewrite> {
            if constexpr (std::is_same_v<T, edits::SetWeight>) {
                return withWeight(model, change);
            } else if constexpr (requires(Rewriter out) { applyEdit(out, change); }) {
                Rewriter out(model);
                return applyEdit(out, change).and_then([&] { return out.finish(); });
            } else {
                return failure(judgeCircleEdit(model, edit).refusal);
            }
        },
        edit);
}

Result<Rewrite> rewriteCircleTogether(const Model& model, std::span<const Edit> run)
{
    if (!CircleFile::of(model).isAsRead())
        return editsCollide();
    Rewriter out(model);
    QSet<QString> given;
    for (const Edit& edit : run) {
        const auto* rename = std::get_if<edits::Rename>(&edit);
        if (!rename || given.contains(rename->name))
            return editsCollide();
        given.insert(rename->name);
        if (const auto done = applyEdit(out, *rename); !done)
            return failure(done.error());
    }
    return out.finish();
}

} // namespace tomo::circle
