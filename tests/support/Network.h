#pragma once

#include "core/model/ModelBuilder.h"

namespace tomo {

/// Builds a Model in memory, operator by operator, for tests of what looks only at graphs.
class Network {
public:
    Network();

    TensorId input(const QString& name);
    /// A constant that is no weight.
    TensorId literal(const QString& text);
    /// The node and its result both get `name`, or a name without a scope if it is empty.
    TensorId add(const QString& type, const std::vector<TensorId>& inputs, const QString& name = {});
    /// Six operators with a skip edge, named under `scope` unless that is empty. The fourth also reads `mask`.
    TensorId block(TensorId x, TensorId mask, const QString& scope = {});
    void output(TensorId tensor);
    /// What is added from now on goes into a new graph.
    GraphId beginGraph(const QString& name);
    void changeProducer(TensorId tensor, const std::function<void(NodeSpec&)>& change);
    void setAttribute(NodeId node, const QString& name, const Value& value);
    ModelPtr finish() const;

    /// `count` blocks in a row, with the inputs "x" and "mask".
    static Network ofBlocks(int count, bool hasScopes);

    ModelBuilder model;

private:
    std::map<NodeId, Attributes> m_attributes;
};

} // namespace tomo
