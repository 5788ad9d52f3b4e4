#include "core/formats/circle/Replanning.h"
#include "core/operators/Operators.h"
#include "core/packing/Schedule.h"

#include <QLocale>

namespace tomo::circle {
namespace {

/// Describes graphs as TFLite Micro sees them. What the plan leaves at -1, the runtime places by itself: variables
/// apart from all else, and scratch buffers and the tensors of other subgraphs in the lowest gap that is free while
/// their operator runs. So each operator gets a gap of that size. One that is too small costs memory, but is safe.
class MicroPrograms {
public:
    MicroPrograms(const Model& model, const SizeOf& sizeOf, Progress& progress)
        : m_model(model)
        , m_file(CircleFile::of(model))
        , m_sizeOf(sizeOf)
        , m_progress(progress)
        , m_needs(model.graphs.size())
    {
    }

    /// The first values are the graph's tensors.
    packing::Program programOf(GraphId graph, int depth = 0)
    {
        packing::Program program;
        program.values.resize(m_file.firstTensor[indexOf(graph) + 1] - m_file.firstTensor[indexOf(graph)]);
        for (const TensorId input : m_model[graph].inputs)
            define(program, input);
        std::optional<std::uint32_t> lastEffect;
        for (const NodeId node : m_model[graph].nodes) {
            packing::Program::Step step{.scratch = scratchOf(node, depth)};
            for (const Port& port : m_model[node].inputs()) {
                if (port.tensor != TensorId::None && m_model[port.tensor].weight() == WeightId::None)
                    step.reads.push_back(valueOf(port.tensor));
            }
            std::ranges::sort(step.reads);
            step.reads.erase(std::ranges::unique(step.reads).begin(), step.reads.end());
            for (const Port& port : m_model[node].outputs()) {
                if (define(program, port.tensor))
                    step.writes.push_back(valueOf(port.tensor));
            }
            if (mustKeepItsTurn(node)) {
                if (lastEffect)
                    step.reads.push_back(*lastEffect);
                lastEffect = step.writes.emplace_back(program.values.size());
                program.values.emplace_back();
            }
            program.steps.push_back(std::move(step));
        }
        for (const TensorId output : m_model[graph].outputs) {
            if (output != TensorId::None)
                program.values[valueOf(output)].isKept = true;
        }
        return program;
    }

    /// What the runtime's own planner makes of these blocks. Of two that are as large, it takes the later first.
    std::optional<packing::Placement> ownPlacement(std::vector<packing::Block> blocks) const
    {
        std::ranges::reverse(blocks);
        auto placement = packing::largestFirst(blocks, m_progress);
        if (placement)
            std::ranges::reverse(placement->offsets);
        return placement;
    }

private:
    static std::uint64_t reserved(std::uint64_t size)
    {
        constexpr std::uint64_t alignment = 16;
        return packing::alignedUp(std::min(size, std::uint64_t{1} << 32), alignment);
    }

    std::uint32_t valueOf(TensorId tensor) const
    {
        return static_cast<std::uint32_t>(m_file.position(m_model, tensor));
    }

    bool define(packing::Program& program, TensorId id) const
    {
        if (id == TensorId::None)
            return false;
        // The runtime has a byte for each value of a narrower type.
        const Tensor& tensor = m_model[id];
        const int bits = bitsOf(tensor.type().element);
        if (bits > 0 && tensor.weight() == WeightId::None && !tensor.isState())
            program.values[valueOf(id)].size = reserved(m_sizeOf(id) * std::max(1, 8 / bits));
        return true;
    }

    bool mustKeepItsTurn(NodeId node) const
    {
        return hasSideEffects(m_model, node) || std::ranges::any_of(m_model[node].inputs(), [&](const Port& port) {
                   return port.tensor != TensorId::None
                       && (m_model[port.tensor].isState()
                           || m_model[port.tensor].type().element == ElementType::Unknown);
               });
    }

    std::uint64_t scratchOf(NodeId node, int depth)
    {
        constexpr int maxDepth = 32;
        std::uint64_t scratch = 0;
        for (const GraphId graph : m_model[node].subgraphs()) {
            std::optional<std::uint64_t>& need = m_needs[indexOf(graph)];
            if (!need && depth < maxDepth) {
                need = 0; // For a graph that calls itself.
                const packing::Program inner = programOf(graph, depth + 1);
                const auto placement = ownPlacement(packing::blocksOf(inner, packing::listedOrder(inner)));
                need = placement ? placement->size : 0;
            }
            scratch = std::max(scratch, need.value_or(0));
        }
        for (const std::uint64_t size : microScratchSizes(m_model, node))
            scratch += reserved(size);
        return reserved(scratch);
    }

    const Model& m_model;
    const CircleFile& m_file;
    const SizeOf& m_sizeOf;
    Progress& m_progress;
    std::vector<std::optional<std::uint64_t>> m_needs; ///< By graph.
};

} // namespace

Result<std::vector<NodeId>> writeOfflinePlan(Rewriter& out, bool reorders, const SizeOf& sizeOf, Progress& progress)
{
    const Model& model = out.model;
    const auto number = [](std::uint64_t bytes) { return QLocale().toString(qulonglong(bytes)); };
    MicroPrograms programs(model, sizeOf, progress);
    const packing::Program program = programs.programOf(GraphId{0});
    packing::Order order = packing::listedOrder(program);
    std::vector<packing::Block> blocks = packing::blocksOf(program, order);
    const auto own = programs.ownPlacement(blocks);
    packing::Placement best = packing::pack(blocks, packing::Effort::Thorough, progress);
    // With the runtime's own addresses, its own gaps stay too.
    if (own && own->size <= best.size)
        best = *own;
    const std::uint64_t asListed = best.size;
    if (const packing::Order other = reorders ? packing::orderForLowPeak(program, progress) : order; other != order) {
        std::vector<packing::Block> moved = packing::blocksOf(program, other);
        if (auto placement = packing::pack(moved, packing::Effort::Thorough, progress); placement.size < best.size)
            std::tie(order, blocks, best) = std::tuple(other, std::move(moved), std::move(placement));
    }
    if (best.size > INT32_MAX)
        return arenaTooLarge();

    std::vector<std::int32_t> words(3 + model.tensors.size(), -1);
    words[0] = 0; // The version.
    words[1] = static_cast<std::int32_t>(model.graphs.size());
    words[2] = static_cast<std::int32_t>(model.tensors.size());
    for (std::size_t tensor = 0; tensor < out.file.firstTensor[1]; ++tensor) {
        if (blocks[tensor].size > 0)
            words[3 + tensor] = static_cast<std::int32_t>(best.offsets[tensor]);
    }
    out.setMetadata(metadata::offlinePlan, {Bytes(flat::bytesOfNumbers(words))});

    out.warnings.append(Text::tr("Planned for TFLite Micro: %1 bytes, of which %2 are live at the peak.")
                            .arg(number(best.size), number(packing::livePeak(blocks))));
    if (own)
        out.warnings.append(Text::tr("The runtime's own planner would need about %1 bytes.").arg(number(own->size)));
    if (std::ranges::any_of(model.graphs[0].nodes, [&](NodeId node) { return !kindOf(model, node); }))
        out.warnings.append(Text::tr("An operator of unknown kind may ask for scratch space on top of that."));
    if (reorders)
        out.warnings.append(
            best.size < asListed
                ? Text::tr("The new order of the operators saves %1 bytes.").arg(number(asListed - best.size))
                : Text::tr("No better order of the operators was found."));
    std::vector<NodeId> nodes;
    for (const std::uint32_t step : order)
        nodes.push_back(model.graphs[0].nodes[step]);
    return nodes;
}

} // namespace tomo::circle
