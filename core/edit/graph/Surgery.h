#pragma once

#include "core/bytes/Progress.h"
#include "core/model/GraphChange.h"
#include "core/model/Model.h"

#include <QSet>

namespace tomo::graph {

/// A model and the change that is being made to one of its graphs. Its answers are those of the changed model.
class Surgery {
public:
    Surgery(const Model& model, const GraphLimits& limits, GraphId graph);

    std::vector<TensorId> operandsOf(NodeId node) const;
    /// For a new tensor, the one of the model that it is like.
    TensorId stored(TensorId tensor) const;
    /// Null if it has no scale.
    const Quantization* quantizationOf(TensorId tensor) const;
    const std::vector<TensorId>& outputsOf(GraphId graph) const;

    void setOperand(NodeId node, std::size_t position, TensorId tensor);
    /// Its users, and the graph's outputs, read `to` instead. Nodes that only order others follow if they are asked to.
    void redirect(TensorId from, TensorId to, bool includingOrdering);
    TensorId addTensor(const QString& name, TensorId like, const Bytes& data = {});
    /// Gives an operand other values in a new constant, since other operators may share the old one.
    Result<TensorId> replaceConstant(NodeId node, std::size_t position, const std::vector<double>& values);
    /// Names the operator before the reason.
    Failure refusal(NodeId node, const QString& reason) const;

    const Model& model;
    const GraphLimits& limits;
    GraphChange change;
    GraphChange::Interface ports; ///< Of the edited graph, whether or not they change.
    std::set<TensorId> cuts; ///< Computed or constant until now, and fed from now on.

private:
    QSet<QString> m_newNames;
};

/// Whether its values are stored in the file, perhaps in another element type.
bool isConstant(const Model& model, TensorId tensor);
/// Whether an operator needs it.
bool isRead(const Model& model, const GraphLimits& limits, TensorId tensor);
bool isAmong(const std::vector<TensorId>& tensors, TensorId tensor);
bool isNameInUse(const Model& model, const QString& name, GraphId graph = GraphId::None);
/// "CONV_2D "conv1"".
QString operatorText(const Model& model, NodeId node);

} // namespace tomo::graph
