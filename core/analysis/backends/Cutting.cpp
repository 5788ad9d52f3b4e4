#include "core/analysis/backends/Cutting.h"

#include "core/analysis/Crossings.h"
#include "core/operators/Operators.h"

#include <set>
#include <unordered_set>

namespace tomo {
namespace {

bool isHandle(const Model& model, const Port& port)
{
    return port.tensor != TensorId::None && model[port.tensor].type().otherElement == u"resource";
}

/// Runs operators as they become ready, and each backend's in stored order.
std::vector<std::vector<NodeId>> runsOf(const Model& model, const Dataflow& flow, const Colouring& backends)
{
    std::vector<std::size_t> waiting(model.nodes.size());
    std::vector<std::set<NodeId>> ready(backends.classes.size());
    const auto release = [&](NodeId node) { ready[classOf(backends, node).value_or(0)].insert(node); };
    for (const NodeId node : flow.operators()) {
        waiting[indexOf(node)] = std::ranges::count_if(
            flow.operandsOf(node), [&](TensorId operand) { return flow.writerOf(operand) != NodeId::None; });
        if (waiting[indexOf(node)] == 0)
            release(node);
    }
    std::vector<std::vector<NodeId>> runs;
    while (true) {
        const auto turn = std::ranges::min_element(
            ready, {}, [](const std::set<NodeId>& nodes) { return nodes.empty() ? NodeId::None : *nodes.begin(); });
        if (turn == ready.end() || turn->empty())
            return runs;
        for (std::vector<NodeId>& run = runs.emplace_back(); !turn->empty();) {
            run.push_back(turn->extract(turn->begin()).value());
            for (const Port& port : model[run.back()].outputs()) {
                if (port.tensor == TensorId::None || flow.writerOf(port.tensor) != run.back())
                    continue;
                for (const NodeId reader : flow.readersOf(port.tensor)) {
                    if (--waiting[indexOf(reader)] == 0)
                        release(reader);
                }
            }
        }
    }
}

} // namespace

Dataflow::Dataflow(const Model& model)
    : m_model(model)
    , m_isFollower(model.nodes.size())
    , m_operands(model.nodes.size())
    , m_readers(model.tensors.size())
{
    const auto varies = [&](TensorId id) {
        const Tensor& tensor = model[id];
        const NodeId producer = tensor.producer();
        return tensor.weight() == WeightId::None && !tensor.isState() && tensor.literalText().isEmpty()
            && (producer == NodeId::None || !isFollower(producer));
    };
    const std::vector<NodeId>& nodes = model.graphs[0].nodes;
    const std::unordered_set<TensorId> outputs(model.graphs[0].outputs.begin(), model.graphs[0].outputs.end());
    for (const NodeId id : nodes) {
        const Node& node = model[id];
        std::ranges::copy_if(allThatIsRead(id), std::back_inserter(m_operands[indexOf(id)]), varies);
        // One with neither operands nor results gives variables their first values.
        const bool supplies = node.role() == NodeRole::Constant || preparesWeight(model, id)
            || (node.inputs().empty() && (node.outputs().empty() || isHandle(model, node.outputs()[0])));
        m_isFollower[indexOf(id)] = supplies && operandsOf(id).empty()
            && std::ranges::none_of(node.outputs(), [&](const Port& port) { return outputs.contains(port.tensor); });
    }
    for (auto id = nodes.rbegin(); id != nodes.rend(); ++id) {
        const auto results = model[*id].outputs();
        const bool isNeeded = results.empty() || std::ranges::any_of(results, [&](const Port& port) {
                                  return port.tensor != TensorId::None
                                      && (outputs.contains(port.tensor) || !readersOf(port.tensor).empty());
                              });
        if (!isNeeded || isFollower(*id))
            continue;
        m_operators.push_back(*id);
        for (const TensorId operand : operandsOf(*id))
            m_readers[indexOf(operand)].push_back(*id);
    }
    std::ranges::reverse(m_operators);
}

/// Those of the main graph. A subgraph may read them without being passed them.
std::vector<TensorId> Dataflow::allThatIsRead(NodeId node) const
{
    std::vector<TensorId> read;
    std::set<TensorId> seen;
    const auto add = [&](TensorId tensor) {
        if (tensor != TensorId::None && m_model[tensor].graph() == GraphId{0} && seen.insert(tensor).second)
            read.push_back(tensor);
    };
    std::set<GraphId> entered;
    for (std::vector<NodeId> pending{node}; !pending.empty();) {
        const Node& each = m_model[pending.back()];
        pending.pop_back();
        for (const Port& port : each.inputs())
            add(port.tensor);
        for (const GraphId graph : each.subgraphs()) {
            if (m_model[graph].nested && entered.insert(graph).second) {
                std::ranges::copy(m_model[graph].nodes, std::back_inserter(pending));
                std::ranges::for_each(m_model[graph].outputs, add);
            }
        }
    }
    return read;
}

NodeId Dataflow::writerOf(TensorId tensor) const
{
    return m_model[tensor].producer();
}

std::vector<NodeId> Dataflow::followersOf(const std::vector<NodeId>& nodes) const
{
    std::set<NodeId> found;
    for (std::vector<NodeId> pending = nodes; !pending.empty();) {
        const std::vector<TensorId> read = allThatIsRead(pending.back());
        pending.pop_back();
        for (const TensorId tensor : read) {
            if (const NodeId writer = writerOf(tensor);
                writer != NodeId::None && isFollower(writer) && found.insert(writer).second)
                pending.push_back(writer);
        }
    }
    return {found.begin(), found.end()};
}

std::vector<Piece> cutIntoRuns(const Model& model, const Dataflow& flow, const Partitioner& partitioner,
                               Colouring& backends)
{
    const std::unordered_set<TensorId> outputs(model.graphs[0].outputs.begin(), model.graphs[0].outputs.end());
    std::vector<Piece> pieces;
    std::unordered_set<NodeId> placedFollowers;
    for (const std::vector<NodeId>& run : runsOf(model, flow, backends)) {
        const std::size_t backend = classOf(backends, run[0]).value_or(0);
        Piece piece{.backend = backends.classes[static_cast<qsizetype>(backend)], .nodes = run};
        piece.file = partitioner.fileOfPiece(model, pieces.size() + 1, piece.backend);
        const std::unordered_set<NodeId> members(run.begin(), run.end());
        const auto isOutside = [&](NodeId node) { return !members.contains(node); };
        std::unordered_set<TensorId> fed;
        for (const NodeId node : run) {
            for (const TensorId operand : flow.operandsOf(node)) {
                if (isOutside(flow.writerOf(operand)) && fed.insert(operand).second)
                    piece.inputs.append(model[operand].name());
            }
            for (const Port& port : model[node].outputs()) {
                if (port.tensor != TensorId::None
                    && (outputs.contains(port.tensor) || std::ranges::any_of(flow.readersOf(port.tensor), isOutside)))
                    piece.outputs.append(model[port.tensor].name());
            }
        }
        for (const NodeId follower : flow.followersOf(run)) {
            if (model[follower].role() != NodeRole::Operator)
                continue;
            piece.nodes.push_back(follower);
            if (placedFollowers.insert(follower).second)
                backends.values[indexOf(follower)] = static_cast<double>(backend);
        }
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

} // namespace tomo
