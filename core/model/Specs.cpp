#include "core/model/Specs.h"

namespace tomo {
namespace {

std::vector<PortSpec> specsOf(std::span<const Port> ports)
{
    std::vector<PortSpec> specs;
    specs.reserve(ports.size());
    for (const Port& port : ports)
        specs.push_back(specOf(port));
    return specs;
}

} // namespace

void NodeSpec::clear()
{
    inputs.clear();
    outputs.clear();
    *this = {.inputs = std::move(inputs), .outputs = std::move(outputs)};
}

TensorSpec specOf(const Tensor& tensor)
{
    return {tensor.name(),        tensor.type(),    tensor.graph(),      tensor.weight(),       tensor.quantization(),
            tensor.literalText(), tensor.isState(), tensor.isOrdering(), tensor.isUnresolved(), tensor.bytes()};
}

PortSpec specOf(const Port& port)
{
    return {port.tensor, port.name(), port.seenAs() ? std::make_shared<TensorType>(*port.seenAs()) : nullptr};
}

NodeSpec specOf(const Node& node)
{
    return {node.name(),          node.label(),           node.type(),
            node.scope(),         node.graph(),           node.role(),
            node.inserted(),      specsOf(node.inputs()), specsOf(node.outputs()),
            node.controlInputs(), node.subgraphs(),       node.origins(),
            node.backend(),       node.stream(),          node.kernels(),
            node.bytes()};
}

WeightSpec specOf(const Weight& weight)
{
    return {weight.name(),          weight.tensor(),       weight.type(),    weight.data(),
            weight.actualElement(), weight.blockedShape(), weight.strings(), weight.sparsity(),
            weight.opaqueReason(),  weight.literal(),      weight.index(),   weight.groups()};
}

} // namespace tomo
