#include "core/analysis/Crossings.h"

#include "core/operators/Operators.h"

#include <map>

namespace tomo {

std::optional<std::size_t> classOf(const Colouring& colouring, NodeId node)
{
    if (indexOf(node) >= colouring.values.size())
        return std::nullopt;
    const double value = colouring.values[indexOf(node)];
    const bool isClass = value >= 0 && value < static_cast<double>(colouring.classes.size());
    return isClass ? std::optional(static_cast<std::size_t>(value)) : std::nullopt;
}

std::vector<std::vector<NodeId>> membersOf(const Colouring& colouring)
{
    std::vector<std::vector<NodeId>> members(colouring.classes.size());
    for (std::uint32_t index = 0; index < colouring.values.size(); ++index) {
        if (const auto found = classOf(colouring, NodeId{index}))
            members[*found].push_back(NodeId{index});
    }
    return members;
}

std::vector<Crossing> crossingsOf(const Model& model, const Colouring& colouring, bool copiesUnpacking)
{
    Progress progress;
    const InferencePtr sizes = sizesOf(model, {}, progress);
    std::map<std::pair<std::size_t, std::size_t>, Crossing> byEnds;
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        const Tensor& tensor = model.tensors[index];
        const auto from = classOf(colouring, tensor.producer());
        if (!from || tensor.weight() != WeightId::None || tensor.isOrdering()
            || (copiesUnpacking && weightBehind(model, TensorId{index}) != WeightId::None))
            continue;
        for (const NodeId consumer : tensor.consumers()) {
            const auto to = classOf(colouring, consumer);
            if (!to || to == from)
                continue;
            Crossing& crossing = byEnds.try_emplace({*from, *to}, Crossing{*from, *to}).first->second;
            if (crossing.tensors.empty() || crossing.tensors.back() != TensorId{index}) {
                crossing.tensors.push_back(TensorId{index});
                crossing.bytes.add(sizes->byteSize(TensorId{index}));
            }
        }
    }
    std::vector<Crossing> crossings;
    crossings.reserve(byEnds.size());
    for (auto& entry : byEnds)
        crossings.push_back(std::move(entry.second));
    return crossings;
}

} // namespace tomo
