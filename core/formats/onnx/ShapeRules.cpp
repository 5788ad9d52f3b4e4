#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/Operands.h"

#include <QHash>
#include <numeric>

// Most exporters store the types of a graph's inputs and outputs only, and without shapes there are no costs. These
// rules cover the common operators. A rule gives nothing, or -1 for a dimension, wherever it is not certain.
namespace tomo::onnx {
namespace {

using MaybeShape = std::optional<Shape>;
using ShapeRule = MaybeShape (*)(const Operands&);

std::optional<std::size_t> axisWithin(std::int64_t axis, std::size_t rank)
{
    const auto position = static_cast<std::size_t>(axis < 0 ? axis + static_cast<std::int64_t>(rank) : axis);
    return position < rank ? std::optional(position) : std::nullopt;
}

/// Which of `rank` axes the list names.
std::optional<std::vector<bool>> chosenAxes(const MaybeShape& axes, std::size_t rank)
{
    if (!axes)
        return std::nullopt;
    std::vector<bool> chosen(rank);
    for (const std::int64_t axis : *axes) {
        const auto position = axisWithin(axis, rank);
        if (!position || chosen[*position])
            return std::nullopt;
        chosen[*position] = true;
    }
    return chosen;
}

std::int64_t productOf(const Shape& sizes)
{
    const auto count = elementCount(sizes);
    return count && *count <= INT64_MAX ? static_cast<std::int64_t>(*count) : -1;
}

MaybeShape broadcastTogether(MaybeShape a, const MaybeShape& b)
{
    if (!a || !b)
        return std::nullopt;
    a->insert(a->begin(), b->size() > a->size() ? b->size() - a->size() : 0, 1);
    auto size = a->end() - std::ssize(*b);
    for (const std::int64_t other : *b) {
        if (*size == 1 || (*size < 0 && other != 1))
            *size = other;
        else if (other >= 0 && other != 1 && other != *size)
            return std::nullopt;
        ++size;
    }
    return a;
}

MaybeShape sameShape(const Operands& in)
{
    return in.shape(0);
}

MaybeShape broadcastShape(const Operands& in)
{
    MaybeShape shape = in.shape(0);
    // Before operator set 7, "broadcast" stretched the second operand to the first.
    for (std::size_t input = 1; input < in.count() && in.integer("broadcast", 0) == 0; ++input)
        shape = broadcastTogether(shape, in.shape(input));
    return shape;
}

/// Of a convolution or a pooling. `kernel` has one size for each spatial axis.
MaybeShape windowShape(const Operands& in, const Shape& kernel, bool isTransposed)
{
    MaybeShape shape = in.shape(0);
    if (!shape || shape->size() != kernel.size() + 2)
        return std::nullopt;
    const QString padding = in.text("auto_pad");
    const bool roundsUp = in.integer("ceil_mode", 0) != 0;
    const auto entry = [&](std::string_view name, std::size_t index, std::int64_t fallback) {
        const Shape list = *in.integers(name);
        return index < list.size() ? list[index] : fallback;
    };
    for (std::size_t axis = 0; axis < kernel.size(); ++axis) {
        std::int64_t& size = (*shape)[axis + 2];
        const std::int64_t stride = entry("strides", axis, 1);
        const std::int64_t span = (kernel[axis] - 1) * entry("dilations", axis, 1) + 1;
        const std::int64_t before = entry("pads", axis, 0);
        const std::int64_t pads = before + entry("pads", axis + kernel.size(), 0);
        if (size < 0 || stride <= 0 || kernel[axis] <= 0 || span <= 0 || span > INT32_MAX) {
            size = -1;
        } else if (isTransposed) {
            size = entry("output_shape", axis,
                         padding.startsWith(u"SAME")
                             ? size * stride
                             : (size - 1) * stride + entry("output_padding", axis, 0) + span - pads);
        } else if (padding.startsWith(u"SAME")) {
            size = (size + stride - 1) / stride;
        } else {
            const std::int64_t steps = (size + pads - span + (roundsUp ? stride - 1 : 0)) / stride;
            // Releases disagree on whether a last window that starts in the padding counts.
            size = size + pads < span || (roundsUp && steps * stride >= size + before) ? -1 : steps + 1;
        }
    }
    return shape;
}

MaybeShape convolutionShape(const Operands& in, std::size_t filterInput, bool isTransposed)
{
    const MaybeShape filter = in.shape(filterInput);
    if (!filter || filter->size() < 3)
        return std::nullopt;
    MaybeShape shape = windowShape(in, Shape(filter->begin() + 2, filter->end()), isTransposed);
    if (shape)
        (*shape)[1] = isTransposed ? productOf({(*filter)[1], in.integer("group", 1)}) : (*filter)[0];
    return shape;
}

MaybeShape globalPoolShape(const Operands& in)
{
    MaybeShape shape = in.shape(0);
    for (std::size_t axis = 2; shape && axis < shape->size(); ++axis)
        (*shape)[axis] = 1;
    return shape;
}

MaybeShape gemmShape(const Operands& in)
{
    const MaybeShape a = in.shape(0);
    const MaybeShape b = in.shape(1);
    if (!a || !b || a->size() != 2 || b->size() != 2)
        return std::nullopt;
    return Shape{(*a)[in.integer("transA", 0) != 0 ? 1 : 0], (*b)[in.integer("transB", 0) != 0 ? 0 : 1]};
}

MaybeShape matMulShape(const Operands& in)
{
    const MaybeShape a = in.shape(0);
    const MaybeShape b = in.shape(1);
    if (!a || !b || a->empty() || b->empty())
        return std::nullopt;
    const auto batchOf = [](const Shape& shape) {
        return Shape(shape.begin(), shape.end() - std::min<std::ptrdiff_t>(2, std::ssize(shape)));
    };
    MaybeShape shape = broadcastTogether(batchOf(*a), batchOf(*b));
    if (shape && a->size() > 1)
        shape->push_back((*a)[a->size() - 2]);
    if (shape && b->size() > 1)
        shape->push_back(b->back());
    return shape;
}

MaybeShape reshapedShape(const Operands& in)
{
    MaybeShape shape = in.integers("shape", 1);
    const MaybeShape before = in.shape(0);
    for (std::size_t axis = 0; shape && axis < shape->size(); ++axis) {
        if ((*shape)[axis] == 0 && in.integer("allowzero", 0) == 0)
            (*shape)[axis] = before && axis < before->size() ? (*before)[axis] : -1;
    }
    if (shape && before && std::ranges::count(*shape, -1) == 1 && productOf(*before) >= 0) {
        std::int64_t& rest = *std::ranges::find(*shape, -1) = 1;
        const std::int64_t others = productOf(*shape);
        rest = others > 0 ? productOf(*before) / others : -1;
    }
    return shape;
}

MaybeShape flattenedShape(const Operands& in)
{
    const MaybeShape shape = in.shape(0);
    const std::int64_t given = in.integer("axis", 1);
    const std::int64_t axis = shape && given < 0 ? given + std::ssize(*shape) : given;
    if (!shape || axis < 0 || axis > std::ssize(*shape))
        return std::nullopt;
    return Shape{productOf(Shape(shape->begin(), shape->begin() + axis)),
                 productOf(Shape(shape->begin() + axis, shape->end()))};
}

MaybeShape transposedShape(const Operands& in)
{
    const MaybeShape before = in.shape(0);
    const MaybeShape order = in.integers("perm");
    if (before && order->empty())
        return Shape(before->rbegin(), before->rend());
    if (!before || order->size() != before->size() || !chosenAxes(order, before->size()))
        return std::nullopt;
    Shape shape;
    for (const std::int64_t axis : *order)
        shape.push_back((*before)[*axisWithin(axis, before->size())]);
    return shape;
}

MaybeShape concatenatedShape(const Operands& in)
{
    MaybeShape shape = in.shape(0);
    const auto axis = shape ? axisWithin(in.integer("axis", 1), shape->size()) : std::nullopt;
    for (std::size_t input = 1; axis && input < in.count(); ++input) {
        const MaybeShape part = in.shape(input);
        const bool isKnown = part && part->size() == shape->size() && (*part)[*axis] >= 0 && (*shape)[*axis] >= 0;
        (*shape)[*axis] = isKnown ? (*shape)[*axis] + (*part)[*axis] : -1;
    }
    return axis ? shape : std::nullopt;
}

MaybeShape withoutAxes(const MaybeShape& before, const MaybeShape& axes, bool keepsRank)
{
    const auto chosen = before ? chosenAxes(axes, before->size()) : std::nullopt;
    if (!chosen)
        return std::nullopt;
    Shape shape;
    for (std::size_t axis = 0; axis < before->size(); ++axis) {
        const bool isReduced = axes->empty() || (*chosen)[axis];
        if (!isReduced || keepsRank)
            shape.push_back(isReduced ? 1 : (*before)[axis]);
    }
    return shape;
}

MaybeShape reducedShape(const Operands& in)
{
    const MaybeShape axes = in.integers("axes", 1);
    if (axes && axes->empty() && in.integer("noop_with_empty_axes", 0) != 0)
        return in.shape(0);
    return withoutAxes(in.shape(0), axes, in.integer("keepdims", 1) != 0);
}

MaybeShape squeezedShape(const Operands& in)
{
    const MaybeShape axes = in.integers("axes", 1);
    MaybeShape shape = in.shape(0);
    if (!shape || !axes || !axes->empty())
        return withoutAxes(shape, axes, false);
    std::erase(*shape, 1);
    return productOf(*shape) < 0 ? std::nullopt : shape;
}

MaybeShape unsqueezedShape(const Operands& in)
{
    const MaybeShape axes = in.integers("axes", 1);
    MaybeShape shape = in.shape(0);
    const auto chosen = shape && axes && axes->size() <= maxInferredRank
        ? chosenAxes(axes, shape->size() + axes->size())
        : std::nullopt;
    for (std::ptrdiff_t axis = 0; chosen && axis < std::ssize(*chosen); ++axis) {
        if ((*chosen)[axis])
            shape->insert(shape->begin() + axis, 1);
    }
    return chosen ? shape : std::nullopt;
}

MaybeShape gatheredShape(const Operands& in)
{
    MaybeShape shape = in.shape(0);
    const MaybeShape indices = in.shape(1);
    const auto axis = shape && indices ? axisWithin(in.integer("axis", 0), shape->size()) : std::nullopt;
    if (!axis)
        return std::nullopt;
    shape->insert(shape->erase(shape->begin() + static_cast<std::ptrdiff_t>(*axis)), indices->begin(), indices->end());
    return shape;
}

MaybeShape slicedShape(const Operands& in)
{
    MaybeShape shape = in.shape(0);
    const MaybeShape starts = in.integers("starts", 1);
    const MaybeShape ends = in.integers("ends", 2);
    const MaybeShape axes = in.integers("axes", 3);
    const MaybeShape steps = in.integers("steps", 4);
    if (!shape || !starts || !ends || !axes || !steps || starts->size() != ends->size())
        return std::nullopt;
    for (std::size_t index = 0; index < starts->size(); ++index) {
        const auto axis =
            axisWithin(index < axes->size() ? (*axes)[index] : static_cast<std::int64_t>(index), shape->size());
        const std::int64_t step = index < steps->size() ? (*steps)[index] : 1;
        if (!axis || step == 0)
            return std::nullopt;
        std::int64_t& size = (*shape)[*axis];
        if (size <= 0)
            continue;
        const auto bounded = [&](std::int64_t at, std::int64_t lowest) {
            return std::clamp(at < 0 ? at + size : at, lowest, step > 0 ? size : size - 1);
        };
        const std::int64_t distance = bounded((*ends)[index], step > 0 ? 0 : -1) - bounded((*starts)[index], 0);
        size = std::max<std::int64_t>(0, (distance + step - (step > 0 ? 1 : -1)) / step);
    }
    return shape;
}

MaybeShape paddedShape(const Operands& in)
{
    MaybeShape shape = in.shape(0);
    const MaybeShape pads = in.integers("pads", 1);
    if (!shape || !pads || pads->size() != 2 * shape->size() || in.tensor(3) != TensorId::None)
        return std::nullopt;
    for (std::size_t axis = 0; axis < shape->size(); ++axis)
        (*shape)[axis] += (*shape)[axis] < 0 ? 0 : (*pads)[axis] + (*pads)[axis + shape->size()];
    return shape;
}

MaybeShape resizedShape(const Operands& in)
{
    if (!in.integers("axes")->empty() || !in.text("keep_aspect_ratio_policy").isEmpty()
        || in.text("coordinate_transformation_mode") == u"tf_crop_and_resize")
        return std::nullopt;
    if (in.tensor(3) != TensorId::None)
        return in.integers("sizes", 3);
    MaybeShape shape = in.shape(0);
    const std::size_t input = in.count() == 2 ? 1 : 2;
    const auto scales = shape && in.shape(input) == Shape{std::ssize(*shape)} ? in.constant(input) : std::nullopt;
    for (std::size_t axis = 0; scales && axis < shape->size(); ++axis) {
        const double size = static_cast<float>(static_cast<double>((*shape)[axis]) * (*scales)[axis]);
        (*shape)[axis] = (*shape)[axis] >= 0 && size >= 0 && size <= INT32_MAX ? static_cast<std::int64_t>(size) : -1;
    }
    return scales ? shape : std::nullopt;
}

struct ResultRule {
    ShapeRule shape = nullptr;
    std::size_t elementInput = 0; ///< The input whose element type the result has,
    ElementType element = ElementType::Unknown; ///< unless it always has this one.
};

QHash<QString, ResultRule> makeResultRules()
{
    QHash<QString, ResultRule> rules;
    const auto add = [&](const QString& types, ResultRule rule) {
        for (const QString& type : types.split(' '))
            rules[type] = rule;
    };
    add("Abs BatchNormalization Cast Ceil Celu Clip Cos CumSum Dropout Elu Erf Exp Floor Gelu GroupNormalization "
        "HardSigmoid "
        "HardSwish Identity InstanceNormalization LayerNormalization LeakyRelu Log LogSoftmax LRN Mish Neg Not PRelu "
        "Reciprocal Relu Round Selu Sigmoid Sign Sin Softmax Softplus Softsign Sqrt Tanh Trilu",
        {sameShape});
    add("DequantizeLinear", {sameShape, 1});
    add("QuantizeLinear", {sameShape, 2});
    add("Add And Div Max Mean Min Mod Mul Or Pow Sub Sum Xor", {broadcastShape});
    add("Where", {broadcastShape, 1});
    add("Equal Greater GreaterOrEqual Less LessOrEqual", {broadcastShape, 0, ElementType::Bool});
    add("Conv", {[](const Operands& in) { return convolutionShape(in, 1, false); }});
    add("QLinearConv", {[](const Operands& in) { return convolutionShape(in, 3, false); }, 7});
    add("ConvTranspose", {[](const Operands& in) { return convolutionShape(in, 1, true); }});
    add("AveragePool LpPool MaxPool",
        {[](const Operands& in) { return windowShape(in, *in.integers("kernel_shape"), false); }});
    add("GlobalAveragePool GlobalLpPool GlobalMaxPool", {globalPoolShape});
    add("Gemm", {gemmShape});
    add("MatMul", {matMulShape});
    add("Reshape", {reshapedShape});
    add("Flatten", {flattenedShape});
    add("Transpose", {transposedShape});
    add("Concat", {concatenatedShape});
    add("ReduceL1 ReduceL2 ReduceMax ReduceMean ReduceMin ReduceProd ReduceSum", {reducedShape});
    add("Squeeze", {squeezedShape});
    add("Unsqueeze", {unsqueezedShape});
    add("Gather", {gatheredShape});
    add("Slice", {slicedShape});
    add("Pad", {paddedShape});
    add("Resize Upsample", {resizedShape});
    add("Expand", {[](const Operands& in) { return broadcastTogether(in.shape(0), in.integers("shape", 1)); }});
    return rules;
}

} // namespace

TensorType inferResult(const QString& type, const Operands& operands)
{
    static const QHash<QString, ResultRule> rules = makeResultRules();
    const ResultRule rule = rules.value(type);
    if (!rule.shape)
        return {};
    TensorType result{.element =
                          rule.element == ElementType::Unknown ? operands.element(rule.elementInput) : rule.element,
                      .shape = rule.shape(operands)};
    if (type == u"Cast")
        result.element = typeOfElement(operands.integer("to", 0)).element;
    if (result.shape
        && (result.shape->size() > maxInferredRank
            || std::ranges::any_of(*result.shape, [](std::int64_t size) { return size < -1; })))
        result.shape.reset();
    return result;
}

} // namespace tomo::onnx
