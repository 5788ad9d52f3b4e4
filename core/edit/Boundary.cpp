#include "core/edit/Boundary.h"

#include <set>

namespace tomo {

edits::Extract boundaryOf(const Model& model, const std::vector<NodeId>& nodes)
{
    const std::set<NodeId> inside(nodes.begin(), nodes.end());
    std::set<TensorId> inputs;
    edits::Extract part;
    for (const NodeId node : inside) {
        for (const Port& port : model[node].inputs()) {
            const TensorId id = model.resolved(port.tensor);
            if (id == TensorId::None)
                continue;
            const Tensor& tensor = model[id];
            const bool isGiven = tensor.weight() != WeightId::None || !tensor.literalText().isEmpty()
                || tensor.isOrdering()
                || (tensor.producer() != NodeId::None && model[tensor.producer()].role() == NodeRole::Constant);
            if (!isGiven && !inside.contains(tensor.producer()) && inputs.insert(id).second)
                part.inputs.push_back(id);
        }
        for (const Port& port : model[node].outputs()) {
            if (port.tensor == TensorId::None || model[port.tensor].isOrdering())
                continue;
            const auto& users = model[port.tensor].consumers();
            if (model[node].role() == NodeRole::Input)
                part.inputs.push_back(port.tensor);
            else if (users.empty() || !std::ranges::all_of(users, [&](NodeId user) { return inside.contains(user); }))
                part.outputs.push_back(port.tensor);
        }
    }
    return part;
}

} // namespace tomo
