#include "core/formats/om/Reading.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

// What only the operator that reads a filter tells about it.
namespace tomo::om {
namespace {

std::vector<double> packedReals(ByteView bytes)
{
    std::vector<double> numbers;
    for (std::uint64_t offset = 0; const auto number = bytes.read<float>(offset); offset += sizeof(float))
        numbers.push_back(*number);
    return numbers;
}

ElementType storedElementOf(const Weight& weight)
{
    return weight.actualElement().value_or(weight.type().element);
}

bool holdsFilterCodes(const Weight& weight)
{
    return storedElementOf(weight) == ElementType::Int8 || storedElementOf(weight) == ElementType::Int4;
}

/// In the source model's view; 0 if that is not known.
std::int64_t channelsOf(const TensorType& type)
{
    const auto& shape = type.logicalShape ? type.logicalShape : type.shape;
    const QString axes = (type.logicalShape ? type.logicalLayout : type.layout).axes();
    return shape && std::ssize(*shape) == axes.size() && axes.contains('C') ? (*shape)[axes.indexOf('C')] : 0;
}

/// A fused node loses its attributes, but its input still has as many channels as all groups together.
std::int64_t groupsOf(const Model& model, const Node& node, const Op& op, const Weight& filter)
{
    if (const std::int64_t stated = op.attrs.integer("groups"); stated > 1)
        return stated;
    const TensorId image = node.inputs().front().tensor;
    const std::int64_t all = image == TensorId::None ? 0 : channelsOf(model[image].type());
    const std::int64_t each = channelsOf(filter.type());
    return each > 0 && all > each && all % each == 0 ? all / each : 0;
}

/// A HiAI node lists the scales of its filter. Those of the bias are these times the input's.
Quantization hiaiQuantization(const AttrMap& info, const Node& node, const Weight& weight)
{
    Quantization quantization{.scales = packedReals(info["scale_weight_value"].member().payload), .inferred = true};
    const std::int64_t channels = std::ssize(quantization.scales);
    const Shape shape = weight.type().shape.value_or(Shape());
    const bool isTransposed = node.type().contains(u"Transpose") || node.type().contains(u"Deconv");
    const auto axis = isTransposed && shape.size() > 1 && shape[1] == channels ? shape.begin() + 1
                                                                               : std::ranges::find(shape, channels);
    quantization.axis = channels == 1 || axis == shape.end() ? 0 : static_cast<int>(axis - shape.begin());

    if (holdsFilterCodes(weight)) {
        for (const double offset : packedReals(info["offset_weight_value"].member().payload))
            quantization.zeroPoints.push_back(std::abs(offset) < INT32_MAX ? std::llround(offset) : 0);
        if (quantization.zeroPoints.size() != quantization.scales.size())
            quantization.zeroPoints.clear();
    } else if (const wire::Field input = info["scale_data_value"].member(); input.number == AttrField::Real) {
        for (double& scale : quantization.scales)
            scale *= std::bit_cast<float>(static_cast<std::uint32_t>(input.value));
    } else {
        quantization.scales.clear();
    }
    return quantization;
}

} // namespace

bool mayReadFilter(const Op& op)
{
    constexpr std::array<std::string_view, 6> words{"Conv", "conv", "MatMul", "Full", "GEMM", "Fusion"};
    return op.attrs.find("QuantizeInfo") || std::ranges::any_of(words, [&](std::string_view word) {
               return op.type.find(word) != std::string_view::npos;
           });
}

void describeFilter(Reading& reading, NodeId id)
{
    ModelBuilder& model = reading.model;
    std::optional<Op> op;
    const auto stored = [&]() -> const Op& { return op ? *op : op.emplace(reading.contents.opOf(model, id)); };
    bool followsCodes = false;
    for (const Port& port : model[id].inputs()) {
        const WeightId weight = port.tensor == TensorId::None ? WeightId::None : model[port.tensor].weight();
        const bool isBias = std::exchange(followsCodes, weight != WeightId::None && holdsFilterCodes(model[weight]));
        if (weight == WeightId::None)
            continue;
        if (model[weight].type().layout.omitsGroups()) {
            if (const std::int64_t groups = groupsOf(model, model[id], stored(), model[weight]); groups > 1)
                model.change(weight, [&](WeightSpec& filter) { filter.groups = groups; });
        }
        if (!followsCodes && !(isBias && storedElementOf(model[weight]) == ElementType::Int32))
            continue;
        const AttrMap info(stored().attrs["QuantizeInfo"].payload(AttrField::Map), MapField::Attr);
        Quantization quantization = hiaiQuantization(info, model[id], model[weight]);
        if (quantization.scales.empty())
            quantization = {
                .opaqueReason =
                    Text::tr("Its scale is merged into that of the operator's result, and is not stored by itself.")};
        model.setQuantization(port.tensor, std::make_shared<const Quantization>(std::move(quantization)));
    }
}

} // namespace tomo::om
