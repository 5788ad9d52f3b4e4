#pragma once

#include "core/formats/Partitioning.h"

namespace tomo {

/// What flows between the operators of the main graph.
class Dataflow {
public:
    explicit Dataflow(const Model& model);

    /// Those that an output or a side effect needs, each after those that it reads. Followers are not among them.
    const std::vector<NodeId>& operators() const { return m_operators; }
    /// Whether it only supplies a constant or a handle, and so is copied into each piece that needs it.
    bool isFollower(NodeId node) const { return m_isFollower[indexOf(node)]; }
    /// The inputs of the model and results of operators() that a node or its subgraphs read, each once.
    const std::vector<TensorId>& operandsOf(NodeId node) const { return m_operands[indexOf(node)]; }
    /// Among operators().
    const std::vector<NodeId>& readersOf(TensorId tensor) const { return m_readers[indexOf(tensor)]; }
    /// None for an input of the model.
    NodeId writerOf(TensorId tensor) const;
    /// The followers that these nodes need, without the one that gives variables their first values.
    std::vector<NodeId> followersOf(const std::vector<NodeId>& nodes) const;

private:
    std::vector<TensorId> allThatIsRead(NodeId node) const;

    const Model& m_model;
    std::vector<NodeId> m_operators;
    std::vector<bool> m_isFollower;
    std::vector<std::vector<TensorId>> m_operands;
    std::vector<std::vector<NodeId>> m_readers;
};

/// Stays on one backend for as long as any of its operators can run, so the pieces are few and run in their order.
/// Each follower in `backends` takes the backend of the first piece that needs it.
std::vector<Piece> cutIntoRuns(const Model& model, const Dataflow& flow, const Partitioner& partitioner,
                               Colouring& backends);

} // namespace tomo
