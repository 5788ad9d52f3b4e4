#pragma once

#include "core/bytes/ByteView.h"
#include "core/model/Item.h"
#include "core/model/TensorType.h"

#include <QStringList>
#include <memory>

namespace tomo {

struct Quantization;

/// A value that flows along edges: a graph's input, a node's result or a constant.
struct Tensor {
    QString name;
    TensorType type;
    GraphId graph = GraphId::None;
    WeightId weight = WeightId::None;
    std::shared_ptr<const Quantization> quantization;
    QString literalText; ///< A constant that is no weight, for people: "(5, 5)", "None", a function's name.
    bool isState = false; ///< Changed in place by its users, and so produced by nothing.
    bool isOrdering = false; ///< Carries no data, and only orders nodes.
    bool isUnresolved = false; ///< Named by an input, but defined nowhere.
    ByteView bytes; ///< Its description in the file.

    // Filled by Model::link().
    NodeId producer = NodeId::None;
    std::vector<NodeId> consumers; ///< Each once, ascending.
};

struct Port {
    TensorId tensor = TensorId::None; ///< None for an optional input that is left out.
    QString name;
    /// What this node takes the tensor for, only where that differs from what its producer says.
    std::shared_ptr<const TensorType> seenAs;
};

enum class NodeRole : std::uint8_t {
    Operator,
    Input, ///< Stands for its output, an input of the graph.
    Output, ///< Stands for its inputs, the outputs of the graph.
    Constant, ///< Drawn inside its consumers.
    Forward, ///< Plumbing whose result is its first input; views look through it.
    Ordering, ///< Plumbing that yields no data; views hide it.
};

struct Node {
    QString name; ///< As in the file, and as commands take it.
    QString label; ///< A better name for people, where the file has one.
    QString type;
    QString scope; ///< Enclosing layers, joined by "/", where the file states them apart from the name.
    GraphId graph = GraphId::None;
    NodeRole role = NodeRole::Operator;
    bool inserted = false; ///< The file records that the compiler added it.
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    std::vector<NodeId> controlInputs;
    std::vector<GraphId> subgraphs; ///< The graphs that it calls or holds.
    QStringList origins; ///< Source operators that the file records for it; never a guess.
    QString backend; ///< The engine or device, where the file names one.
    std::optional<std::int64_t> stream;
    std::vector<KernelId> kernels; ///< The main one first.
    ByteView bytes;

    const QString& title() const { return label.isEmpty() ? name : label; }
};

struct Graph {
    QString name;
    std::vector<NodeId> nodes; ///< All stored nodes, in stored order.
    std::vector<TensorId> inputs;
    std::vector<TensorId> outputs;
    bool nested = false; ///< Held inside a node's attribute.
    /// Only a picture of how other graphs connect, as in a package. Commands do not list or count it.
    bool overview = false;
    ByteView bytes;
};

} // namespace tomo
