#include "core/formats/mindir/Writer.h"

#include "core/formats/cipherblocks/Container.h"

#include "core/edit/graph/GraphEditor.h"
#include "core/formats/Format.h"

namespace tomo::mindir {
namespace {

Verdict refused(const QString& reason)
{
    return {.refusal = reason};
}

/// What MindSpore demands beyond the graph editor's rules; empty if nothing is in the way.
QString whyNoGraphEdit(const Model& model, const Edit& edit)
{
    const auto onlyCalls = [&](NodeId node) {
        return MindirDetails::of(model).callees[indexOf(node)].isComputed && model[node].inputs().size() == 1;
    };
    if (const auto* bypass = std::get_if<edits::BypassNode>(&edit);
        bypass && (onlyCalls(bypass->node) || std::ranges::any_of(bypass->others, onlyCalls)))
        return Text::tr("The node has no input that its users could read instead.");
    for (const edits::SetInputShape& resize : inputShapesIn(edit)) {
        if (wire::payloadAt(messageOf(model, resize.tensor), ValueInfoField::Tensor).isNull())
            return Text::tr("Only a tensor that is an input of the main graph has a shape that can be changed.");
    }
    const auto* insert = std::get_if<edits::InsertNode>(&edit);
    const auto isLoad = [&](NodeId user) {
        return model[user].type() == u"Load" && model[user].inputs()[0].tensor == insert->after;
    };
    if (insert && std::ranges::any_of(model[insert->after].consumers(), isLoad))
        return Text::tr("A Load must read its parameter directly. Insert the node after the Load.");
    return whyNoDimensionNames(edit);
}

/// Says whether each kind of edit is sound. An id that is still blank does not count against it.
struct Judge {
    template <typename Other>
    Verdict operator()(const Other&) const
    {
        if constexpr (requires(Patch& patch, Other edit) { write(patch, edit); })
            return {};
        else if constexpr (std::is_same_v<Other, edits::SetOrigins> || std::is_same_v<Other, edits::StripOrigins>)
            return refused(Text::tr("MindIR has no table of origins; they are read from the nodes' scopes."));
        else
            return refused(Text::tr("A MindIR file has no partitions, kernels or plan, and is not a package."));
    }

    Verdict operator()(const edits::Rename& edit) const
    {
        if (!model.has(edit.item))
            return {};
        const auto* weight = std::get_if<WeightId>(&edit.item);
        const auto* named = std::get_if<TensorId>(&edit.item);
        if (!weight && !named) {
            const bool hasName = edit.item == Item() || std::holds_alternative<NodeId>(edit.item)
                || std::holds_alternative<GraphId>(edit.item);
            return hasName ? Verdict() : refused(Text::tr("This has no name that could be changed."));
        }
        const TensorId tensor = weight ? model[*weight].tensor() : *named;
        if (tensor == TensorId::None)
            return refused(Text::tr("This weight is part of a hash table, and takes its name from that."));
        if (model[tensor].bytes().isNull() && !details.functionValues.contains(tensor))
            return refused(Text::tr("\"%1\" is not defined in any file that could be read.").arg(model[tensor].name()));
        if (model[tensor].weight() != WeightId::None && !model[model[tensor].weight()].literal())
            return {.caution = Text::tr("Checkpoints, and models that share this weight, find it by its name.")};
        return {};
    }

    Verdict operator()(const edits::SetAttribute& edit) const
    {
        if (edit.item == Item() || std::holds_alternative<NodeId>(edit.item)
            || std::holds_alternative<GraphId>(edit.item))
            return {};
        return refused(Text::tr("In MindIR only nodes, graphs and the model have attributes that can be changed."));
    }

    Verdict operator()(const edits::SetWeight& edit) const
    {
        return model.has(edit.weight) && model[edit.weight].data().isNull() ? refused(model[edit.weight].opaqueReason())
                                                                            : Verdict();
    }

    Verdict operator()(const edits::Repair& edit) const
    {
        const bool canMend = std::ranges::any_of(model.problems, [&](const Problem& problem) {
            return problem.repairable && (edit.code.isEmpty() || edit.code == problem.code);
        });
        return canMend ? Verdict() : refused(Text::tr("There is no such problem that can be repaired."));
    }

    Verdict operator()(const edits::Encrypt&) const { return {}; }
    Verdict operator()(const edits::Decrypt&) const { return refused(Text::tr("The model is not encrypted.")); }

    Verdict operator()(const edits::Split&) const
    {
        if (details.storage != Storage::Inline)
            return refused(Text::tr("The model is split already."));
        if (std::ranges::none_of(model.weights, [](const Weight& weight) { return canLieOutside(weight); }))
            return refused(Text::tr("The model has no parameters that could move into a data file."));
        if (wire::find(model.files[0].bytes, ModelField::LittleEndian))
            return {};
        return {.caution = Text::tr("The split model needs MindSpore 1.6 or later.")};
    }

    Verdict operator()(const edits::Join&) const
    {
        if (details.storage == Storage::Inline)
            return refused(Text::tr("The model is one file already."));
        return model.isDamaged() ? refused(Text::tr("The model has errors, and joining it could lose data."))
                                 : Verdict();
    }

    const Model& model;
    const MindirDetails& details;
};

bool refersToModel(const Model& model, const Edit& edit)
{
    return std::visit(
        [&](const auto& given) {
            bool valid = true;
            if constexpr (requires { given.item; })
                valid = valid && model.has(given.item);
            if constexpr (requires { given.weight; })
                valid = valid && model.has(given.weight);
            return valid;
        },
        edit);
}

} // namespace

Verdict judge(const Model& model, const Edit& edit)
{
    const MindirDetails& details = MindirDetails::of(model);
    const bool leavesMessagesAlone = std::holds_alternative<edits::SetWeight>(edit)
        || std::holds_alternative<edits::Repair>(edit) || std::holds_alternative<edits::Encrypt>(edit)
        || std::holds_alternative<edits::Relocate>(edit);
    if (movesDataFiles(edit) && (details.storage != Storage::ExternalData || !details.isIntact))
        return refused(Text::tr("This model finds its weights by its file name."));
    Verdict verdict =
        isGraphEdit(edit) ? judgeGraphEdit(model, edit, graphLimitsOf(model)) : std::visit(Judge{model, details}, edit);
    if (verdict.refusal.isEmpty())
        verdict.refusal = whyNoGraphEdit(model, edit);
    if (verdict.refusal.isEmpty() && !details.isIntact && !leavesMessagesAlone)
        return refused(Text::tr("Part of the file cannot be read, so what refers to the edited part is not known."));
    return verdict;
}

Result<Rewrite> rewrite(const Model& model, const Edit& edit, Progress& progress)
{
    if (!refersToModel(model, edit))
        return failure(Text::tr("The edit refers to something that is not in the model."));
    if (const auto* encrypt = std::get_if<edits::Encrypt>(&edit))
        return encrypted::sealModel(model, *encrypt, {}, progress);
    Patch patch(model);
    if (isGraphEdit(edit)) {
        return graphChangeFor(model, edit, graphLimitsOf(model), progress)
            .and_then([&](const GraphChange& change) { return encodeChange(patch, change); })
            .and_then([&] { return patch.finish(); });
    }
    const auto writeGiven = [&](const auto& given) -> Result<void> {
        if constexpr (requires { write(patch, given); })
            return write(patch, given);
        else
            return failure(judge(model, edit).refusal);
    };
    return std::visit(writeGiven, edit).and_then([&] { return patch.finish(); });
}

Result<Rewrite> rewriteTogether(const Model& model, std::span<const Edit> run)
{
    Patch patch(model);
    return renamesIn(run).and_then([&](const auto& all) { return writeRenames(patch, all); }).and_then([&] {
        return patch.finish();
    });
}

} // namespace tomo::mindir
