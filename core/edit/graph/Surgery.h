#pragma once

#include "core/bytes/Progress.h"
#include "core/model/GraphChange.h"
#include "core/model/Model.h"
#include "core/operators/Vocabulary.h"

#include <QSet>

namespace tomo::graph {

/// A model and the change that is being made to one of its graphs. Its answers are those of the changed model, and
/// hold for new nodes and tensors too.
class Surgery {
public:
    Surgery(const Model& model, const GraphLimits& limits, GraphId graph);

    std::vector<TensorId> operandsOf(NodeId node) const;
    std::vector<TensorId> resultsOf(NodeId node) const;
    NodeId producerOf(TensorId tensor) const;
    /// Null for an operator that is not known.
    const ops::Binding* bindingOf(NodeId node) const;
    /// Of the first operand with this role, if the node has it.
    std::optional<std::size_t> positionOf(NodeId node, std::string_view role) const;
    /// For a new tensor, the one of the model that it is like.
    TensorId stored(TensorId tensor) const;
    QString nameOf(TensorId tensor) const;
    const TensorType& typeOf(TensorId tensor) const;
    /// Null if it has no scale.
    const Quantization* quantizationOf(TensorId tensor) const;
    /// Null unless it is a constant whose elements are simply stored one after the other.
    Bytes dataOf(TensorId tensor) const;
    const std::vector<TensorId>& outputsOf(GraphId graph) const;
    /// Of the edited graph, removed nodes included.
    const std::vector<NodeId>& order() const;
    /// Whether an application, and no operator, calls the edited graph.
    bool isEntry() const;

    void setOperand(NodeId node, std::size_t position, TensorId tensor);
    /// Its producer writes `to` instead.
    void moveResult(TensorId from, TensorId to);
    /// Nodes that only order others follow if they are asked to.
    void redirectReaders(TensorId from, TensorId to, bool includingOrdering = false);
    /// Likewise, and `to` takes its place among the outputs.
    void redirect(TensorId from, TensorId to, bool includingOrdering);
    /// Callers find `to` under the key of the output `from`.
    void inherit(TensorId from, TensorId to);
    /// With the present type and quantization of `like`.
    TensorId addTensor(const QString& name, TensorId like, const Bytes& data = {});
    /// It runs just before `next`, or with None last.
    NodeId addNode(const GraphChange::NewNode& node, NodeId next);
    /// Gives an operand other data. Returns the constant that holds it, which is new if others read the old one.
    TensorId setConstant(NodeId node, std::size_t position, const Bytes& data);
    /// `base` itself, or with a number after it.
    QString freeName(const QString& base) const;

    /// These name the operator before the sentence.
    Failure refusal(NodeId node, const QString& reason, const QString& code = "edit-refused") const;
    void note(NodeId node, const QString& sentence);

    const Model& model;
    const GraphLimits& limits;
    const ops::Vocabulary& vocabulary;
    GraphChange change;
    GraphChange::Interface ports; ///< Of the edited graph, whether or not they change.
    std::set<TensorId> cuts; ///< Computed or constant until now, and fed from now on.
    bool keepsShapes = false; ///< It is certain, so nothing is inferred again.
    std::vector<TensorId> resized; ///< Inputs, whose new types are in the change.

    /// A new operator whose results have no types yet.
    struct Untyped {
        NodeId node;
        TensorId replaced; ///< What the users of its first result read until now.
        ElementType element = ElementType::Unknown; ///< Of that result, if the user chose it; and so is the scale.
        std::optional<Quantization> quantization;
    };
    std::optional<Untyped> untyped;

private:
    const GraphChange::NewNode& added(NodeId node) const;
    QString textOf(NodeId node) const;

    QSet<QString> m_newNames;
    std::set<TensorId> m_newlyRead;
    std::map<TensorId, NodeId> m_producers;
};

/// Whether its values are stored in the file, perhaps in another element type.
bool isConstant(const Model& model, TensorId tensor);
/// Whether an operator needs it, those that are `gone` apart.
bool isRead(const Model& model, const GraphLimits& limits, TensorId tensor, const std::set<NodeId>& gone = {});
bool isAmong(const std::vector<TensorId>& tensors, TensorId tensor);
/// `words` are parted by spaces.
bool isOneOf(std::string_view word, std::string_view words);
bool isNameInUse(const Model& model, const QString& name, GraphId graph = GraphId::None);
/// The position of the operand that the users of a bypassed node read.
std::size_t passedOperand(const Model& model, NodeId node);
/// "CONV_2D "conv1"".
QString operatorText(const Model& model, NodeId node);

} // namespace tomo::graph
