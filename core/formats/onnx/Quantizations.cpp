#include "core/formats/onnx/Quantizations.h"

#include "core/formats/onnx/Schema.h"
#include "core/formats/protobuf/Fields.h"
#include "core/formats/protobuf/Wire.h"
#include "core/tensor/Elements.h"
#include "core/tensor/TensorValues.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>

namespace tomo::onnx {
namespace {

/// Scales and zero points that are decoded while reading, all together: 128 MiB. Further ones are read when needed.
constexpr std::int64_t maxQuantizationValues = 1 << 24;
/// Operators in a row between a constant and the operator that takes it for codes or for a scale.
constexpr int maxStepsBack = 16;

/// The positions of an operator's codes, their scale and their zero point, and the axis of per-channel scales.
struct CodedOperand {
    std::size_t codes;
    std::size_t scale;
    std::size_t zeroPoint;
    int axis = -1;
};

/// Of ONNX itself and of ONNX Runtime's domain.
const QHash<QString, std::vector<CodedOperand>>& codedOperands()
{
    static const QHash<QString, std::vector<CodedOperand>> operands{
        {"QLinearConv", {{0, 1, 2}, {3, 4, 5, 0}}},
        {"QLinearConvTranspose", {{0, 1, 2}, {3, 4, 5, 1}}},
        {"QLinearMatMul", {{0, 1, 2, -2}, {3, 4, 5}}},
        {"QGemm", {{0, 1, 2}, {3, 4, 5}}},
        {"QLinearAdd", {{0, 1, 2}, {3, 4, 5}}},
        {"QLinearMul", {{0, 1, 2}, {3, 4, 5}}},
        {"QLinearWhere", {{1, 2, 3}, {4, 5, 6}}},
        {"MatMulIntegerToFloat", {{0, 2, 4}, {1, 3, 5}}},
        {"DynamicQuantizeMatMul", {{1, 2, 3}}},
        {"QAttention", {{1, 4, 7}}},
        {"DynamicQuantizeLSTM", {{1, 8, 9, 0}, {2, 10, 11, 0}}},
        {"QEmbedLayerNormalization", {{2, 8, 13}, {3, 9, 14}, {4, 10, 15}, {5, 11, 16}, {6, 12, 17}}},
    };
    return operands;
}

std::optional<ElementType> codeOfWidth(std::int64_t bits)
{
    return bits == 2 ? std::optional(ElementType::UInt2)
        : bits == 4  ? std::optional(ElementType::UInt4)
        : bits == 8  ? std::optional(ElementType::UInt8)
                     : std::nullopt;
}

class QuantizationFinder {
public:
    explicit QuantizationFinder(ModelBuilder& model)
        : m_model(model)
    {
    }

    void run()
    {
        for (const Node& node : m_model.nodes) {
            m_node = &node;
            const QString& type = node.type();
            if (type == u"DequantizeLinear" || type == u"QuantizeLinear")
                readLinear();
            else if (type == u"MatMulNBits")
                readMatMulNBits();
            else if (type == u"GatherBlockQuantized")
                readBlockGather();
            else if (type == u"MatMulInteger" || type == u"ConvInteger")
                readIntegerProduct();
            else if (type.startsWith(u'Q') || type.contains(u"Quant")
                     || (type.startsWith(u"MatMul") && type != u"MatMul"))
                readListed();
        }
        for (auto& [tensor, quantization] : m_found)
            m_model.setQuantization(tensor, std::make_shared<const Quantization>(std::move(quantization)));
    }

private:
    static Quantization opaque(const QString& reason) { return {.opaqueReason = reason}; }
    static Quantization notConstant() { return opaque(Text::tr("Its scales or zero points are not constants.")); }
    Quantization unknownFormula() const
    {
        return opaque(Text::tr("How %1 scales it is not known.").arg(m_node->type()));
    }

    static TensorId inputOf(const Node& node, std::size_t position)
    {
        return position < node.inputs().size() ? node.inputs()[position].tensor : TensorId::None;
    }
    TensorId input(std::size_t position) const { return inputOf(*m_node, position); }
    TensorId result() const { return m_node->outputs().empty() ? TensorId::None : m_node->outputs()[0].tensor; }

    const Node* producerOf(TensorId tensor) const
    {
        return tensor == TensorId::None || m_model[tensor].producer() == NodeId::None
            ? nullptr
            : &m_model[m_model[tensor].producer()];
    }

    Shape shapeOf(TensorId tensor) const
    {
        return tensor == TensorId::None ? Shape() : m_model[tensor].type().shape.value_or(Shape());
    }

    std::optional<wire::Field> attribute(std::string_view name, std::uint32_t number) const
    {
        for (const wire::Field& field :
             wire::fieldsAt(wire::contentOf(m_node->bytes()), NodeProto::kAttributeFieldNumber)) {
            if (wire::payloadAt(field.payload, AttributeProto::kNameFieldNumber).chars() == name)
                return wire::find(field.payload, number).value_or(wire::Field());
        }
        return std::nullopt;
    }

    int integer(std::string_view name, int fallback) const
    {
        const auto field = attribute(name, AttributeProto::kIFieldNumber);
        return field ? static_cast<int>(std::clamp<std::int64_t>(field->integer(), -INT32_MAX, INT32_MAX)) : fallback;
    }

    WeightId weightOf(TensorId tensor) const
    {
        for (int step = 0; step < maxStepsBack && producerOf(tensor) && producerOf(tensor)->type() == u"Identity";
             ++step)
            tensor = inputOf(*producerOf(tensor), 0);
        return tensor == TensorId::None ? WeightId::None : m_model[tensor].weight();
    }

    std::optional<std::vector<double>> numbersOf(TensorId tensor)
    {
        if (weightOf(tensor) == WeightId::None) {
            bool isNumber = false;
            const double literal = tensor == TensorId::None ? 0 : m_model[tensor].literalText().toDouble(&isNumber);
            return isNumber ? std::optional(std::vector{literal}) : std::nullopt;
        }
        const auto values = TensorValues::of(m_model, weightOf(tensor));
        if (!values || !values->isNumeric() || values->count() == 0
            || (values->count() > 1 && m_decoded + values->count() > maxQuantizationValues))
            return std::nullopt;
        m_decoded += values->count();
        std::vector<double> numbers(values->count());
        values->read(0, numbers);
        return numbers;
    }

    /// With parameters that stay in their weights.
    Quantization blockwise(TensorId scale, TensorId zeroPoint, Quantization quantization) const
    {
        quantization.scaleWeight = weightOf(scale);
        quantization.zeroPointWeight = weightOf(zeroPoint);
        const bool isConstant = quantization.scaleWeight != WeightId::None
            && (zeroPoint == TensorId::None || quantization.zeroPointWeight != WeightId::None);
        return isConstant ? quantization : notConstant();
    }

    /// One scale, or one for each index of `axis`.
    Quantization linear(TensorId codes, TensorId scale, TensorId zeroPoint, int axis)
    {
        const Shape shape = shapeOf(codes);
        const int rank = static_cast<int>(shape.size());
        axis = axis < 0 && axis + rank >= 0 ? axis + rank : axis;
        // A batch of matrices has a scale for each column of each.
        if (const Shape scales = shapeOf(scale); scales.size() > 1 && elementCount(scales) > 1U) {
            Quantization batch;
            for (int each = 0; each < rank; ++each) {
                if (scales.size() == shape.size() ? scales[each] > 1 : each == 0 || each == rank - 1)
                    batch.blockAxes.push_back(each);
            }
            return blockwise(scale, zeroPoint, batch);
        }
        const auto scales = numbersOf(scale);
        const auto zeroPoints = zeroPoint == TensorId::None ? std::vector<double>() : numbersOf(zeroPoint);
        if (!scales || !zeroPoints || !std::ranges::all_of(*zeroPoints, [](double point) {
                return std::abs(point) < 1e18 && point == std::trunc(point);
            }))
            return blockwise(scale, zeroPoint, {.blockAxes = {axis}});
        return {.scales = *scales,
                .zeroPoints = {zeroPoints->begin(), zeroPoints->end()},
                .axis = scales->size() == 1 ? 0 : axis};
    }

    /// Also gives it to the weight that `codes` are a part or a rearrangement of.
    void describe(TensorId codes, Quantization quantization)
    {
        static const QSet<QString> rearranging{"Gather",    "Transpose", "Reshape",  "Squeeze",
                                               "Unsqueeze", "Flatten",   "Slice",    "Split",
                                               "Expand",    "Tile",      "GatherND", "GatherElements"};
        for (int step = 0; step < maxStepsBack && codes != TensorId::None; ++step) {
            const bool isWeight = m_model[codes].weight() != WeightId::None;
            if (isWeight || (step == 0 && quantization.opaqueReason.isEmpty())) {
                const auto [known, isNew] = m_found.emplace(codes, quantization);
                if (!isNew && isWeight && known->second != quantization)
                    known->second = opaque(Text::tr("Its users scale it in different ways."));
            }
            const Node* producer = isWeight ? nullptr : producerOf(codes);
            if (!producer || (producer->type() != u"Identity" && !rearranging.contains(producer->type())))
                return;
            if (producer->type() != u"Identity" && quantization.scales.size() != 1
                && quantization.opaqueReason.isEmpty())
                quantization =
                    opaque(Text::tr("Its scales apply only after %1 has rearranged it.").arg(producer->type()));
            codes = inputOf(*producer, 0);
        }
    }

    void readLinear()
    {
        const TensorId codes = m_node->type() == u"QuantizeLinear" ? result() : input(0);
        const int axis = integer("axis", 1);
        if (const int blockSize = integer("block_size", 0); blockSize != 0) {
            const int cutAxis = axis < 0 ? axis + static_cast<int>(shapeOf(codes).size()) : axis;
            describe(codes, blockwise(input(1), input(2), {.blockSize = blockSize, .cutAxis = cutAxis}));
        } else {
            describe(codes, linear(codes, input(1), input(2), axis));
        }
    }

    /// N rows of K codes, in blocks that are filled up to their size.
    void readMatMulNBits()
    {
        const int bits = integer("bits", 4);
        const std::int64_t length = integer("K", 0);
        const std::int64_t blockSize = integer("block_size", 0);
        if (!codeOfWidth(bits) || blockSize < 1 || input(4) != TensorId::None)
            return describe(input(1), unknownFormula());
        const Quantization::Packing packing{
            *codeOfWidth(bits), {integer("N", 0), (length + blockSize - 1) / blockSize * blockSize}, length};
        describe(
            input(1),
            blockwise(input(2), input(3),
                      {.zeroPoints = {1 << (bits - 1)}, .blockSize = static_cast<int>(blockSize), .packing = packing}));
    }

    void readBlockGather()
    {
        Shape shape = shapeOf(input(0));
        const int axis = integer("quantize_axis", 1);
        Quantization quantization{.blockSize = integer("block_size", 128),
                                  .cutAxis = axis < 0 ? axis + static_cast<int>(shape.size()) : axis};
        if (!shape.empty() && m_model[input(0)].type().element == ElementType::UInt8) {
            const int bits = integer("bits", 4);
            if (!codeOfWidth(bits) || !elementCount(shape) || shape.back() > INT32_MAX
                || quantization.cutAxis != std::ssize(shape) - 1)
                return describe(input(0), unknownFormula());
            shape.back() *= 8 / bits;
            quantization.packing = {*codeOfWidth(bits), shape, shape.back()};
            quantization.zeroPoints = {1 << (bits - 1)};
        }
        describe(input(0), blockwise(input(2), input(3), quantization));
    }

    const Node* onlyUser(TensorId tensor, QStringView type) const
    {
        const auto users = tensor == TensorId::None ? std::span<const NodeId>() : m_model[tensor].consumers();
        return users.size() == 1 && m_model[users[0]].type() == type && !m_model[users[0]].outputs().empty()
            ? &m_model[users[0]]
            : nullptr;
    }

    /// The operator has no scales. Dynamic quantization casts its result, and multiplies that by the product of the
    /// weight's scale and the one that it measured for the input.
    void readIntegerProduct()
    {
        const Node* cast = onlyUser(result(), u"Cast");
        const Node* scaling = cast ? onlyUser(cast->outputs()[0].tensor, u"Mul") : nullptr;
        const Node* measuring = producerOf(input(0));
        const bool isDynamic =
            measuring && measuring->type() == u"DynamicQuantizeLinear" && measuring->outputs().size() > 1;
        Quantization quantization = unknownFormula();
        for (const std::size_t side : {0, 1}) {
            const Node* product = scaling && isDynamic ? producerOf(inputOf(*scaling, side)) : nullptr;
            for (const std::size_t own : {0, 1}) {
                if (product && product->type() == u"Mul"
                    && inputOf(*product, 1 - own) == measuring->outputs()[1].tensor) {
                    quantization =
                        linear(input(1), inputOf(*product, own), input(3), m_node->type() == u"ConvInteger" ? 0 : -1);
                    quantization.inferred = true;
                }
            }
        }
        describe(input(0), unknownFormula());
        describe(input(1), quantization);
    }

    void readListed()
    {
        std::vector<CodedOperand> operands = codedOperands().value(m_node->type());
        const bool isGemm = m_node->type() == u"QGemm";
        if (isGemm && integer("transB", 0) != 0)
            operands[1].axis = 0;
        for (std::size_t first = 2; m_node->type() == u"QLinearConcat" && first < m_node->inputs().size(); first += 3)
            operands.push_back({first, first + 1, first + 2});
        if (operands.empty() && m_node->type().startsWith(u"QLinear"))
            operands.push_back({0, 1, 2});
        for (const CodedOperand& each : operands)
            describe(input(each.codes), linear(input(each.codes), input(each.scale), input(each.zeroPoint), each.axis));
        if (isGemm || m_node->type().startsWith(u"QLinearConv"))
            readBias(input(isGemm ? 6 : 8));

        // Of any other such operator, a matrix of narrow integers can only be codes.
        for (std::size_t position = 0; operands.empty() && position < m_node->inputs().size(); ++position) {
            const TensorId tensor = input(position);
            if (elementCount(shapeOf(tensor)) > 1U && isInteger(m_model[tensor].type().element)
                && bitsOf(m_model[tensor].type().element) <= 8)
                describe(tensor, unknownFormula());
        }
    }

    /// It is added to the sum of products, so its scale is that of the input times that of the weight.
    void readBias(TensorId bias)
    {
        if (bias == TensorId::None)
            return;
        const auto inputScale = numbersOf(input(1));
        auto scales = numbersOf(input(4));
        if (!scales || !inputScale || inputScale->size() != 1)
            return describe(bias, notConstant());
        const auto alpha = attribute("alpha", AttributeProto::kFFieldNumber);
        for (double& scale : *scales)
            scale *= inputScale->front() * (alpha ? std::bit_cast<float>(static_cast<std::uint32_t>(alpha->value)) : 1);
        const int axis = scales->size() == 1 ? 0 : std::max(0, static_cast<int>(shapeOf(bias).size()) - 1);
        describe(bias, {.scales = *scales, .axis = axis});
    }

    ModelBuilder& m_model;
    const Node* m_node = nullptr;
    std::map<TensorId, Quantization> m_found;
    std::int64_t m_decoded = 0;
};

} // namespace

void findQuantizations(ModelBuilder& model)
{
    if (std::ranges::any_of(model.nodes, [](const Node& node) { return node.type().endsWith(u"Integer"); }))
        model.link();
    QuantizationFinder(model).run();
}

} // namespace tomo::onnx
