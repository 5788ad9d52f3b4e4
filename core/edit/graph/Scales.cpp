// The edits of weights and of how tensors are quantized.

#include "core/edit/graph/Constants.h"
#include "core/edit/graph/Operations.h"
#include "core/edit/graph/Requantizing.h"
#include "core/tensor/Elements.h"

#include <algorithm>
#include <cmath>

namespace tomo::graph {
namespace {

bool isSymmetric(const Quantization& quantization, ElementType element)
{
    return isSignedInteger(element) && std::ranges::none_of(quantization.zeroPoints, std::identity());
}

Result<Quantization> checkedScales(const Surgery& surgery, const edits::SetQuantization& edit)
{
    const TensorType& type = surgery.typeOf(edit.tensor);
    const bool isWeight = surgery.model[edit.tensor].weight() != WeightId::None;
    Quantization next{edit.scales, edit.zeroPoints, surgery.quantizationOf(edit.tensor)->axis};
    const std::size_t count = surgery.quantizationOf(edit.tensor)->scales.size();
    if (next.scales.size() == 1 && isWeight)
        next.scales.resize(count, next.scales[0]);
    if (next.zeroPoints.size() <= 1)
        next.zeroPoints.resize(count, next.zeroPoints.empty() ? 0 : next.zeroPoints[0]);
    if (next.scales.size() != count || next.zeroPoints.size() != count)
        return failure(Text::tr("The number of scales and of zero points must be %1.").arg(count), "wrong-shape");
    for (double& scale : next.scales) {
        if (!(scale > 1e-37 && scale < 1e37))
            return failure(Text::tr("A scale is a positive number."), "wrong-type");
        scale = static_cast<float>(scale);
    }
    // Kernels for 16 bits and more, and for int8 weights, take no zero point.
    const bool takesZero =
        bitsOf(type.element) <= 8 && !(isWeight && isSymmetric(*surgery.quantizationOf(edit.tensor), type.element));
    const auto [lowest, highest] = takesZero ? rangeOf(type.element) : std::pair(0.0, 0.0);
    if (static_cast<double>(std::ranges::min(next.zeroPoints)) < lowest
        || static_cast<double>(std::ranges::max(next.zeroPoints)) > highest)
        return failure(Text::tr("The zero point of \"%1\" must be from %2 to %3.")
                           .arg(surgery.nameOf(edit.tensor), QString::number(lowest), QString::number(highest)),
                       "wrong-type");
    return next;
}

Result<void> rescaleWeight(Surgery& surgery, const edits::SetQuantization& edit, const Quantization& next)
{
    for (const NodeId user : surgery.model[edit.tensor].consumers()) {
        const auto bias = surgery.positionOf(user, "bias");
        if (bias && surgery.operandsOf(user)[*bias] == edit.tensor)
            return surgery.refusal(user,
                                   Text::tr("The scale of its bias follows from those of its input and its weights."));
    }
    if (!edit.keepsCodes) {
        const TensorType& type = surgery.typeOf(edit.tensor);
        const Encoded codes = encoded(
            type.element, *type.shape,
            realValuesOf({type.element, *type.shape, surgery.dataOf(edit.tensor)}, surgery.quantizationOf(edit.tensor)),
            &next);
        if (codes.clipped > 0)
            return failure(
                Text::tr("\"%1\" cannot hold its values under the new scale.").arg(surgery.nameOf(edit.tensor)),
                "edit-refused");
        surgery.change.constants[edit.tensor] = codes.data;
    }
    surgery.change.quantizations[edit.tensor] = next;
    return {};
}

/// An operator that only copies codes cannot change their meaning, so the scale is set where they are computed.
Result<void> rescaleResult(Surgery& surgery, TensorId result, const Quantization& next)
{
    const ElementType element = surgery.typeOf(result).element;
    for (std::vector pending{result}; !pending.empty();) {
        const TensorId tensor = pending.back();
        pending.pop_back();
        if (!surgery.quantizationOf(tensor) || areSameScales(surgery.quantizationOf(tensor), &next))
            continue;
        const NodeId node = surgery.producerOf(tensor);
        if (node != NodeId::None && copiesCodes(surgery, node, element)) {
            std::ranges::copy(surgery.operandsOf(node), std::back_inserter(pending));
        } else if (node != NodeId::None
                   && (isBoundToScales(surgery, node)
                       || surgery.vocabulary.requiredQuantization(*surgery.bindingOf(node)->kind, element, nullptr))) {
            return surgery.refusal(
                node, Text::tr("The scale of its result is fixed. Insert an operator that quantizes after it."));
        }
        if (const Bytes data = surgery.dataOf(tensor); !data.isNull()) {
            if (auto done = rescaleWeight(surgery, {tensor}, next); !done)
                return done;
        } else if (tensor != result && isAmong(surgery.ports.inputs, tensor)) {
            surgery.change.notes << Text::tr("The input \"%1\" has the new scale too.").arg(surgery.nameOf(tensor));
        }
        surgery.change.quantizations[tensor] = next;
    }
    return {};
}

/// The node that converts a port from or to the tensor inside the model, if there is one.
NodeId converterOf(const Surgery& surgery, TensorId port, bool isInput)
{
    const Tensor& tensor = surgery.model[port];
    const NodeId node = !isInput         ? tensor.producer()
        : tensor.consumers().size() == 1 ? tensor.consumers()[0]
                                         : NodeId::None;
    const ops::Binding* binding = node == NodeId::None ? nullptr : surgery.bindingOf(node);
    if (!binding || !isOneOf(binding->kind->name, "quantize dequantize") || (!isInput && !tensor.consumers().empty()))
        return NodeId::None;
    const std::vector<TensorId> inner = isInput ? surgery.resultsOf(node) : surgery.operandsOf(node);
    return inner.size() == 1 && inner[0] != TensorId::None ? node : NodeId::None;
}

/// The same real values in another type; nothing if no conversion keeps them.
std::optional<Quantization> scalesAs(ElementType wanted, ElementType element, const Quantization& scales)
{
    if (wanted == ElementType::Float32)
        return Quantization();
    if (wanted != element && !(bitsOf(element) == 8 && (wanted == ElementType::Int8 || wanted == ElementType::UInt8)))
        return std::nullopt;
    const auto shift = static_cast<std::int64_t>(rangeOf(wanted).first - rangeOf(element).first);
    return Quantization{scales.scales, {(scales.zeroPoints.empty() ? 0 : scales.zeroPoints[0]) + shift}};
}

} // namespace

Result<void> operate(Surgery& surgery, const edits::ReplaceWeight& edit)
{
    if (auto sound = checkConstant(edit.values); !sound)
        return sound;
    const TensorId tensor = surgery.model[edit.weight].tensor();
    const Shape& shape = edit.values.shape;
    TensorType type = surgery.typeOf(tensor);
    const Quantization* old = surgery.quantizationOf(tensor);
    const bool isPerAxis = old && old->scales.size() > 1 && bitsOf(type.element) < 32;
    if (isPerAxis && (old->axis < 0 || shape.size() != type.shape->size() || old->axis >= std::ssize(shape)))
        return failure(Text::tr("The array has the shape %1, but the weight has the shape %2.")
                           .arg(shapeText(shape), shapeText(*type.shape)),
                       "wrong-shape");
    if (old && isInteger(edit.values.element))
        return failure(
            Text::tr("\"%1\" is quantized, so it takes real values and not integers.").arg(surgery.nameOf(tensor)),
            "wrong-type");
    Bytes data = edit.values.data;
    if (edit.values.element != type.element) {
        const std::vector<double> values = realValuesOf(edit.values);
        if (old) {
            surgery.change.quantizations[tensor] =
                fittedScales(type.element, shape, values, isSymmetric(*old, type.element),
                             isPerAxis ? std::optional(old->axis) : std::nullopt);
            surgery.change.notes << Text::tr("\"%1\" has new scales that fit its values.").arg(surgery.nameOf(tensor));
        }
        const Encoded codes = encoded(type.element, shape, values, surgery.quantizationOf(tensor));
        // The rounding of a zero point may cost the largest value one step.
        if (old ? !std::ranges::all_of(values, [](double value) { return std::isfinite(value); }) : codes.clipped > 0)
            return failure(Text::tr("The type %1 cannot hold these values.").arg(nameOf(type.element)), "wrong-type");
        data = codes.data;
    }
    surgery.change.constants[tensor] = data;
    if (std::exchange(type.shape, shape) != shape)
        surgery.change.types[tensor] = {type, {}};
    return {};
}

Result<void> operate(Surgery& surgery, const edits::SetQuantization& edit)
{
    surgery.keepsShapes = true;
    return checkedScales(surgery, edit).and_then([&](const Quantization& next) {
        return surgery.model[edit.tensor].weight() == WeightId::None ? rescaleResult(surgery, edit.tensor, next)
                                                                     : rescaleWeight(surgery, edit, next);
    });
}

Result<void> operate(Surgery& surgery, const edits::SetPortType& edit)
{
    surgery.keepsShapes = true;
    const TensorId port = edit.tensor;
    const QString name = surgery.nameOf(port);
    TensorType type = surgery.typeOf(port);
    if (type.element == edit.element) {
        surgery.change.notes << Text::tr("\"%1\" is %2 already.").arg(name, nameOf(edit.element));
        return {};
    }
    const bool isInput = isAmong(surgery.ports.inputs, port);
    const NodeId converter = converterOf(surgery, port, isInput);
    TensorId inner =
        converter == NodeId::None ? port : (isInput ? surgery.resultsOf(converter) : surgery.operandsOf(converter))[0];
    const TensorId coded = surgery.quantizationOf(inner) ? inner : port;
    if (!surgery.quantizationOf(coded) || (!isInput && surgery.producerOf(inner) == NodeId::None))
        return failure(Text::tr("\"%1\" is not quantized, and neither is the tensor next to it.").arg(name),
                       "edit-refused");
    const auto scales = scalesAs(edit.element, surgery.typeOf(coded).element, *surgery.quantizationOf(coded));
    if (!scales)
        return failure(Text::tr("The model computes in %1, so \"%2\" cannot be %3.")
                           .arg(surgery.typeOf(coded).elementName(), name, nameOf(edit.element)),
                       "edit-refused");

    // The port stays the same tensor, so that applications find it under its name.
    if (converter != NodeId::None) {
        surgery.change.removedNodes.insert(converter);
    } else {
        inner = surgery.addTensor(surgery.freeName(name + '_' + type.elementName()), port);
        surgery.redirectReaders(port, inner);
        if (!isInput)
            surgery.moveResult(port, inner);
    }
    type.element = edit.element;
    surgery.change.types[port] = {type, {}};
    if (surgery.typeOf(inner).element != edit.element || isAmong(surgery.ports.outputs, inner)) {
        if (!isInteger(edit.element) && !isInteger(surgery.typeOf(inner).element))
            return failure(Text::tr("\"%1\" is an output already.").arg(surgery.nameOf(inner)), "edit-refused");
        const NodeId first = converter != NodeId::None || surgery.order().empty() ? converter : surgery.order().front();
        addConversion(surgery, isInput ? port : inner, isInput ? inner : port, isInput ? first : converter);
    } else {
        surgery.redirectReaders(inner, port);
        if (!isInput)
            surgery.moveResult(inner, port);
    }
    surgery.change.quantizations[port] = *scales;
    if (isInput && !scales->scales.empty())
        surgery.change.notes << Text::tr("The input \"%1\" has the scale %2 and the zero point %3 now.")
                                    .arg(name, QString::number(scales->scales[0]),
                                         QString::number(scales->zeroPoints[0]));
    return {};
}

} // namespace tomo::graph
