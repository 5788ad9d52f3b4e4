#include "core/formats/onnx/Inference.h"

#include "core/formats/onnx/Messages.h"
#include "core/formats/onnx/Operands.h"
#include "core/formats/onnx/Quantizations.h"
#include "core/formats/protobuf/Fields.h"

namespace tomo::onnx {
namespace {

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
        }
    }
    findQuantizations(model);
    if (const auto count = std::ranges::count(details.isInferred, true); count > 0) {
        model.problems.push_back(
            {Severity::Note, "onnx-inferred-types",
             Text::tr("The file leaves out the types of some results. Those of %1 were inferred from their operators.")
                 .arg(count)});
    }
}

} // namespace tomo::onnx
