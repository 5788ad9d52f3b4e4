#pragma once

#include "core/edit/graph/Surgery.h"

namespace tomo::graph {

/// What the outputs and side effects of some graphs need, through all graphs, not looking behind the cuts.
class Liveness {
public:
    Liveness(const Surgery& surgery, const std::vector<GraphId>& roots);

    bool has(TensorId tensor) const { return m_tensors[indexOf(tensor)]; }
    bool has(NodeId node) const { return m_nodes[indexOf(node)]; }
    bool has(GraphId graph) const { return m_graphs[indexOf(graph)]; }

private:
    void reach(GraphId graph);
    void reach(NodeId node);
    void follow();
    void reachWritersOfPart();

    const Surgery& m_surgery;
    const Model& m_model;
    std::vector<bool> m_writes; ///< By node.
    std::vector<bool> m_tensors;
    std::vector<bool> m_nodes;
    std::vector<bool> m_graphs;
    std::vector<TensorId> m_pendingTensors;
    std::vector<NodeId> m_pendingNodes;
};

/// The graphs that the changed model starts from.
std::vector<GraphId> rootsOf(const Surgery& surgery);
/// Lists what the change leaves unused as removed, and with `sweeps` all that is unused.
void removeDead(Surgery& surgery);

} // namespace tomo::graph
