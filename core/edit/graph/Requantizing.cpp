#include "core/edit/graph/Requantizing.h"

#include "core/operators/Operators.h"
#include "core/operators/Vocabulary.h"
#include "core/tensor/Elements.h"

#include <cmath>

namespace tomo::graph {
namespace {

/// A kernel takes the codes of a bias in units of the input's scale times the filter's.
Result<void> scaleBias(Surgery& surgery, NodeId node, double factor)
{
    const Model& model = surgery.model;
    const auto position = inputWithRole(model, node, "bias");
    const TensorId bias = position ? surgery.operandsOf(node)[*position] : TensorId::None;
    if (factor == 1 || !model.has(bias) || !isInteger(model[bias].type().element) || !surgery.quantizationOf(bias))
        return {};
    const ElementType element = model[bias].type().element;
    const Bytes data = model[bias].weight() == WeightId::None ? Bytes() : model[model[bias].weight()].data();
    if (!surgery.limits.writesConstants || data.empty() || data.size() != model[bias].type().byteSize()
        || !std::isnormal(factor))
        return surgery.refusal(node, Text::tr("Its input has another scale now, and its bias cannot follow."));
    std::vector<double> codes(elementCount(*model[bias].type().shape).value_or(0));
    decodeRun(element, data, 0, codes);
    for (double& code : codes)
        code = std::round(code / factor);
    Quantization quantization = *surgery.quantizationOf(bias);
    for (double& scale : quantization.scales)
        scale *= factor;
    return surgery.replaceConstant(node, *position, codes).map([&](TensorId scaled) {
        surgery.change.quantizations[scaled] = quantization;
        surgery.change.notes
            << Text::tr("%1: The bias was scaled to fit the new input.").arg(operatorText(model, node));
    });
}

} // namespace

Result<void> requantize(Surgery& surgery)
{
    const Model& model = surgery.model;
    GraphChange& change = surgery.change;
    if (change.operands.empty())
        return {};
    for (const NodeId node : change.order.value_or(model[change.graph].nodes)) {
        const ops::Kind* kind = model.has(node) && !change.removedNodes.contains(node) ? kindOf(model, node) : nullptr;
        const auto position = kind ? inputWithRole(model, node, "input") : std::nullopt;
        if (!position)
            continue;
        const Tensor& input = model[model[node].inputs()[*position].tensor];
        const Quantization* old = input.quantization().get();
        const Quantization* next = surgery.quantizationOf(surgery.operandsOf(node)[*position]);
        if (!old || old->scales.size() != 1 || !next || next->scales.size() != 1 || *old == *next)
            continue;
        if (auto scaled = scaleBias(surgery, node, next->scales[0] / old->scales[0]); !scaled)
            return scaled;
        if (ops::Vocabulary::of(model).requiredQuantization(*kind, input.type().element, next) != *next)
            continue;
        for (const Port& result : model[node].outputs()) {
            if (surgery.quantizationOf(result.tensor))
                change.quantizations[result.tensor] = *next;
        }
    }
    return {};
}

} // namespace tomo::graph
