#include "core/formats/onnx/AxisNames.h"

#include "core/operators/Vocabulary.h"

namespace tomo::onnx {

void nameAxes(ModelBuilder& model)
{
    const auto name = [&](std::span<const Port> ports, std::size_t position, const Value& layout) {
        const TensorId id = position < ports.size() ? ports[position].tensor : TensorId::None;
        const QString* order = layout.get<QString>();
        if (order && id != TensorId::None && model[id].type().shape
            && std::ssize(*model[id].type().shape) == order->size())
            model.setLayout(id, *order);
    };
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const Node& node = model.nodes[index];
        // The test of the name keeps opening quick.
        if (const ops::Binding* binding =
                node.type().contains(u"Conv") ? ops::Vocabulary::of(model).bindingOf(model, NodeId{index}) : nullptr) {
            name(node.inputs(), binding->inputs.find("filter", node.inputs().size()).first,
                 binding->fixed("filter_layout"));
            name(node.outputs(), 0, binding->fixed("layout"));
        }
    }
}

} // namespace tomo::onnx
