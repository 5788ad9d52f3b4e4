#include "core/analysis/plan/Estimate.h"

#include "core/analysis/NodeOrder.h"
#include "core/analysis/plan/PlanAnalysis.h"

#include <map>
#include <set>

namespace tomo {
namespace {

/// Hands out the smallest gap that fits. The last gap is open at the top.
class GapList {
public:
    GapList() { add(0, UINT64_MAX); }

    std::optional<std::uint64_t> take(std::uint64_t size)
    {
        const auto fit = m_bySize.lower_bound({size, 0});
        if (fit == m_bySize.end())
            return std::nullopt;
        const auto [length, offset] = *fit;
        drop(offset);
        if (length > size)
            add(offset + size, length - size);
        return offset;
    }

    void giveBack(std::uint64_t offset, std::uint64_t size)
    {
        if (m_byOffset.contains(offset + size))
            size += drop(offset + size);
        const auto below = std::make_reverse_iterator(m_byOffset.lower_bound(offset));
        if (below != m_byOffset.rend() && below->first + below->second == offset) {
            offset = below->first;
            size += drop(offset);
        }
        add(offset, size);
    }

private:
    void add(std::uint64_t offset, std::uint64_t size)
    {
        m_byOffset.emplace(offset, size);
        m_bySize.emplace(size, offset);
    }

    std::uint64_t drop(std::uint64_t offset)
    {
        const std::uint64_t size = m_byOffset.extract(offset).mapped();
        m_bySize.erase({size, offset});
        return size;
    }

    std::map<std::uint64_t, std::uint64_t> m_byOffset;
    std::set<std::pair<std::uint64_t, std::uint64_t>> m_bySize;
};

/// The blocks come by rising first step. One that fits nowhere in 64 bits gets the size 0. Returns the highest end.
std::uint64_t placeBlocks(std::vector<PlanBlock>& blocks)
{
    GapList gaps;
    std::multimap<std::uint32_t, const PlanBlock*> byLastStep;
    std::uint64_t highest = 0;
    for (PlanBlock& block : blocks) {
        while (!byLastStep.empty() && byLastStep.begin()->first < block.firstStep) {
            const PlanBlock* dead = byLastStep.extract(byLastStep.begin()).mapped();
            gaps.giveBack(dead->offset, dead->size);
        }
        const auto offset = gaps.take(block.size);
        if (!offset) {
            block.size = 0;
            continue;
        }
        block.offset = *offset;
        byLastStep.emplace(block.lastStep, &block);
        highest = std::max(highest, endOf(block));
    }
    return highest;
}

} // namespace

Plan estimatePlan(const Model& model)
{
    Plan plan{.estimated = true};
    plan.notes.append(Text::tr("This file stores no plan. Lifetimes and the peak are estimated from the main graph, "
                               "and the addresses are only one possible placement."));
    for (const NodeId id : dependencyOrder(model).nodes) {
        const Node& node = model[id];
        if (node.graph() == GraphId{0} && (node.role() == NodeRole::Operator || node.role() == NodeRole::Output))
            plan.steps.push_back({id, static_cast<std::int64_t>(plan.steps.size()), {}, node.stream()});
    }
    if (plan.steps.empty())
        return plan;

    constexpr std::size_t unseen = SIZE_MAX;
    constexpr std::size_t blockless = SIZE_MAX - 1;
    std::vector<std::size_t> blockOf(model.tensors.size(), unseen);
    std::size_t unsized = 0;
    const auto create = [&](TensorId id, std::uint32_t step) {
        if (id == TensorId::None || blockOf[indexOf(id)] != unseen)
            return;
        blockOf[indexOf(id)] = blockless;
        const Tensor& tensor = model[id];
        if (tensor.weight() != WeightId::None || tensor.isOrdering() || !tensor.literalText().isEmpty())
            return;
        const auto size = tensor.type().byteSize();
        unsized += size ? 0 : 1;
        if (size.value_or(0) == 0)
            return;
        blockOf[indexOf(id)] = plan.blocks.size();
        plan.blocks.push_back(
            {.size = *size, .firstStep = step, .lastStep = step, .tensor = id, .node = tensor.producer()});
    };
    const auto keepUntil = [&](TensorId id, std::uint32_t step) {
        id = model.resolved(id);
        if (id != TensorId::None && blockOf[indexOf(id)] < blockless) {
            std::uint32_t& last = plan.blocks[blockOf[indexOf(id)]].lastStep;
            last = std::max(last, step);
        }
    };

    const auto lastStep = static_cast<std::uint32_t>(plan.steps.size() - 1);
    for (const TensorId input : model.graphs[0].inputs)
        create(input, 0);
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        if (model.tensors[index].isState() && model.tensors[index].graph() == GraphId{0}) {
            create(TensorId{index}, 0);
            keepUntil(TensorId{index}, lastStep);
        }
    }
    for (std::uint32_t step = 0; step <= lastStep; ++step) {
        const Node& node = model[plan.steps[step].node];
        for (const Port& port : node.inputs())
            keepUntil(port.tensor, step);
        for (const Port& port : node.outputs()) {
            if (node.role() == NodeRole::Operator)
                create(port.tensor, step);
        }
    }
    for (const TensorId output : model.graphs[0].outputs)
        keepUntil(output, lastStep);

    if (!plan.blocks.empty())
        plan.arenas.push_back({Text::tr("Estimate"), placeBlocks(plan.blocks), false});
    if (unsized > 0)
        plan.notes.append(
            Text::tr("Tensors of unknown size are left out (%1), so the true peak may be higher.").arg(unsized));
    if (model.graphs.size() > 1)
        plan.notes.append(Text::tr("The tensors of other graphs are not counted."));
    return plan;
}

} // namespace tomo
