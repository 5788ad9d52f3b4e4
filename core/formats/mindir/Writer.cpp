#include "core/formats/mindir/Writer.h"

#include "core/formats/cipherblocks/Container.h"

#include "core/formats/Format.h"

namespace tomo::mindir {
namespace {

Verdict refused(const QString& reason)
{
    return {.refusal = reason};
}

bool isInMainGraph(const Model& model, TensorId tensor)
{
    return indexOf(model[tensor].graph()) == 0;
}

/// Why a tensor cannot become an input or an output of the model; empty if it can.
QString whyNoPort(const Model& model, TensorId id)
{
    const Tensor& tensor = model[id];
    if (!isInMainGraph(model, id))
        return Text::tr("\"%1\" belongs to a function, whose inputs and output are fixed by its callers.")
            .arg(tensor.name());
    if (tensor.isOrdering() || tensor.isUnresolved() || MindirDetails::of(model).functionValues.contains(id))
        return Text::tr("\"%1\" carries no data.").arg(tensor.name());
    return {};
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

    Verdict operator()(const edits::RemoveNode& edit) const
    {
        if (!model.has(edit.node) || model[edit.node].outputs().empty())
            return {};
        const TensorId result = model[edit.node].outputs()[0].tensor;
        if (!isNeeded(model, result))
            return {};
        if (!model[result].literalText().isEmpty())
            return refused(Text::tr("This constant is still in use, and is no tensor that could become an input."));
        return refused(whyNoPort(model, result));
    }

    Verdict operator()(const edits::BypassNode& edit) const
    {
        if (!model.has(edit.node))
            return {};
        const Node& node = model[edit.node];
        if (node.outputs().empty()
            || node.inputs().size() <= (details.callees[indexOf(edit.node)].isComputed ? 1U : 0U))
            return refused(Text::tr("The node has no input that its users could read instead."));
        return retypeCaution(node.outputs()[0].tensor, node.inputs()[0].tensor);
    }

    Verdict operator()(const edits::InsertNode& edit) const
    {
        if (!model.has(edit.after))
            return {};
        const Tensor& tensor = model[edit.after];
        if (tensor.isOrdering() || tensor.isUnresolved() || details.functionValues.contains(edit.after))
            return refused(Text::tr("\"%1\" carries no data.").arg(tensor.name()));
        if (std::ranges::any_of(tensor.consumers(), [&](NodeId user) {
                return model[user].type() == u"Load" && model[user].inputs()[0].tensor == edit.after;
            }))
            return refused(Text::tr("A Load must read its parameter directly. Insert the node after the Load."));
        return {};
    }

    Verdict operator()(const edits::Rewire& edit) const
    {
        if (!model.has(edit.node) || !model.has(edit.tensor) || edit.input >= model[edit.node].inputs().size())
            return {};
        const Tensor& tensor = model[edit.tensor];
        const TensorId present = model[edit.node].inputs()[edit.input].tensor;
        const bool isConstant = tensor.weight() != WeightId::None || !tensor.literalText().isEmpty();
        const bool isVisible = tensor.graph() == model[edit.node].graph()
            || details.functionValues.contains(edit.tensor)
            || (isConstant && isInMainGraph(model, edit.tensor) && !model[model[edit.node].graph()].nested);
        if (!isVisible || tensor.isUnresolved())
            return refused(Text::tr("\"%1\" is not defined where this node could read it.").arg(tensor.name()));
        if (tensor.isOrdering() != model[present].isOrdering() && model[edit.node].role() == NodeRole::Operator
            && !model[present].isUnresolved())
            return refused(Text::tr("An input that only orders nodes cannot be exchanged with one that carries data."));
        return retypeCaution(present, edit.tensor);
    }

    Verdict operator()(const edits::ExposeOutput& edit) const
    {
        if (!model.has(edit.tensor))
            return {};
        if (std::ranges::count(model.graphs[0].outputs, edit.tensor) > 0)
            return refused(Text::tr("\"%1\" is an output already.").arg(model[edit.tensor].name()));
        return refused(whyNoPort(model, edit.tensor));
    }

    Verdict operator()(const edits::SetInputShape& edit) const
    {
        if (model.has(edit.tensor)
            && (std::ranges::count(model.graphs[0].inputs, edit.tensor) == 0
                || wire::payloadAt(messageOf(model, edit.tensor), ValueInfoField::Tensor).isNull()))
            return refused(
                Text::tr("Only a tensor that is an input of the main graph has a shape that can be changed."));
        return {.caution = staleTypes()};
    }

    Verdict operator()(const edits::Extract& edit) const
    {
        for (const auto* ports : {&edit.inputs, &edit.outputs}) {
            for (const TensorId tensor : *ports) {
                if (const QString reason = model.has(tensor) ? whyNoPort(model, tensor) : QString(); !reason.isEmpty())
                    return refused(reason);
            }
        }
        return {};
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

    static QString staleTypes() { return Text::tr("The result types stored for later nodes are not recomputed."); }

    Verdict retypeCaution(TensorId before, TensorId after) const
    {
        const TensorType& from = model[before].type();
        const TensorType& to = model[after].type();
        return {.caution = from.element == to.element && from.shape == to.shape ? QString() : staleTypes()};
    }

    const Model& model;
    const MindirDetails& details;
};

bool refersToModel(const Model& model, const Edit& edit)
{
    const auto hasAll = [&](const std::vector<TensorId>& ids) {
        return std::ranges::all_of(ids, [&](TensorId id) { return model.has(id); });
    };
    return std::visit(
        [&](const auto& given) {
            bool valid = true;
            if constexpr (requires { given.item; })
                valid = valid && model.has(given.item);
            if constexpr (requires { given.node; })
                valid = valid && model.has(given.node);
            if constexpr (requires { given.tensor; })
                valid = valid && model.has(given.tensor);
            if constexpr (requires { given.after; })
                valid = valid && model.has(given.after);
            if constexpr (requires { given.weight; })
                valid = valid && model.has(given.weight);
            if constexpr (requires { given.outputs; })
                valid = valid && hasAll(given.inputs) && hasAll(given.outputs);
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
    Verdict verdict = std::visit(Judge{model, details}, edit);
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
