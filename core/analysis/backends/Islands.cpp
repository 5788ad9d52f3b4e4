#include "core/analysis/backends/Islands.h"

#include "core/analysis/Costs.h"
#include "core/formats/Formats.h"

#include <numeric>
#include <set>

namespace tomo {
namespace {

class IslandFinder {
public:
    IslandFinder(const Model& model, const Dataflow& flow, const Inference& sizes, const std::vector<Piece>& pieces)
        : m_model(model)
        , m_flow(flow)
        , m_sizes(sizes)
        , m_pieceOf(model.nodes.size(), SIZE_MAX)
    {
        for (const Piece& piece : pieces) {
            Part& part = m_parts.emplace_back(Part{piece.backend});
            for (const NodeId node : piece.nodes) {
                if (flow.isFollower(node))
                    continue;
                part.nodes.push_back(node);
                part.macs += static_cast<double>(sizes.macs(node).value_or(0));
                m_pieceOf[indexOf(node)] = m_parts.size() - 1;
            }
            m_macs += part.macs;
        }
    }

    std::vector<Island> run(Progress& progress)
    {
        std::vector<Part*> small;
        for (Part& part : m_parts) {
            if (part.nodes.size() <= maxIslandOperators && part.macs <= m_macs / 20)
                small.push_back(&part);
        }
        std::ranges::stable_sort(small, {}, [](const Part* part) { return std::pair(part->macs, part->nodes.size()); });
        std::vector<Island> islands;
        for (Part* part : small) {
            if (auto island = part->stays || progress.isCancelled() ? std::nullopt : move(*part))
                islands.push_back(std::move(*island));
        }
        return islands;
    }

private:
    struct Part {
        QString backend;
        std::vector<NodeId> nodes;
        double macs = 0;
        bool stays = false;
    };

    Part* partOf(NodeId node)
    {
        return node == NodeId::None || m_pieceOf[indexOf(node)] == SIZE_MAX ? nullptr
                                                                            : &m_parts[m_pieceOf[indexOf(node)]];
    }

    /// A tensor crosses once to each other backend that reads it.
    std::uint64_t crossingBytes(const std::set<TensorId>& tensors)
    {
        CostSum bytes;
        for (const TensorId tensor : tensors) {
            const Part* writer = partOf(m_flow.writerOf(tensor));
            std::set<QString> reached;
            for (const NodeId reader : m_flow.readersOf(tensor)) {
                const Part* part = partOf(reader);
                if (writer && part && part->backend != writer->backend && reached.insert(part->backend).second)
                    bytes.add(m_sizes.byteSize(tensor));
            }
        }
        return bytes.known;
    }

    std::optional<Island> move(Part& part)
    {
        std::set<TensorId> touched;
        std::set<Part*> neighbours;
        for (const NodeId node : part.nodes) {
            for (const TensorId operand : m_flow.operandsOf(node)) {
                touched.insert(operand);
                neighbours.insert(partOf(m_flow.writerOf(operand)));
            }
            for (const Port& port : m_model[node].outputs()) {
                if (port.tensor == TensorId::None)
                    continue;
                touched.insert(port.tensor);
                for (const NodeId reader : m_flow.readersOf(port.tensor))
                    neighbours.insert(partOf(reader));
            }
        }
        neighbours.erase(nullptr);
        neighbours.erase(&part);
        std::set<QString> choices;
        for (const Part* neighbour : neighbours)
            choices.insert(neighbour->backend);
        Island best{part.nodes, part.backend, part.backend};
        const std::uint64_t before = crossingBytes(touched);
        for (const QString& choice : choices) {
            part.backend = choice;
            if (const std::uint64_t after = crossingBytes(touched); after < before - best.savedBytes) {
                best.to = choice;
                best.savedBytes = before - after;
            }
        }
        part.backend = best.to;
        if (best.savedBytes == 0)
            return std::nullopt;
        for (Part* neighbour : neighbours)
            neighbour->stays = neighbour->stays || neighbour->backend == best.to;
        return best;
    }

    const Model& m_model;
    const Dataflow& m_flow;
    const Inference& m_sizes;
    std::vector<Part> m_parts;
    std::vector<std::size_t> m_pieceOf; ///< By node.
    double m_macs = 0;
};

} // namespace

std::vector<Island> islandsOf(const Model& model, const Dataflow& flow, const std::vector<Piece>& pieces,
                              Progress& progress)
{
    const InferencePtr sizes = sizesOf(model, {}, progress);
    return sizes ? IslandFinder(model, flow, *sizes, pieces).run(progress) : std::vector<Island>();
}

std::uint64_t bytesSavedBy(const std::vector<Island>& islands)
{
    return std::transform_reduce(islands.begin(), islands.end(), std::uint64_t{0}, std::plus(),
                                 std::mem_fn(&Island::savedBytes));
}

PartRules withIslandsMerged(const Model& model, PartRules rules, const std::vector<Island>& islands)
{
    const Partitioner& partitioner = *partitionerOf(model);
    for (const Island& island : islands)
        partitioner.assignNodes(rules, model, island.nodes, island.to);
    return rules;
}

} // namespace tomo
