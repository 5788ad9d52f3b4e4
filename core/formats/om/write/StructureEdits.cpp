#include "core/formats/om/write/Edits.h"
#include "core/formats/om/write/Encode.h"
#include "core/formats/om/write/GraphDraft.h"

namespace tomo::om {
namespace {

/// The nodes that `roots` need, themselves included. The search does not go past `stops`.
std::set<NodeId> neededBy(const Model& model, std::vector<NodeId> roots, const std::set<TensorId>& stops,
                          bool followsControl)
{
    std::set<NodeId> needed;
    while (!roots.empty()) {
        const NodeId node = roots.back();
        roots.pop_back();
        if (node == NodeId::None || !needed.insert(node).second)
            continue;
        for (const Port& input : model[node].inputs()) {
            if (input.tensor != TensorId::None && !stops.contains(input.tensor))
                roots.push_back(model[input.tensor].producer());
        }
        if (followsControl)
            roots.insert(roots.end(), model[node].controlInputs().begin(), model[node].controlInputs().end());
    }
    return needed;
}

Result<void> checkUsable(const Model& model, TensorId tensor)
{
    if (!model.has(tensor) || model[tensor].producer() == NodeId::None || model[tensor].graph() != GraphId{0})
        return failure(Text::tr("Tensor %1 is not produced in the main graph.").arg(model.nameOf(tensor)),
                       "unknown-name");
    return {};
}

Result<void> written(GraphDraft& draft)
{
    draft.write();
    return {};
}

} // namespace

Result<void> apply(Patch& patch, const edits::RemoveNode& edit)
{
    GraphDraft draft(patch);
    draft.remove(edit.node);
    for (const Port& output : patch.model()[edit.node].outputs()) {
        if (!patch.model()[output.tensor].consumers().empty())
            draft.redirect(output.tensor, draft.addInputFor(output.tensor));
    }
    return written(draft);
}

Result<void> apply(Patch& patch, const edits::BypassNode& edit)
{
    const Node& node = patch.model()[edit.node];
    return checkUsable(patch.model(), node.inputs().front().tensor).and_then([&] {
        GraphDraft draft(patch);
        draft.remove(edit.node);
        for (const Port& output : node.outputs())
            draft.redirect(output.tensor, draft.feedOf(node.inputs().front().tensor));
        return written(draft);
    });
}

Result<void> apply(Patch& patch, const edits::InsertNode& edit)
{
    if (edit.type.isEmpty() || edit.type == "NetOutput" || edit.type == "Data" || edit.type == "Const")
        return failure(Text::tr("A new node needs the type of an operator."), "bad-name");
    return checkUsable(patch.model(), edit.after)
        .and_then([&] { return checkNodeName(patch, GraphId{0}, edit.name); })
        .and_then([&] {
            GraphDraft draft(patch);
            draft.redirect(edit.after, draft.addNodeAfter(edit.after, edit.type, edit.name));
            return written(draft);
        });
}

Result<void> apply(Patch& patch, const edits::Rewire& edit)
{
    const Model& model = patch.model();
    if (edit.input >= model[edit.node].inputs().size())
        return failure(Text::tr("Node %1 has no input %2.").arg(model[edit.node].name()).arg(edit.input),
                       "unknown-name");
    if (auto usable = checkUsable(model, edit.tensor); !usable)
        return usable;
    if (neededBy(model, {model[edit.tensor].producer()}, {}, true).contains(edit.node))
        return failure(Text::tr("Tensor %1 depends on node %2, so this would make a cycle.")
                           .arg(model[edit.tensor].name(), model[edit.node].name()),
                       "cycle");
    GraphDraft draft(patch);
    draft.rewire(edit.node, edit.input, draft.feedOf(edit.tensor));
    return written(draft);
}

Result<void> apply(Patch& patch, const edits::ExposeOutput& edit)
{
    GraphDraft draft(patch);
    if (std::ranges::count(draft.graph().outputs, edit.tensor) > 0)
        return failure(Text::tr("Tensor %1 is an output already.").arg(patch.model().nameOf(edit.tensor)), "unchanged");
    return checkUsable(patch.model(), edit.tensor).and_then([&] {
        draft.inputsOf(draft.outputNode()).push_back(draft.feedOf(edit.tensor));
        return written(draft);
    });
}

Result<void> apply(Patch& patch, const edits::SetInputShape& edit)
{
    constexpr std::uint32_t rankField = 16;
    const Model& model = patch.model();
    TensorType type = model[edit.tensor].type();
    type.shape = edit.shape;
    if (std::ranges::any_of(edit.shape, [](std::int64_t size) { return size < 1; }) || !elementCount(edit.shape))
        return failure(Text::tr("Every dimension of a HiAI input is a known, positive number."), "wrong-shape");
    const auto reshape = [&](ByteView desc) {
        if (!wire::find(desc, DescField::Shape))
            patch.append(desc, encodeShape(edit.shape));
        for (wire::Reader fields(desc); fields.next();) {
            if (fields->number == DescField::Shape)
                patch.replace(fields->whole, encodeShape(edit.shape));
            else if (fields->number == rankField)
                patch.replace(fields->whole, wire::integerField(rankField, std::ssize(edit.shape)));
            else if (const auto size = type.byteSize();
                     size && fields->number == DescField::Size) // with spare bytes, if it had them
                patch.replace(fields->whole,
                              wire::integerField(DescField::Size,
                                                 fields->value == model[edit.tensor].type().byteSize()
                                                     ? static_cast<std::int64_t>(*size)
                                                     : reservedSize(*size)));
        }
    };
    const Op data = patch.contents().opOf(model, model[edit.tensor].producer());
    std::ranges::for_each(data.inputDescs, reshape);
    std::ranges::for_each(data.outputDescs, reshape);
    for (const NodeId user : model[edit.tensor].consumers()) {
        const Op op = patch.contents().opOf(model, user);
        for (std::size_t slot = 0; slot < std::min(op.inputDescs.size(), model[user].inputs().size()); ++slot) {
            if (model[user].inputs()[slot].tensor == edit.tensor && user != model[edit.tensor].producer())
                reshape(op.inputDescs[slot]);
        }
    }
    const AttrMap attrs(patch.contents().definitions.front(), GraphField::Attr);
    if (attrs.flag("graph_infershaped_flag"))
        patch.setValue(GraphField::Attr, attrs["graph_infershaped_flag"], wire::integerField(AttrField::Flag, 0));
    patch.warn(Text::tr("The shapes stored for later nodes have not been worked out again."));
    return {};
}

Result<void> apply(Patch& patch, const edits::DropUnused&)
{
    GraphDraft draft(patch);
    const auto needed = neededBy(patch.model(), {draft.outputNode()}, {}, true);
    for (const NodeId node : draft.graph().nodes) {
        // Applications go on feeding every input.
        if (!needed.contains(node) && patch.model()[node].role() != NodeRole::Input)
            draft.remove(node);
    }
    return written(draft);
}

Result<void> apply(Patch& patch, const edits::Extract& edit)
{
    const Model& model = patch.model();
    GraphDraft draft(patch);
    const std::vector<TensorId>& outputs = edit.outputs.empty() ? draft.graph().outputs : edit.outputs;
    std::set<TensorId> cuts;
    for (const TensorId input : edit.inputs) {
        if (auto usable = checkUsable(model, input); !usable)
            return usable;
        if (model[model[input].producer()].role() != NodeRole::Input)
            cuts.insert(input);
    }
    std::vector<NodeId> roots;
    for (const TensorId output : outputs) {
        if (auto usable = checkUsable(model, output); !usable)
            return usable;
        if (cuts.contains(output))
            return failure(Text::tr("Tensor %1 cannot be both an input and an output.").arg(model[output].name()),
                           "bad-extract");
        roots.push_back(model[output].producer());
    }
    const auto needed = neededBy(model, roots, cuts, false);
    for (const NodeId node : draft.graph().nodes) {
        if (!needed.contains(node) && node != draft.outputNode())
            draft.remove(node);
        else if (model[node].role() == NodeRole::Input && !edit.inputs.empty() && !model[node].outputs().empty()
                 && std::ranges::count(edit.inputs, model[node].outputs().front().tensor) == 0)
            patch.warn(Text::tr("The part also needs the input %1, which stays.").arg(model[node].name()));
    }
    for (const TensorId input : edit.inputs) {
        if (std::ranges::none_of(model[input].consumers(), [&](NodeId user) { return needed.contains(user); }))
            return failure(Text::tr("None of the outputs depends on %1.").arg(model[input].name()), "bad-extract");
        if (cuts.erase(input) > 0)
            draft.redirect(input, draft.addInputFor(input));
    }
    // An output that was one before is still handed over in the same form.
    auto& feeds = draft.inputsOf(draft.outputNode());
    const auto before = std::exchange(feeds, {});
    for (const TensorId output : outputs) {
        const GraphDraft::Feed feed = draft.feedOf(output);
        const auto old = std::ranges::find(before, feed.edge, &GraphDraft::Feed::edge);
        feeds.push_back(old == before.end() ? feed : *old);
    }
    return written(draft);
}

} // namespace tomo::om
