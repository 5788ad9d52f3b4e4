#include "core/formats/one/OnePartitioner.h"

#include <QFileInfo>
#include <list>
#include <numeric>
#include <queue>

// ONE starts with a group for each operator. It merges B into A for the first pair in list order in which A feeds B,
// all of B's inputs come from its own backend, and all of A's users are on that backend too; then it starts over.
//
// A merged group meets one of the two conditions only if both halves did. So a group that finds no partner never finds
// one later, and a single pass gives the same result in O(E log E): each group in turn swallows its earliest eligible
// user for as long as it may.

namespace tomo::one {
namespace {

struct OperatorGroup {
    std::list<NodeId> members; ///< In the order of merging, which decides the order of a piece's inputs and outputs.
    bool fedByOwnBackend = true;
    bool feedsOwnBackend = true;
};

class PieceFormer {
public:
    PieceFormer(const Model& model, const PartRules& rules)
        : m_model(model)
        , m_rules(rules)
        , m_backends(OnePartitioner().backendsOf(model, rules).values)
        , m_groups(model.nodes.size())
        , m_leaders(model.nodes.size())
    {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
        const auto defaultBackend = static_cast<double>(rules.backends.indexOf(rules.defaultBackend));
        for (const NodeId node : model.graphs[0].nodes) {
            m_groups[indexOf(node)].members.push_back(node);
            for (const Port& port : model[node].inputs()) {
                if (!flows(port.tensor))
                    continue;
                const NodeId producer = model[port.tensor].producer();
                if ((producer == NodeId::None ? defaultBackend : m_backends[indexOf(producer)])
                    == m_backends[indexOf(node)])
                    continue;
                m_groups[indexOf(node)].fedByOwnBackend = false;
                if (producer != NodeId::None)
                    m_groups[indexOf(producer)].feedsOwnBackend = false;
            }
        }
    }

    std::vector<Piece> run()
    {
        for (const NodeId node : m_model.graphs[0].nodes) {
            if (leaderOf(node) == indexOf(node))
                grow(indexOf(node));
        }
        m_isGraphOutput.resize(m_model.tensors.size());
        for (const TensorId output : m_model.graphs[0].outputs) {
            if (output != TensorId::None)
                m_isGraphOutput[indexOf(output)] = true;
        }
        m_lastReader.resize(m_model.tensors.size(), SIZE_MAX);
        std::vector<Piece> pieces;
        for (const NodeId node : m_model.graphs[0].nodes) {
            if (leaderOf(node) == indexOf(node))
                pieces.push_back(pieceOf(indexOf(node), pieces.size() + 1));
        }
        return pieces;
    }

private:
    bool flows(TensorId tensor) const
    {
        return tensor != TensorId::None && m_model[tensor].weight() == WeightId::None && !m_model[tensor].isState();
    }

    std::size_t leaderOf(NodeId node)
    {
        std::size_t at = indexOf(node);
        while (m_leaders[at] != at)
            at = m_leaders[at] = m_leaders[m_leaders[at]];
        return at;
    }

    void grow(std::size_t leader)
    {
        std::priority_queue<std::size_t, std::vector<std::size_t>, std::greater<>> users;
        const auto addUsersOf = [&](std::size_t node) {
            for (const Port& port : m_model.nodes[node].outputs()) {
                if (!flows(port.tensor) || indexOf(m_model[port.tensor].producer()) != node)
                    continue;
                for (const NodeId consumer : m_model[port.tensor].consumers())
                    users.push(leaderOf(consumer));
            }
        };
        OperatorGroup& group = m_groups[leader];
        for (addUsersOf(leader); group.feedsOwnBackend && !users.empty();) {
            const std::size_t next = users.top();
            users.pop();
            OperatorGroup& user = m_groups[next];
            if (next == leader || user.members.empty() || !user.fedByOwnBackend)
                continue;
            // An earlier group has had its turn, and so has no eligible user left.
            if (next > leader)
                addUsersOf(next);
            m_leaders[next] = leader;
            group.feedsOwnBackend = user.feedsOwnBackend;
            group.members.splice(group.members.end(), user.members);
        }
    }

    Piece pieceOf(std::size_t leader, std::size_t number)
    {
        Piece piece{{}, m_rules.backends.value(static_cast<qsizetype>(m_backends[leader]))};
        piece.file = OnePartitioner().fileOfPiece(m_model, number, piece.backend);
        const auto isOutside = [&](NodeId node) { return node == NodeId::None || leaderOf(node) != leader; };
        for (const NodeId node : m_groups[leader].members) {
            piece.nodes.push_back(node);
            for (const Port& port : m_model[node].inputs()) {
                if (flows(port.tensor) && isOutside(m_model[port.tensor].producer())
                    && std::exchange(m_lastReader[indexOf(port.tensor)], leader) != leader)
                    piece.inputs.append(m_model[port.tensor].name());
            }
            for (const Port& port : m_model[node].outputs()) {
                if (port.tensor == TensorId::None || m_model[port.tensor].producer() != node)
                    continue;
                if (m_isGraphOutput[indexOf(port.tensor)]
                    || std::ranges::any_of(m_model[port.tensor].consumers(), isOutside))
                    piece.outputs.append(m_model[port.tensor].name());
            }
        }
        return piece;
    }

    const Model& m_model;
    const PartRules& m_rules;
    std::vector<double> m_backends;
    std::vector<OperatorGroup> m_groups; ///< By the NodeId of the operator that a group began with.
    std::vector<std::size_t> m_leaders;
    std::vector<bool> m_isGraphOutput;
    std::vector<std::size_t> m_lastReader;
};

} // namespace

QString OnePartitioner::fileOfPiece(const Model& model, std::size_t number, const QString& backend) const
{
    return QFileInfo(model.source.name).completeBaseName() + '.' + QString::number(number).rightJustified(5, '0') + '_'
        + backend + '.' + model.formatId;
}

std::vector<Piece> OnePartitioner::formPieces(const Model& model, const PartRules& rules) const
{
    return model.graphs.empty() ? std::vector<Piece>() : PieceFormer(model, rules).run();
}

} // namespace tomo::one
