#include "core/formats/onnx/Inference.h"

#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/Operands.h"
#include "core/formats/protobuf/Fields.h"

namespace tomo::onnx {
namespace {

/// Scales and zero points that are decoded while reading, all together: 128 MiB.
constexpr std::uint64_t maxQuantizationValues = 1 << 24;

class QuantizationFinder {
public:
    explicit QuantizationFinder(ModelBuilder& model)
        : m_model(model)
    {
    }

    /// The zero point is the input after the scale.
    void describe(TensorId id, const Operands& operands, std::size_t scaleInput, std::int64_t axis)
    {
        const auto scaleShape = operands.shape(scaleInput);
        if (id == TensorId::None || m_model[id].quantization() || !scaleShape)
            return;
        const auto& shape = m_model[id].type().shape;
        const std::int64_t rank = shape ? std::ssize(*shape) : 0;
        Quantization quantization{.axis = static_cast<int>(axis < 0 ? axis + rank : axis)};
        const TensorId zeroPoint = operands.tensor(scaleInput + 1);
        if (const std::int64_t blockSize = operands.integer("block_size", 0); blockSize != 0) {
            quantization.scaleWeight = m_model[operands.tensor(scaleInput)].weight();
            quantization.zeroPointWeight = zeroPoint == TensorId::None ? WeightId::None : m_model[zeroPoint].weight();
            quantization.blockSize = static_cast<int>(blockSize);
            if (blockSize < 0 || quantization.axis != rank - 1 || quantization.scaleWeight == WeightId::None
                || (zeroPoint != TensorId::None && quantization.zeroPointWeight == WeightId::None))
                return;
        } else if (!readScales(quantization, operands, scaleInput)) {
            return;
        }
        m_model.setQuantization(id, std::make_shared<const Quantization>(std::move(quantization)));
    }

private:
    bool readScales(Quantization& quantization, const Operands& operands, std::size_t scaleInput)
    {
        const auto scales = m_decoded < maxQuantizationValues ? operands.constant(scaleInput) : std::nullopt;
        if (!scales)
            return false;
        const bool hasZeroPoints = operands.tensor(scaleInput + 1) != TensorId::None;
        const auto zeroPoints = hasZeroPoints ? operands.constant(scaleInput + 1) : std::vector<double>();
        m_decoded += scales->size() + (zeroPoints ? zeroPoints->size() : 0);
        if (scales->empty() || !zeroPoints
            || !std::ranges::all_of(*zeroPoints, [](double value) { return std::abs(value) < 1e18; }))
            return false;
        quantization.scales = *scales;
        quantization.zeroPoints.assign(zeroPoints->begin(), zeroPoints->end());
        if (scales->size() == 1)
            quantization.axis = 0;
        return true;
    }

    ModelBuilder& m_model;
    std::uint64_t m_decoded = 0;
};

void nameAxes(ModelBuilder& model, TensorId id, const QString& layout)
{
    if (id == TensorId::None || !model[id].type().shape || std::ssize(*model[id].type().shape) != layout.size())
        return;
    model.setLayout(id, layout);
}

} // namespace

void inferFromOperators(ModelBuilder& model, OnnxDetails& details)
{
    details.isInferred.resize(model.tensors.size());
    QuantizationFinder quantizations(model);
    for (const Node& node : model.nodes) {
        const Operands operands(model, node);
        if (operands.dependsOnCaller() || node.outputs().empty() || node.outputs()[0].tensor == TensorId::None
            || !isStandardNode(wire::contentOf(node.bytes())))
            continue;
        const TensorId result = node.outputs()[0].tensor;
        if (const TensorType& type = model[result].type(); !type.shape && type.otherElement.isEmpty()) {
            TensorType inferred = inferResult(node.type(), operands);
            if (type.element != ElementType::Unknown)
                inferred.element = type.element;
            details.isInferred[indexOf(result)] = inferred != type;
            model.setType(result, inferred);
        }
        if (node.type() == u"Conv" || node.type() == u"ConvTranspose") {
            nameAxes(model, operands.tensor(1), node.type() == u"Conv" ? "OIHW" : "IOHW");
            nameAxes(model, result, "NCHW");
        } else if (node.type() == u"QLinearConv") {
            nameAxes(model, operands.tensor(3), "OIHW");
            quantizations.describe(operands.tensor(3), operands, 4, 0);
        } else if (node.type() == u"DequantizeLinear" || node.type() == u"QuantizeLinear") {
            quantizations.describe(node.type() == u"QuantizeLinear" ? result : operands.tensor(0), operands, 1,
                                   operands.integer("axis", 1));
        }
    }
    if (const auto count = std::ranges::count(details.isInferred, true); count > 0) {
        model.problems.push_back(
            {Severity::Note, "onnx-inferred-types",
             Text::tr("The file leaves out the types of some results. Those of %1 were inferred from their operators.")
                 .arg(count)});
    }
}

} // namespace tomo::onnx
