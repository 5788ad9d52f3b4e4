#include "core/formats/circle/operators/RuntimeRules.h"

#include "core/tensor/Elements.h"

namespace tomo::circle {
namespace {

using Finding = ops::Vocabulary::Finding;
using enum ElementType;

/// `list` starts and ends with a space.
bool isAmong(const ops::Kind& kind, std::string_view list)
{
    for (std::size_t at = list.find(kind.name); at != std::string_view::npos; at = list.find(kind.name, at + 1)) {
        if (list[at - 1] == ' ' && list[at + kind.name.size()] == ' ')
            return true;
    }
    return false;
}

void allowOnly(ops::Operation& op, std::string_view role, std::initializer_list<ElementType> allowed)
{
    if (const ElementType element = op.in(role).element;
        element != Unknown && std::ranges::count(allowed, element) == 0)
        op.unsupported(role);
}

bool isWeighted(const ops::Kind& kind)
{
    return isAmong(kind, " convolution depthwise_convolution transposed_convolution dense ");
}

bool isQuantizedType(ElementType element)
{
    return element == Int8 || element == UInt8 || element == Int16;
}

void checkLayerElements(ops::Operation& op)
{
    const std::string_view filter = op.has("filter") ? "filter" : "weights";
    const ElementType input = op.in("input").element;
    op.shape("weights", 2, 2);
    if (input == Float32) {
        allowOnly(op, filter, {Float32, Float16, BFloat16, Int8, UInt8, Int4, Int2});
        allowOnly(op, "bias", {Float32, Float16});
    } else if (isQuantizedType(input)) {
        allowOnly(op, filter, {input, input == UInt8 ? UInt8 : Int8, Int4, Int2});
        allowOnly(op, "bias", {Int32, input == Int16 ? Int64 : Int32, input == Int16 ? Int16 : Int32});
    }
}

const Quantization* quantizationAt(const Model& model, std::span<const Port> ports, std::optional<std::size_t> position)
{
    const TensorId tensor = position && *position < ports.size() ? ports[*position].tensor : TensorId::None;
    const Quantization* quantization = tensor == TensorId::None ? nullptr : model[tensor].quantization().get();
    return quantization && !quantization->scales.empty() ? quantization : nullptr;
}

std::int64_t zeroPointOf(const Quantization& quantization)
{
    return quantization.zeroPoints.empty() ? 0 : quantization.zeroPoints[0];
}

Finding broken(const QString& reason, Severity severity = Severity::Error)
{
    return {{"quantization-rule", reason}, severity};
}

/// The reader gives a tensor of one dimension the axis 0, whatever is stored.
std::int64_t storedAxis(const Model& model, TensorId tensor)
{
    const Attributes fields = model.attributes(tensor);
    const Attribute* table = findAttribute(fields, u"quantization");
    const auto* members = table ? table->value.get<Attributes>() : nullptr;
    const Attribute* axis = members ? findAttribute(*members, u"quantized_dimension") : nullptr;
    return axis ? axis->value.toInteger().value_or(0) : 0;
}

std::optional<Finding> checkChannels(const Model& model, TensorId tensor, const Quantization* filter)
{
    const auto& quantization = model[tensor].quantization();
    const std::optional<Shape>& shape = model[tensor].type().shape;
    if (!quantization || quantization->scales.size() < 2 || !shape || shape->empty())
        return std::nullopt;
    const std::int64_t axis = shape->size() == 1 ? storedAxis(model, tensor) : quantization->axis;
    const auto fits = [&](std::int64_t at) {
        return at >= 0 && at < std::ssize(*shape)
            && ((*shape)[at] < 0 || (*shape)[at] == std::ssize(quantization->scales));
    };
    if (fits(axis))
        return std::nullopt;
    const QString reason = Text::tr("\"%1\" (%2) cannot have %3 scales along axis %4.")
                               .arg(model.nameOf(tensor), shapeText(*shape),
                                    QString::number(quantization->scales.size()), QString::number(axis));
    // Early converters gave a bias the axis of its filter.
    if (shape->size() == 1 && fits(0) && filter && filter->axis == axis)
        return broken(reason + ' ' + Text::tr("TFLite refuses this; TFLite Micro does not."), Severity::Warning);
    return broken(reason);
}

std::optional<Finding> checkLayerScales(const Model& model, const Node& node, ops::Operation& op)
{
    const std::string_view filterRole = op.has("filter") ? "filter" : "weights";
    const Quantization* input = quantizationAt(model, node.inputs(), op.positionOf("input"));
    const Quantization* filter = quantizationAt(model, node.inputs(), op.positionOf(filterRole));
    const Quantization* bias = quantizationAt(model, node.inputs(), op.positionOf("bias"));
    const Quantization* output = quantizationAt(model, node.outputs(), 0);
    const auto lacks = [](std::string_view role, Severity severity) {
        return broken(Text::tr("The %1 has no scale.").arg(ops::textOf(role)), severity);
    };
    if (!filter)
        return op.has("filter") ? std::optional(lacks(filterRole, Severity::Error)) : std::nullopt;
    const bool isSymmetric = std::ranges::all_of(filter->zeroPoints, [](std::int64_t zero) { return zero == 0; });
    if (!isSymmetric && op.in(filterRole).element == Int8 && op.kind().name == "convolution")
        return broken(Text::tr("The zero points of an int8 filter must be 0."));
    if (!input || !output)
        return lacks(input ? "output" : "input", Severity::Warning);
    if (!bias || bias->scales.size() != filter->scales.size())
        return std::nullopt;
    for (std::size_t channel = 0; channel < bias->scales.size(); ++channel) {
        // The kernels' own tolerance. They test it only where there is one scale, and otherwise ignore the bias's.
        const double product = input->scales[0] * filter->scales[channel];
        if (std::abs(product - bias->scales[channel]) > 0.02 * output->scales[0]) {
            const bool isTested =
                bias->scales.size() == 1 && (op.kind().name == "dense" || op.in("input").element == UInt8);
            return broken(Text::tr("The bias has the scale %1, but the scales of the input and the weights give %2.")
                              .arg(bias->scales[channel])
                              .arg(product),
                          isTested ? Severity::Error : Severity::Warning);
        }
    }
    return std::nullopt;
}

} // namespace

void checkElements(ops::Operation& op)
{
    const ops::Kind& kind = op.kind();
    const bool takesReals = isWeighted(kind) || kind.category == Category::Pooling
        || kind.category == Category::Activation
        || isAmong(kind, " exp log sin cos sqrt rsqrt floor ceil l2_normalize lrn ");
    if (takesReals && kind.name != "clip")
        allowOnly(op, "input", {Float32, Float16, BFloat16, Int8, UInt8, Int16});
    if (isWeighted(kind))
        checkLayerElements(op);
    if (kind.name.starts_with("logical_"))
        allowOnly(op, op.has("x") ? "x" : "input", {Bool});
    if (kind.name == "select" || kind.name == "if")
        allowOnly(op, "condition", {Bool});
    allowOnly(op, "resource", {Int32});
    if (kind.category == Category::Arithmetic)
        op.sameElement("x", "y");
    if (kind.name == "concat" && op.word("activation") != u"none" && op.isGiven("activation"))
        op.impossible("activation");
    // XNNPACK goes by the stored multiplier, and the other kernels by the sizes.
    if (const Attribute* multiplier = kind.name == "depthwise_convolution"
            ? findAttribute(op.site().attributes(), u"depth_multiplier")
            : nullptr) {
        const ops::Dims* input = op.shape("input", 4, 4);
        const ops::Dims* filter = op.shape("filter", 4, 4);
        if (const auto stated = multiplier->value.toInteger(); input && filter && stated > 0)
            op.agree(input->back() * *stated, filter->back(), "input", "filter");
    }
    if (op.operands().size() < 2)
        return;
    for (const std::string_view role :
         {"permutation", "pad_pairs", "axes", "axis", "begin", "size", "repeats", "output_shape"})
        allowOnly(op, role, {Int32, Int64});
    allowOnly(op, "indices", {Int16, Int32, Int64});
    for (const ops::Fact* operand :
         kind.name == "concat" || kind.name == "stack" ? op.operands() : op.operands().first(0)) {
        if (operand && operand->element != op.in("input").element && operand->element != Unknown
            && op.in("input").element != Unknown)
            op.mismatch("input", op.in("input"), "input", *operand);
    }
}

std::optional<Severity> judgeResultElement(const ops::Kind& kind, ElementType inferred, ElementType stored)
{
    const bool rescales = isQuantizedType(inferred) && isInteger(stored) && stored != Bool
        && (isAmong(kind, " dense matmul mul ") || (kind.name == "softmax" && stored == Int16));
    if (rescales || kind.category == Category::Control || (kind.name == "dequantize" && stored == Float16))
        return std::nullopt;
    const bool isTested =
        isWeighted(kind) || kind.category == Category::Pooling
        || (kind.category == Category::Activation && kind.name != "prelu"
            && (kind.name != "softmax" || inferred != Float32))
        || isAmong(
            kind,
            " concat stack unstack transpose pad strided_slice slice l2_normalize sqrt rsqrt log sin cos abs square ");
    return isTested ? Severity::Error : Severity::Warning;
}

bool overwritesElement(const ops::Kind& kind)
{
    return (kind.category == Category::Arithmetic && kind.name != "mul") || kind.category == Category::Reduction
        || isAmong(kind,
                   " select gather gather_nd prelu unsqueeze shape rank fill range zeros_like resize dequantize tile "
                   "expand one_hot ");
}

std::optional<Quantization> resultQuantization(const ops::Kind& kind, ElementType element, const Quantization* input)
{
    if (!isQuantizedType(element))
        return std::nullopt;
    const auto fixed = [&](double scale, std::int64_t signedZero) {
        return element == Int16 ? Quantization{{1.0 / 32768}, {0}}
                                : Quantization{{scale}, {signedZero + (element == UInt8 ? 128 : 0)}};
    };
    if (kind.name == "softmax" || kind.name == "sigmoid")
        return fixed(1.0 / 256, -128);
    if (kind.name == "tanh" || kind.name == "l2_normalize")
        return fixed(1.0 / 128, 0);
    if (kind.name == "log_softmax" && element != Int16)
        return fixed(16.0 / 256, 127);
    const bool copiesCodes = isAmong(
        kind,
        " reshape squeeze unsqueeze transpose max_pool average_pool resize pad slice strided_slice split unstack stack "
        "concat gather gather_nd tile expand reverse space_to_depth depth_to_space space_to_batch batch_to_space "
        "maximum minimum select reduce_max reduce_min top_k ");
    return copiesCodes && input ? std::optional(*input) : std::nullopt;
}

std::optional<Finding> checkQuantization(const Model& model, NodeId id, ops::Operation& op)
{
    const Node& node = model[id];
    std::optional<Finding> mildest;
    for (const Port& port : node.inputs()) {
        auto finding = port.tensor == TensorId::None
            ? std::nullopt
            : checkChannels(model, port.tensor, quantizationAt(model, node.inputs(), op.positionOf("filter")));
        if (finding && finding->severity == Severity::Error)
            return finding;
        if (finding)
            mildest = std::move(finding);
    }
    const ElementType element = op.in("input").element;
    if (!isQuantizedType(element) || node.outputs().empty() || node.outputs()[0].tensor == TensorId::None)
        return mildest;
    if (const auto finding = isWeighted(op.kind()) ? checkLayerScales(model, node, op) : std::nullopt)
        return finding;
    const Quantization* output = quantizationAt(model, node.outputs(), 0);
    const auto [first, count] = op.binding().inputs.find("input", node.inputs().size());
    const bool keepsType = model[node.outputs()[0].tensor].type().element == element;
    for (std::size_t position = first; output && keepsType && position < first + count; ++position) {
        const auto required = resultQuantization(op.kind(), element, quantizationAt(model, node.inputs(), position));
        if (!required || required->scales.size() > 1)
            continue;
        const bool scaleFits = std::abs(required->scales[0] - output->scales[0]) <= 0.001 * required->scales[0];
        // Only the kernel for uint8 rescales what it joins.
        if ((scaleFits && zeroPointOf(*required) == zeroPointOf(*output))
            || (op.kind().name == "concat" && element == UInt8))
            continue;
        const bool isTested = isAmong(op.kind(), " concat stack log_softmax l2_normalize ")
            || (op.kind().name == "sigmoid" && !scaleFits && element != Int16)
            || (op.kind().name == "softmax" && element != UInt8);
        return broken(Text::tr("The result must have the scale %1 and the zero point %2, but has %3 and %4.")
                          .arg(required->scales[0])
                          .arg(zeroPointOf(*required))
                          .arg(output->scales[0])
                          .arg(zeroPointOf(*output)),
                      isTested ? Severity::Error : Severity::Warning);
    }
    return mildest;
}

} // namespace tomo::circle
