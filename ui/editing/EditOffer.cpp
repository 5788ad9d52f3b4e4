#include "ui/editing/EditOffer.h"

namespace tomo {

NodeId EditTarget::node() const
{
    if (const auto* task = std::get_if<TaskId>(&item))
        return (*model)[*task].node;
    const auto* node = std::get_if<NodeId>(&item);
    return node ? *node : NodeId::None;
}

TensorId EditTarget::tensor() const
{
    if (const auto* node = std::get_if<NodeId>(&item); node && !(*model)[*node].outputs().empty())
        return (*model)[*node].outputs().front().tensor;
    const auto* tensor = std::get_if<TensorId>(&item);
    return tensor ? *tensor : TensorId::None;
}

WeightId EditTarget::weight() const
{
    if (const auto* weight = std::get_if<WeightId>(&item))
        return *weight;
    return tensor() == TensorId::None ? WeightId::None : (*model)[tensor()].weight();
}

KernelId EditTarget::kernel() const
{
    if (node() != NodeId::None && !(*model)[node()].kernels().empty())
        return (*model)[node()].kernels().front();
    const auto* kernel = std::get_if<KernelId>(&item);
    return kernel ? *kernel : KernelId::None;
}

std::function<std::optional<Edit>(const EditTarget&)> always(const Edit& edit)
{
    return [edit](const EditTarget&) { return edit; };
}

} // namespace tomo
