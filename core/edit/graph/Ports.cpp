// The edits of a graph's inputs and outputs.

#include "core/edit/graph/Liveness.h"
#include "core/edit/graph/Operations.h"

#include <algorithm>

namespace tomo::graph {
namespace {

bool repeats(const std::vector<TensorId>& tensors)
{
    return std::set(tensors.begin(), tensors.end()).size() != tensors.size();
}

} // namespace

Result<void> operate(Surgery& surgery, const edits::ExposeOutput& edit)
{
    surgery.ports.outputs.push_back(edit.tensor);
    return {};
}

Result<void> operate(Surgery& surgery, const edits::SetInputShape& edit)
{
    const GraphLimits& limits = surgery.limits;
    for (const std::int64_t size : edit.shape) {
        if (size > limits.maxDimension)
            return failure(Text::tr("A dimension cannot be larger than %1.").arg(limits.maxDimension), "wrong-shape");
        if (size < 1 && !limits.hasOpenDimensions)
            return failure(Text::tr("In this format, every dimension is a known, positive number."), "wrong-shape");
        if (size < -1)
            return failure(Text::tr("A dimension is a size, or -1 if it is unknown."), "wrong-shape");
    }
    if (!edit.dimensionNames.isEmpty() && edit.dimensionNames.size() != std::ssize(edit.shape))
        return failure(Text::tr("The names do not match the dimensions."), "wrong-shape");
    if (std::ranges::count(edit.shape, -1) == 0 && !elementCount(edit.shape))
        return failure(Text::tr("The shape has too many elements."), "wrong-shape");
    TensorType type = surgery.model[edit.tensor].type();
    type.shape = edit.shape;
    type.logicalShape.reset();
    surgery.change.types[edit.tensor] = {type, edit.dimensionNames};
    if (!isAmong(surgery.resized, edit.tensor))
        surgery.resized.push_back(edit.tensor);
    return {};
}

Result<void> operate(Surgery& surgery, const edits::SetInputShapes& edit)
{
    for (const edits::SetInputShape& each : edit.shapes) {
        if (auto done = operate(surgery, each); !done)
            return done;
    }
    return {};
}

Result<void> operate(Surgery& surgery, const edits::SetInterface& edit)
{
    const Model& model = surgery.model;
    if (repeats(edit.inputs) || repeats(edit.outputs))
        return failure(Text::tr("A tensor is named twice."), "edit-refused");
    const Liveness before(surgery, rootsOf(surgery));
    if (!edit.outputs.empty())
        surgery.ports.outputs = edit.outputs;
    if (!edit.inputs.empty())
        surgery.ports.inputs = edit.inputs;
    const Liveness after(surgery, rootsOf(surgery));
    for (const TensorId input : model[surgery.change.graph].inputs) {
        if (input == TensorId::None)
            continue;
        const bool stays = isAmong(surgery.ports.inputs, input);
        if (!stays && after.has(input))
            return failure(
                Text::tr("The input \"%1\" cannot go, because an output depends on it.").arg(model.nameOf(input)),
                "edit-refused");
        if (stays && before.has(input) && !after.has(input))
            surgery.change.notes << Text::tr("Nothing reads the input \"%1\" any more.").arg(model.nameOf(input));
    }
    return {};
}

Result<void> operate(Surgery& surgery, const edits::Extract& edit)
{
    const Model& model = surgery.model;
    const Graph& whole = model[surgery.change.graph];
    if (edit.inputs.empty() && edit.outputs.empty())
        return failure(Text::tr("The part needs at least one output."), "bad-extract");
    if (repeats(edit.inputs) || repeats(edit.outputs))
        return failure(Text::tr("A tensor is named twice."), "bad-extract");
    surgery.change.becomesMain = surgery.change.sweeps = true;
    surgery.ports.inputs = edit.inputs;
    if (!edit.outputs.empty())
        surgery.ports.outputs = edit.outputs;
    std::ranges::copy_if(edit.inputs, std::inserter(surgery.cuts, surgery.cuts.end()),
                         [&](TensorId input) { return !isAmong(whole.inputs, input); });

    const Liveness part(surgery, rootsOf(surgery));
    for (const TensorId input : edit.inputs) {
        const QString name = model.nameOf(input);
        if (!part.has(input))
            return failure(Text::tr("No chosen output depends on \"%1\".").arg(name), "bad-extract");
        if (!surgery.cuts.contains(input))
            continue;
        if (isAmong(surgery.ports.outputs, input))
            return failure(Text::tr("\"%1\" cannot be both an input and an output.").arg(name), "bad-extract");
        if (model[input].producer() != NodeId::None && part.has(model[input].producer()))
            return failure(
                Text::tr("\"%1\" cannot be an input, because the part needs another result of its operator.").arg(name),
                "bad-extract");
    }
    for (const TensorId input : whole.inputs) {
        if (input == TensorId::None || !part.has(input) || isAmong(surgery.ports.inputs, input))
            continue;
        surgery.ports.inputs.push_back(input);
        if (!edit.inputs.empty())
            surgery.change.notes << Text::tr("The part also needs the input \"%1\".").arg(model.nameOf(input));
    }
    return {};
}

} // namespace tomo::graph
