#include "core/edit/graph/Requantizing.h"

#include "core/edit/graph/Constants.h"
#include "core/tensor/Elements.h"

#include <algorithm>

namespace tomo::graph {
namespace {

/// Null for a new node.
const Quantization* formerScales(const Surgery& surgery, NodeId node, bool ofOperand, std::size_t position)
{
    const Model& model = surgery.model;
    if (!model.has(node))
        return nullptr;
    const auto ports = ofOperand ? model[node].inputs() : model[node].outputs();
    const TensorId tensor = position < ports.size() ? ports[position].tensor : TensorId::None;
    const Quantization* own = tensor == TensorId::None ? nullptr : model[tensor].quantization().get();
    return own && !own->scales.empty() ? own : nullptr;
}

/// Makes an operand mean the same under other scales.
Result<void> rescale(Surgery& surgery, NodeId node, std::size_t position, const Quantization& wanted)
{
    const TensorId operand = surgery.operandsOf(node)[position];
    const Quantization* present = surgery.quantizationOf(operand);
    if (!present || areSameScales(present, &wanted))
        return {};
    const TensorType type = surgery.typeOf(operand);
    if (const Bytes data = surgery.dataOf(operand); !data.isNull()) {
        const Encoded next =
            encoded(type.element, *type.shape, realValuesOf({type.element, *type.shape, data}, present), &wanted);
        if (next.clipped > 0)
            return surgery.refusal(
                node, Text::tr("\"%1\" cannot hold its values under the new scale.").arg(surgery.nameOf(operand)));
        surgery.change.quantizations[surgery.setConstant(node, position, next.data)] = wanted;
        return {};
    }
    if (bitsOf(type.element) > 16 || wanted.scales.size() != 1)
        return surgery.refusal(node, Text::tr("\"%1\" cannot follow the new scale.").arg(surgery.nameOf(operand)));
    const TensorId converted = surgery.addTensor(surgery.freeName(surgery.nameOf(operand) + "_rescaled"), operand);
    surgery.change.quantizations[converted] = wanted;
    addConversion(surgery, operand, converted, node);
    surgery.setOperand(node, position, converted);
    surgery.note(node,
                 Text::tr("A new operator brings \"%1\" to the scale that it needs.").arg(surgery.nameOf(operand)));
    return {};
}

/// A kernel takes the codes of a bias in units of the input's scale times the filter's.
Result<void> fitBias(Surgery& surgery, NodeId node, std::size_t filterPosition)
{
    const std::vector<TensorId> operands = surgery.operandsOf(node);
    const auto position = surgery.positionOf(node, "bias");
    const Quantization* input = surgery.quantizationOf(operands[surgery.positionOf(node, "input").value_or(0)]);
    const Quantization* filter = surgery.quantizationOf(operands[filterPosition]);
    if (!position || !input || !filter || !surgery.quantizationOf(operands[*position]))
        return {};
    // While only one of the filter and the bias has its new size, the other waits.
    const auto count = elementCount(surgery.typeOf(operands[*position]).shape.value_or(Shape()));
    if (filter->scales.size() != 1 && filter->scales.size() != count)
        return {};
    Quantization wanted{.zeroPoints = std::vector<std::int64_t>(filter->scales.size())};
    for (const double scale : filter->scales)
        wanted.scales.push_back(static_cast<float>(scale * input->scales[0]));
    if (surgery.model.has(node) && !surgery.change.constants.contains(operands[*position])
        && !areSameScales(&wanted, surgery.quantizationOf(operands[*position])))
        surgery.note(node, Text::tr("The bias follows the new scale."));
    return rescale(surgery, node, *position, wanted);
}

Result<void> passScaleOn(Surgery& surgery, NodeId node, std::size_t changed)
{
    const std::vector<TensorId> operands = surgery.operandsOf(node);
    const Quantization* former = formerScales(surgery, node, false, 0);
    // Some kernels convert what they join, as the file shows by giving them several scales.
    for (std::size_t position = 0; former && position < operands.size(); ++position) {
        const Quantization* own = formerScales(surgery, node, true, position);
        if (own && position != changed && !areSameScales(own, former))
            return {};
    }
    Quantization common = *surgery.quantizationOf(operands[changed]);
    const auto differs = [&](TensorId operand) {
        const Quantization* own = surgery.quantizationOf(operand);
        return own && !areSameScales(own, &common);
    };
    if (former && std::ranges::any_of(operands, differs))
        common = *former;
    for (std::size_t position = 0; position < operands.size(); ++position) {
        if (auto done = rescale(surgery, node, position, common); !done)
            return done;
    }
    for (const TensorId result : surgery.resultsOf(node)) {
        if (differs(result))
            surgery.change.quantizations[result] = common;
    }
    return {};
}

Result<void> follow(Surgery& surgery, NodeId node)
{
    const std::vector<TensorId> operands = surgery.operandsOf(node);
    for (std::size_t position = 0; position < operands.size(); ++position) {
        const Quantization* former = formerScales(surgery, node, true, position);
        const Quantization* present = surgery.quantizationOf(operands[position]);
        if (!present || areSameScales(present, former))
            continue;
        const auto filter = surgery.positionOf(node, "filter");
        if (const auto weights = filter ? filter : surgery.positionOf(node, "weights");
            weights && surgery.positionOf(node, "input") && !isBoundToScales(surgery, node))
            return fitBias(surgery, node, *weights);
        if (copiesCodes(surgery, node, surgery.typeOf(operands[position]).element))
            return passScaleOn(surgery, node, position);
        if (!former || !isBoundToScales(surgery, node))
            continue;
        if (auto done = rescale(surgery, node, position, Quantization(*former)); !done)
            return done;
    }
    return {};
}

} // namespace

bool copiesCodes(const Surgery& surgery, NodeId node, ElementType element)
{
    const ops::Binding* binding = surgery.bindingOf(node);
    const Quantization any{{3}, {1}};
    return binding && surgery.vocabulary.requiredQuantization(*binding->kind, element, &any) == any;
}

bool isBoundToScales(const Surgery& surgery, NodeId node)
{
    const ops::Binding* binding = surgery.bindingOf(node);
    if (!binding)
        return true;
    const ops::Kind& kind = *binding->kind;
    return kind.category == Category::Control || kind.hasSideEffects || kind.name == "read_variable"
        || (kind.category == Category::Layer
            && !isOneOf(kind.name, "convolution depthwise_convolution transposed_convolution dense matmul"));
}

void addConversion(Surgery& surgery, TensorId from, TensorId to, NodeId next)
{
    const QString type = surgery.limits.spelling(isInteger(surgery.typeOf(to).element) ? "quantize" : "dequantize");
    surgery.addNode({surgery.nameOf(to), type, {from}, {to}}, next);
}

Result<void> requantize(Surgery& surgery)
{
    const Model& model = surgery.model;
    GraphChange& change = surgery.change;
    if (!surgery.limits.writesQuantization
        || (change.operands.empty() && change.quantizations.empty() && change.newNodes.empty()))
        return {};
    for (const NodeId node : std::vector(surgery.order())) {
        if (auto done = change.removedNodes.contains(node) ? Result<void>() : follow(surgery, node); !done)
            return done;
    }
    const std::vector<TensorId>& outputs = model[change.graph].outputs;
    for (std::size_t place = 0; place < outputs.size() && outputs.size() == surgery.ports.outputs.size(); ++place) {
        const TensorId output = surgery.ports.outputs[place];
        const Quantization* scales = surgery.quantizationOf(output);
        if (!scales || areSameScales(scales, model[outputs[place]].quantization().get()))
            continue;
        if (!surgery.isEntry())
            return failure(
                Text::tr("The callers of its graph need the present scale of \"%1\".").arg(surgery.nameOf(output)),
                "edit-refused");
        if (change.quantizations.contains(output))
            change.notes << Text::tr("The output \"%1\" has the scale %2 and the zero point %3 now.")
                                .arg(surgery.nameOf(output), QString::number(scales->scales[0]),
                                     QString::number(scales->zeroPoints.empty() ? 0 : scales->zeroPoints[0]));
    }
    return {};
}

} // namespace tomo::graph
