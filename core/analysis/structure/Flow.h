#pragma once

#include "core/model/Model.h"

#include <span>

namespace tomo {

struct FlowOptions {
    /// Nodes that only forward a value, order other nodes or prepare a weight, and Q/DQ pairs.
    bool showsPlumbing = false;
    bool showsLayoutOperators = true;
    bool showsSharedEdges = false; ///< Otherwise a widely shared value is named in its readers.
};

/// What is worth drawing of one graph, in an order of execution that depends on its structure alone and keeps
/// what belongs together adjacent. Any range of that order can be folded without making a cycle.
struct Flow {
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Unit {
        enum class Kind : std::uint8_t { Input, Operator, Output };

        Kind kind = Kind::Operator;
        NodeId node = NodeId::None; ///< None for an input or output that no node stands for.
        TensorId tensor = TensorId::None; ///< Of an input or output.
        std::uint32_t sharedWith = 0; ///< How many units read a result of it without an edge.

        /// One of many inputs or outputs, such as a layer's cache, which lies and folds with the operators beside it.
        bool isAmongOperators = false;

        Kind section() const { return isAmongOperators ? Kind::Operator : kind; }
        Item item() const { return node == NodeId::None ? Item(tensor) : Item(node); }
    };
    struct Link {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        TensorId tensor = TensorId::None; ///< None for a control edge.
        bool isShared = false; ///< Read so widely that its edges would bury the picture.
    };

    GraphId graph = GraphId::None;
    std::vector<Unit> units; ///< By section: inputs, then operators, then outputs.
    std::uint32_t firstOperator = 0;
    std::uint32_t endOfOperators = 0;
    std::vector<Link> links; ///< By `to`, and then by input.
    std::vector<std::uint32_t> firstLinks; ///< By unit, and one more.
    std::vector<std::uint32_t> unitOfNode; ///< By NodeId.
    std::vector<TensorId> sources; ///< By TensorId: the tensor, followed back through hidden nodes.

    std::span<const Link> linksInto(std::uint32_t unit) const
    {
        return {links.data() + firstLinks[unit], links.data() + firstLinks[unit + 1]};
    }
    /// Where `item` shows: a constant or a hidden node counts as its reader. `none` if it is nowhere.
    std::uint32_t unitOf(const Model& model, const Item& item) const;
    /// Keeps only the units in `order`, in that order.
    void rearrange(const std::vector<std::uint32_t>& order);
    void markSharedLinks();
};

Flow flowOf(const Model& model, GraphId graph, const FlowOptions& options = {});

/// Whether it is listed inside its readers, and has no edge: a constant, a state or a name that nothing defines.
bool isInline(const Model& model, TensorId tensor);
/// The one to show first: a package's overview, or else the main one.
GraphId firstGraphOf(const Model& model);
/// The graph in which `item` shows, or None.
GraphId graphOf(const Model& model, const Item& item);

} // namespace tomo
