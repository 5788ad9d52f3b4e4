#include "core/analysis/WeightsInUse.h"

namespace tomo {

std::vector<bool> weightsInUse(const Model& model)
{
    std::vector<bool> used(model.weights.size());
    const auto note = [&](WeightId weight) {
        if (weight != WeightId::None)
            used[indexOf(weight)] = true;
    };
    for (const Tensor& tensor : model.tensors) {
        if (!tensor.consumers().empty())
            note(tensor.weight());
        if (tensor.quantization()) {
            note(tensor.quantization()->scaleWeight);
            note(tensor.quantization()->zeroPointWeight);
        }
    }
    for (const Graph& graph : model.graphs) {
        for (const TensorId output : graph.outputs)
            note(output == TensorId::None ? WeightId::None : model[output].weight());
    }
    // Of a weight that is no tensor, the graph cannot tell.
    for (std::size_t index = 0; index < used.size(); ++index)
        used[index] = used[index] || model.weights[index].tensor() == TensorId::None;
    return used;
}

} // namespace tomo
