#include "core/formats/mslite/ChannelAxes.h"

#include "core/tensor/TensorValues.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tomo::mslite {
namespace {

/// The runtime takes a variance correction outside 0 to this as 1.
constexpr double maxVarianceCorrection = 10;

bool hasChannelScales(const Tensor& tensor)
{
    return tensor.quantization() && tensor.quantization()->scales.size() > 1 && tensor.type().shape;
}

/// Negative if it counts from the end.
std::int64_t axisReadBy(const Model& model, NodeId id, std::size_t input, bool isBeforeRelease18)
{
    const Node& node = model[id];
    const Attributes attributes = model.attributes(id);
    const auto number = [&](const QString& name) {
        // Early schemas spell transpose_b as transposeB.
        const auto found = std::ranges::find_if(attributes, [&](const Attribute& each) {
            return QString(each.name).remove('_').compare(name, Qt::CaseInsensitive) == 0;
        });
        return found == attributes.end() ? 0 : found->value.toInteger().value_or(0);
    };

    if (node.type().contains(u"MatMul") && input < 2)
        return (input == 0 ? number("transposeA") != 0 : number("transposeB") == 0) ? -1 : -2;
    if (node.type().startsWith(u"Conv2dTranspose", Qt::CaseInsensitive) && input == 1 && !isBeforeRelease18) {
        const bool isDepthwise = number("inChannel") == number("group") && number("outChannel") == number("group");
        return isDepthwise ? 0 : -1;
    }
    if (node.type() != u"Gather" || input != 0)
        return 0;
    const TensorId axis = node.inputs().size() > 2 ? model.resolved(node.inputs()[2].tensor) : TensorId::None;
    if (axis == TensorId::None)
        return number("axis");
    if (model[axis].weight() == WeightId::None)
        return model[axis].literalText().toLongLong();
    const auto values = TensorValues::of(model, model[axis].weight());
    return values && values->count() > 0 && std::abs(values->at(0)) <= maxTensorRank ? std::llround(values->at(0)) : 0;
}

} // namespace

void settleChannelAxes(ModelBuilder& model, bool isBeforeRelease18)
{
    if (std::ranges::none_of(model.tensors, hasChannelScales))
        return;
    std::map<TensorId, std::int64_t> readAlong;
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const Node& node = model.nodes[index];
        for (std::size_t input = 0; node.role() == NodeRole::Operator && input < node.inputs().size(); ++input) {
            const TensorId tensor = node.inputs()[input].tensor == TensorId::None
                ? TensorId::None
                : model.resolved(node.inputs()[input].tensor);
            if (tensor != TensorId::None && hasChannelScales(model[tensor]) && !readAlong.contains(tensor))
                readAlong[tensor] = axisReadBy(model, NodeId{index}, input, isBeforeRelease18);
        }
    }

    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        if (!hasChannelScales(model.tensors[index]))
            continue;
        Quantization quantization = *model.tensors[index].quantization();
        std::ranges::replace_if(
            quantization.varianceCorrections,
            [](double factor) { return factor < 0 || factor > maxVarianceCorrection; }, 1);

        const Shape& shape = *model.tensors[index].type().shape;
        const std::int64_t channels = std::ssize(quantization.scales);
        const auto read = readAlong.find(TensorId{index});
        const std::int64_t axis = read == readAlong.end() ? -1
            : read->second < 0                            ? read->second + std::ssize(shape)
                                                          : read->second;
        const auto fitting = std::ranges::count(shape, channels);
        if (axis >= 0 && axis < std::ssize(shape) && shape[axis] == channels)
            quantization.axis = static_cast<int>(axis);
        else if (fitting == 1)
            quantization.axis = static_cast<int>(std::ranges::find(shape, channels) - shape.begin());
        else if (fitting > 1)
            quantization.opaqueReason =
                Text::tr("Several axes fit its %1 scales, and no operator tells which is meant.").arg(channels);
        model.setQuantization(TensorId{index}, std::make_shared<const Quantization>(std::move(quantization)));
    }
}

} // namespace tomo::mslite
