#pragma once

#include "core/formats/om/write/Patch.h"

#include <QSet>
#include <set>

namespace tomo::om {

/// The main graph of an uncompiled model while it is restructured. write() turns the differences into a patch.
class GraphDraft {
public:
    /// What an input slot reads.
    struct Feed {
        QByteArray edge; ///< "producer:index"; empty for an unconnected slot.
        QByteArray desc;
        bool isConstant = false;
        QByteArray resultDesc; ///< Of an output of the graph: how it is handed to the application.
    };

    explicit GraphDraft(Patch& patch);

    const Graph& graph() const { return m_model.graphs.front(); }
    NodeId outputNode() const { return m_outputNode; }
    bool isRemoved(NodeId node) const { return m_removed.contains(node); }

    Feed feedOf(TensorId tensor) const;
    /// The data inputs of a node, to be changed.
    std::vector<Feed>& inputsOf(NodeId node);
    void rewire(NodeId node, std::size_t slot, const Feed& feed);
    /// Every node that remains and reads `tensor` reads `feed` instead.
    void redirect(TensorId tensor, const Feed& feed);
    void remove(NodeId node) { m_removed.insert(node); }
    /// Adds an input of the graph that stands for `tensor`. Its producer is removed first, if at all.
    Feed addInputFor(TensorId tensor);
    Feed addNodeAfter(TensorId tensor, const QString& type, const QString& name);

    void write();

private:
    QByteArray newOp(const QByteArray& name, const QByteArray& type, const QByteArray& input, const QByteArray& desc);
    void writeNode(NodeId node, bool hasNewUsers);
    void writeInputs();
    void writeOutputs();
    /// Puts `fields` where the first of the fields with this number was, and removes them all.
    void replaceAll(ByteView message, std::uint32_t number, const QByteArray& fields, bool addsIfAbsent);

    Patch& m_patch;
    const Model& m_model;
    const Contents& m_contents;
    ByteView m_definition;
    const Dictionary* m_dictionary;
    NodeId m_outputNode = NodeId::None;
    std::int64_t m_nextId = 0;
    std::set<NodeId> m_removed;
    std::map<NodeId, std::vector<Feed>> m_inputs;
    QByteArrayList m_newInputs;
    std::vector<QByteArray> m_newInputOps;
    QSet<QByteArray> m_newlyRead; ///< The names of nodes that gain a user.
};

} // namespace tomo::om
