#include "core/formats/circle/PlannedSizes.h"

namespace tomo::circle {
namespace {

Shape storedShape(const Model& model, TensorId tensor)
{
    return tensor == TensorId::None
        ? Shape()
        : CircleFile::of(model).tableOf(model, tensor).numbers<std::int32_t, std::int64_t>(TensorSlot::Shape);
}

std::uint64_t productOf(const Shape& factors)
{
    return elementCount(factors).value_or(0);
}

/// The operands and the first result of an operator, any of which a damaged file may lack.
class Operands {
public:
    Operands(const Model& model, NodeId node)
        : m_model(model)
        , m_node(model[node])
    {
    }

    TensorId input(std::size_t index) const
    {
        return index < m_node.inputs().size() ? m_node.inputs()[index].tensor : TensorId::None;
    }
    TensorId output() const { return m_node.outputs().empty() ? TensorId::None : m_node.outputs()[0].tensor; }
    ElementType element(std::size_t index) const
    {
        return input(index) == TensorId::None ? ElementType::Unknown : m_model[input(index)].type().element;
    }
    /// With at least four dimensions.
    Shape shape(TensorId tensor) const
    {
        Shape shape = storedShape(m_model, tensor);
        shape.resize(std::max<std::size_t>(shape.size(), 4), 1);
        return shape;
    }
    /// `factor` for each of its values.
    std::uint64_t times(TensorId tensor, std::int64_t factor) const
    {
        Shape factors = shape(tensor);
        factors.push_back(factor);
        return productOf(factors);
    }

private:
    const Model& m_model;
    const Node& m_node;
};

} // namespace

std::uint64_t plannedSize(const Model& model, TensorId tensor)
{
    if (tensor == TensorId::None)
        return 0;
    Shape shape = storedShape(model, tensor);
    std::ranges::replace(shape, -1, 1);
    return byteSizeOf(model[tensor].type().element, productOf(shape)).value_or(0);
}

bool usesScratchpads(const Model& model, NodeId node, OnePlatform platform)
{
    const QString& type = model[node].type();
    if (type == u"SVDF" || type == u"BATCH_MATMUL")
        return true;
    const Operands operands(model, node);
    const bool isConvolution = type == u"CONV_2D";
    if (platform == OnePlatform::Mcu || (platform == OnePlatform::Linux && !isConvolution)
        || (platform == OnePlatform::CmsisNn && operands.element(0) != ElementType::Int8))
        return false;
    const Attributes options = model.attributes(node);
    const auto areOne = [&](QStringView prefix) {
        return std::ranges::all_of(options, [&](const Attribute& option) {
            return !option.name.startsWith(prefix) || option.value.toInteger() == 1;
        });
    };
    const Shape input = operands.shape(operands.input(0));
    const Shape filter = operands.shape(operands.input(1));
    const bool isPointwise = filter[1] == 1 && filter[2] == 1 && areOne(u"stride");
    if (platform == OnePlatform::Linux)
        return operands.element(0) != ElementType::Int16 && !(isPointwise && areOne(u"dilation"));
    if (isConvolution)
        return areOne(u"dilation") && !(isPointwise && input[3] % 4 == 0);
    if (type == u"DEPTHWISE_CONV_2D")
        return areOne(u"dilation") && input[0] == 1 && input[3] == filter[3];
    return type == u"AVERAGE_POOL_2D";
}

std::vector<std::uint64_t> scratchpadSizes(const Model& model, NodeId node, OnePlatform platform)
{
    const QString& type = model[node].type();
    const Operands operands(model, node);
    if (operands.input(0) == TensorId::None)
        return {};
    const Shape input = operands.shape(operands.input(0));
    const Shape filter = operands.shape(operands.input(1));
    const Shape output = operands.shape(operands.output());
    std::vector<std::uint64_t> sizes;
    if (type == u"CONV_2D" && platform == OnePlatform::CmsisNn)
        sizes = {productOf({4, input[3], filter[1], filter[2]})};
    else if (type == u"CONV_2D")
        sizes = {productOf(
            {output[0], output[1], output[2], input[3], filter[1], filter[2], bitsOf(operands.element(0)) / 8})};
    else if (type == u"DEPTHWISE_CONV_2D")
        sizes = {productOf({2, input[3], filter[1], filter[2]})};
    else if (type == u"AVERAGE_POOL_2D")
        sizes = {productOf({4, input[3]})};
    else if (type == u"SVDF" && operands.element(0) == ElementType::Int8)
        sizes = {productOf({4, input[0], filter[0]}), productOf({4, input[0], output[1]})};
    else if (type == u"SVDF")
        sizes = {productOf({4, input[0], filter[0]})};
    else if (type == u"BATCH_MATMUL")
        sizes = {plannedSize(model, operands.input(0)), plannedSize(model, operands.input(1))};
    std::ranges::sort(sizes, std::greater());
    return sizes;
}

std::vector<std::uint64_t> microScratchSizes(const Model& model, NodeId node)
{
    const QString& type = model[node].type();
    const Operands operands(model, node);
    const std::uint64_t indices = 4 * storedShape(model, operands.input(0)).size();
    if (type == u"SVDF")
        return scratchpadSizes(model, node, OnePlatform::Mcu);
    if (type == u"UNIDIRECTIONAL_SEQUENCE_LSTM") {
        constexpr std::size_t cellState = 19;
        return std::vector(4, plannedSize(model, operands.input(cellState)));
    }
    if (type == u"TRANSPOSE_CONV" && operands.element(2) == ElementType::Int8)
        return {operands.times(operands.output(), 4)};
    if (type == u"TRANSPOSE_CONV" && operands.element(2) == ElementType::Int16)
        return std::vector(operands.element(3) == ElementType::Int16 ? 2 : 1, operands.times(operands.output(), 8));
    if (type == u"MEAN" || type == u"SUM" || type == u"REDUCE_MAX" || type == u"REDUCE_MIN" || type == u"REDUCE_ALL") {
        const bool addsCodes = (type == u"MEAN" || type == u"SUM")
            && (operands.element(0) == ElementType::Int8 || operands.element(0) == ElementType::Int16);
        return {addsCodes ? operands.times(operands.output(), 4) : 0, indices, operands.times(operands.input(1), 4)};
    }
    if (type == u"SignalRfft") {
        // A frame, which has two values fewer than its spectrum.
        const Shape result = storedShape(model, operands.output());
        return {productOf({result.empty() ? 0 : result.back() - 2, bitsOf(operands.element(0)) / 8})};
    }
    if (type == u"MIRROR_PAD")
        return {indices, indices};
    if (type == u"ADD_N")
        return {8 * model[node].inputs().size()}; // A pointer to each.
    if (operands.element(1) == ElementType::Int4
        && (type == u"CONV_2D" || type == u"DEPTHWISE_CONV_2D" || type == u"FULLY_CONNECTED"))
        return {operands.times(operands.input(1), 1)};
    return {};
}

} // namespace tomo::circle
