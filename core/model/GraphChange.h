#pragma once

#include "core/bytes/Result.h"
#include "core/model/Value.h"
#include "core/model/Weight.h"

#include <functional>
#include <map>
#include <set>

namespace tomo {

/// What a structural edit comes to, in no format's terms. The graph editor decides it, and a format only encodes it.
/// Ids are those of the model before the edit. New nodes and tensors take the ids after the model's last, in order.
struct GraphChange {
    struct NewTensor {
        QString name; ///< No tensor or node of the model has it.
        /// It has the graph of this one, which is not new, and its type and quantization unless they are listed below.
        TensorId like;
        Bytes data; ///< Of a constant; otherwise null.
    };
    struct NewNode {
        QString name; ///< That of the node which it replaces, or else a free one.
        QString type;
        std::vector<TensorId> inputs; ///< None for one that is left out.
        std::vector<TensorId> outputs; ///< New tensors, or the results of a removed node.
        Attributes attributes; ///< By stored names.
    };
    struct Type {
        TensorType type;
        QStringList dimensionNames; ///< One for each dimension, and empty where it has none; or no names at all.
    };
    /// An input that was computed or constant is fed from now on. Its producer is among the removed nodes.
    struct Interface {
        std::vector<TensorId> inputs;
        std::vector<TensorId> outputs;
        /// By old output: the tensor that took its place, and that callers should find under the same key.
        std::map<TensorId, TensorId> heirs;
    };

    GraphId graph = GraphId::None; ///< The one that was edited, to which the next three apply.
    /// All nodes that it has now, new ones included, each after those that it reads. Nothing if none moves or is new.
    std::optional<std::vector<NodeId>> order;
    std::optional<Interface> ports;
    bool becomesMain = false; ///< It was extracted, and is all that the model runs now.

    std::vector<NewTensor> newTensors;
    std::vector<NewNode> newNodes;
    /// All operands of each node that stays and reads something else now. Nodes that stand for outputs follow `ports`.
    std::map<NodeId, std::vector<TensorId>> operands;
    std::map<NodeId, std::vector<TensorId>> results; ///< Likewise. Only with `writesQuantization`.
    std::map<NodeId, Attributes> attributes; ///< New values, by stored names.
    std::map<TensorId, Bytes> constants; ///< New data of weights that stay: dense, in the type that they have now.
    std::map<TensorId, Type> types; ///< Also of each new input or output that has no stored shape.
    std::map<TensorId, Quantization> quantizations; ///< One without scales removes it.

    std::set<NodeId> removedNodes; ///< Those of removed graphs too.
    std::set<TensorId> removedTensors; ///< Nothing that stays computes or needs them. Constants are among them.
    std::set<GraphId> removedGraphs;
    bool sweeps = false; ///< Whatever else was unused before the edit goes too.

    QStringList notes; ///< Sentences for the user, such as which constants were rewritten.
};

/// What the graph editor must know about a format, or about one file of it.
struct GraphLimits {
    bool editsSubgraphs = false; ///< Otherwise only the main graph can change.
    bool extractsSubgraphs = false; ///< A part of any graph can become the main one.
    /// The runtime runs every listed node. Otherwise it runs only those that an output depends on, effects or not.
    bool runsEveryNode = false;
    bool leavesOperandsOut = false; ///< An operand may be TensorId::None.
    bool sharesConstants = false; ///< Other graphs may read the constants of the main one.
    bool hasOpenDimensions = true;
    bool writesConstants = false; ///< The encoder takes new constants, `constants` and `attributes`.
    /// Otherwise a new node has one operand, one new result of the same type, and no attributes.
    bool addsAnyOperator = false;
    bool writesQuantization = false; ///< Tensors hold their own scales, and the encoder takes `quantizations`.
    ElementType indexElement = ElementType::Int64; ///< Of a new constant that holds sizes, axes or indices.
    std::int64_t maxDimension = INT64_MAX;
    std::vector<GraphId> entries; ///< The graphs beside the main one that a runtime finds without a call.

    // Each of these may be null.

    /// The stored spelling of a type that the user typed for a new node; empty if the format has no such operator.
    std::function<QString(const QString&)> spelling;
    /// The attributes of a new node as the reader would give them, from those that the user typed. Null takes any.
    std::function<Result<Attributes>(const QString& type, const Attributes& given)> attributesFor;
    /// The graph that a tensor stands for, as a function that is passed around; otherwise None.
    std::function<GraphId(TensorId)> functionIn;
    /// Whether a node may run graphs that the reader could not name.
    std::function<bool(NodeId)> mayCallAnyGraph;
    /// Whether a node only lists an operand, so that the encoder can strike it out when it is removed.
    std::function<bool(NodeId, TensorId)> onlyLists;
};

} // namespace tomo
