#include "core/formats/circle/Edits.h"

#include "core/edit/graph/GraphEditor.h"
#include "core/formats/Format.h"
#include "core/formats/circle/Replanning.h"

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
        if (!std::holds_alternative<NodeId>(edit.item))
            return {Text::tr("Only the options of operators and the properties of the model can be changed.")};
        return {};
    }

    Verdict operator()(const edits::SetMetadata&) const { return {}; }
    Verdict operator()(const edits::Convert& edit) const { return judgeConversion(m_model, edit); }
    Verdict operator()(const edits::SetSignatureKey& edit) const { return judgeSignatureKey(m_model, edit); }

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

    Verdict operator()(const edits::Replan& edit) const { return judgeReplan(m_model, edit); }

    Verdict operator()(const edits::StripPlan&) const
    {
        const bool has = m_file.metadata(metadata::plan) || m_file.metadata(metadata::offlinePlan);
        return {has ? QString() : Text::tr("The file stores no plan.")};
    }

private:
    static Verdict unknownItem() { return {Text::tr("The model has no such item.")}; }

    const Model& m_model;
    const CircleFile& m_file;
};

/// An option such as a stride changes the shapes behind its operator.
Result<Rewrite> withOption(const Model& model, NodeId node, const edits::SetAttribute& edit, Progress& progress)
{
    Rewriter out(model);
    const Attribute next{edit.name, edit.value.value_or(Value())};
    return applyEdit(out, edit)
        .and_then([&] { return typesAfter(model, node, next, graphLimitsOf(model), progress); })
        .and_then([&](const GraphChange& change) {
            return change.types.empty() ? Result<void>() : encodeChange(out, change);
        })
        .and_then([&] { return out.finish(); });
}

} // namespace

Verdict judgeCircleEdit(const Model& model, const Edit& edit)
{
    if (!std::holds_alternative<edits::SetWeight>(edit) && CircleFile::of(model).isBroken)
        return {Text::tr("A damaged file cannot be edited in this way.")};
    if (const QString reason = whyNoDimensionNames(edit); !reason.isEmpty())
        return {reason};
    return isGraphEdit(edit) ? judgeGraphEdit(model, edit, graphLimitsOf(model)) : std::visit(EditJudge(model), edit);
}

Result<Rewrite> rewriteCircle(const Model& model, const Edit& edit, Progress& progress)
{
    // Drafts are indexed by the model's ids, which holds only while the file is as it was read.
    if (!CircleFile::of(model).isAsRead())
        return failure(Text::tr("The file has changed on disk. Reload it before editing."));
    if (isGraphEdit(edit)) {
        return graphChangeFor(model, edit, graphLimitsOf(model), progress).and_then([&](const GraphChange& change) {
            Rewriter out(model);
            return encodeChange(out, change).and_then([&] { return out.finish(); });
        });
    }
    if (const auto* option = std::get_if<edits::SetAttribute>(&edit);
        option && std::holds_alternative<NodeId>(option->item))
        return withOption(model, std::get<NodeId>(option->item), *option, progress);
    return std::visit(
        [&]<typename T>(const T& change) -> Result<Rewrite> {
            if constexpr (std::is_same_v<T, edits::SetWeight>) {
                return withWeight(model, change);
            } else if constexpr (std::is_same_v<T, edits::Replan>) {
                return replanned(model, change, progress);
            } else if constexpr (std::is_same_v<T, edits::Convert>) {
                return converted(model, change);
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
