#include "core/analysis/plan/Estimate.h"

#include "core/operators/NodeOrder.h"
#include "core/packing/Packing.h"

#include <unordered_set>

namespace tomo {
namespace {

/// One that would take the sum past what can be placed gets the size 0. Returns the highest end.
std::uint64_t placeBlocks(std::vector<PlanBlock>& blocks, Progress& progress)
{
    std::vector<packing::Block> lives;
    lives.reserve(blocks.size());
    std::uint64_t room = packing::maxTotalSize;
    for (PlanBlock& block : blocks) {
        block.size = block.size <= room ? block.size : 0;
        room -= block.size;
        lives.push_back({block.size, block.firstStep, block.lastStep});
    }
    const packing::Placement placement = packing::pack(lives, packing::Effort::Quick, progress);
    for (std::size_t index = 0; index < blocks.size(); ++index)
        blocks[index].offset = placement.offsets[index];
    return placement.size;
}

/// Plans one graph at a time. What a node's graphs need is a workspace of that node.
class Estimator {
public:
    Estimator(const Model& model, const Inference& sizes, Progress& progress)
        : m_model(model)
        , m_sizes(sizes)
        , m_progress(progress)
        , m_steps(model.graphs.size())
        , m_holders(model.graphs.size(), NodeId::None)
        , m_peaks(model.graphs.size())
        , m_stepOf(model.nodes.size())
        , m_isSeen(model.tensors.size())
    {
        for (const NodeId id : dependencyOrder(model).nodes) {
            const Node& node = model[id];
            if (node.graph() == GraphId::None || (node.role() != NodeRole::Operator && node.role() != NodeRole::Output))
                continue;
            m_stepOf[indexOf(id)] = static_cast<std::uint32_t>(m_steps[indexOf(node.graph())].size());
            m_steps[indexOf(node.graph())].push_back(id);
            for (const GraphId graph : node.subgraphs())
                m_holders[indexOf(graph)] = id;
        }
    }

    const std::vector<NodeId>& steps(GraphId graph) const { return m_steps[indexOf(graph)]; }
    std::size_t unsizedCount() const { return m_unsized; }

    /// By rising first step. The inputs and outputs of a graph that is called are its caller's.
    std::vector<PlanBlock> blocksOf(GraphId graph, int depth)
    {
        std::vector<PlanBlock> blocks;
        if (steps(graph).empty())
            return blocks;
        const auto lastStep = static_cast<std::uint32_t>(steps(graph).size() - 1);
        std::unordered_set<TensorId> outputs;
        for (const TensorId output : m_model[graph].outputs)
            outputs.insert(m_model.resolved(output));
        const auto create = [&](TensorId id, std::uint32_t step) {
            if (id == TensorId::None || m_isSeen[indexOf(id)] || (depth > 0 && outputs.contains(id)))
                return;
            m_isSeen[indexOf(id)] = true;
            const Tensor& tensor = m_model[id];
            if (const std::uint64_t size = sizeOf(id); size > 0) {
                const std::uint32_t last =
                    tensor.isState() || outputs.contains(id) ? lastStep : std::max(step, lastUse(id, graph));
                blocks.push_back(
                    {.size = size, .firstStep = step, .lastStep = last, .tensor = id, .node = tensor.producer()});
            }
        };
        for (const TensorId input : depth == 0 ? m_model[graph].inputs : std::vector<TensorId>())
            create(input, 0);
        for (const NodeId id : steps(graph)) {
            for (const Port& port : m_model[id].inputs()) {
                if (port.tensor != TensorId::None && m_model[port.tensor].isState())
                    create(port.tensor, 0);
            }
        }
        for (std::uint32_t step = 0; step <= lastStep; ++step) {
            const NodeId id = steps(graph)[step];
            if (m_model[id].role() != NodeRole::Operator || !m_sizes.isCounted(id))
                continue;
            for (const Port& port : m_model[id].outputs())
                create(port.tensor, step);
            std::uint64_t largest = 0;
            for (const GraphId inner : m_model[id].subgraphs())
                largest = std::max(largest, peakOf(inner, depth + 1));
            if (largest > 0)
                blocks.push_back({.kind = PlanBlock::Kind::Workspace,
                                  .size = largest,
                                  .firstStep = step,
                                  .lastStep = step,
                                  .node = id});
        }
        return blocks;
    }

private:
    static constexpr int maxDepth = 32;

    std::uint64_t sizeOf(TensorId id)
    {
        const Tensor& tensor = m_model[id];
        if (tensor.weight() != WeightId::None || tensor.isOrdering() || !tensor.literalText().isEmpty())
            return 0;
        const auto size = m_sizes.byteSize(id);
        // A tuple or a handle only refers to other tensors.
        m_unsized += size || !tensor.type().otherElement.isEmpty() ? 0 : 1;
        return size.value_or(0);
    }

    /// Through plumbing, and through the graphs that read it without being passed it.
    std::uint32_t lastUse(TensorId id, GraphId graph)
    {
        std::uint32_t last = 0;
        std::vector<TensorId> aliases{id};
        while (!aliases.empty()) {
            const TensorId tensor = aliases.back();
            aliases.pop_back();
            for (NodeId user : m_model[tensor].consumers()) {
                const Node& node = m_model[user];
                if (node.role() == NodeRole::Forward && node.inputs()[0].tensor == tensor && !node.outputs().empty()) {
                    const TensorId next = node.outputs()[0].tensor;
                    if (next != TensorId::None && !m_isSeen[indexOf(next)]) {
                        m_isSeen[indexOf(next)] = true;
                        aliases.push_back(next);
                    }
                }
                for (int depth = 0; user != NodeId::None && m_model[user].graph() != graph; ++depth)
                    user = depth < maxDepth && m_model[user].graph() != GraphId::None
                        ? m_holders[indexOf(m_model[user].graph())]
                        : NodeId::None;
                if (user != NodeId::None)
                    last = std::max(last, m_stepOf[indexOf(user)]);
            }
        }
        return last;
    }

    std::uint64_t peakOf(GraphId graph, int depth)
    {
        if (depth > maxDepth) {
            ++m_unsized;
            return 0;
        }
        if (!m_peaks[indexOf(graph)]) {
            m_peaks[indexOf(graph)] = 0; // For a graph that calls itself.
            std::vector<PlanBlock> blocks = blocksOf(graph, depth);
            m_peaks[indexOf(graph)] = placeBlocks(blocks, m_progress);
        }
        return *m_peaks[indexOf(graph)];
    }

    const Model& m_model;
    const Inference& m_sizes;
    Progress& m_progress;
    std::vector<std::vector<NodeId>> m_steps; ///< By graph, as are the next two.
    std::vector<NodeId> m_holders;
    std::vector<std::optional<std::uint64_t>> m_peaks;
    std::vector<std::uint32_t> m_stepOf; ///< By node: its position in its own graph.
    std::vector<bool> m_isSeen;
    std::size_t m_unsized = 0;
};

} // namespace

Plan estimatePlan(const Model& model, const Inference& sizes, Progress& progress)
{
    Plan plan{.estimated = true, .assumed = sizes.assumed()};
    plan.notes.append(Text::tr("This file stores no plan. Lifetimes and the peak are estimated from the main graph, "
                               "and the addresses are only one possible placement."));
    if (model.graphs.empty())
        return plan;
    Estimator estimator(model, sizes, progress);
    for (const NodeId id : estimator.steps(GraphId{0}))
        plan.steps.push_back({id, static_cast<std::int64_t>(plan.steps.size()), {}, model[id].stream()});
    plan.blocks = estimator.blocksOf(GraphId{0}, 0);
    if (!plan.blocks.empty())
        plan.arenas.push_back({Text::tr("Estimate"), placeBlocks(plan.blocks, progress), false});
    if (!sizes.note().isEmpty())
        plan.notes.append(sizes.note());
    plan.isPartial = estimator.unsizedCount() > 0;
    if (plan.isPartial)
        plan.notes.append(Text::tr("Tensors of unknown size are left out (%1), so the true peak may be higher.")
                              .arg(estimator.unsizedCount()));
    if (entryGraphs(model).size() > 1 && !model.graphs[0].overview)
        plan.notes.append(Text::tr("The tensors of other graphs are not counted."));
    return plan;
}

} // namespace tomo
