#pragma once

#include "core/layout/Layout.h"

#include <span>

namespace tomo::layout {

using Index = std::uint32_t;
inline constexpr Index none = UINT32_MAX;

/// The numbers below `count`, sorted by a small key in linear time. The key `none` leaves a number out.
class Buckets {
public:
    Buckets() = default;
    template <typename Key>
    Buckets(std::size_t keys, std::size_t count, Key keyOf)
        : m_starts(keys + 2)
    {
        for (Index item = 0; item < count; ++item) {
            if (const Index key = keyOf(item); key != none)
                ++m_starts[key + 2];
        }
        for (std::size_t key = 1; key < m_starts.size(); ++key)
            m_starts[key] += m_starts[key - 1];
        m_items.resize(m_starts.back());
        for (Index item = 0; item < count; ++item) {
            if (const Index key = keyOf(item); key != none)
                m_items[m_starts[key + 1]++] = item;
        }
    }

    std::span<const Index> operator[](std::size_t key) const { return range(key, key + 1); }
    std::span<const Index> range(std::size_t first, std::size_t end) const
    {
        return {m_items.data() + m_starts[first], m_items.data() + m_starts[end]};
    }

private:
    std::vector<Index> m_starts;
    std::vector<Index> m_items;
};

/// A vertical piece of the drawing: an unbranched chain of nodes, the lane of a long edge, or both.
struct Column {
    Index top = 0; ///< Layers, both included.
    Index bottom = 0;
    Index nodes = 0;
    double left = 0; ///< How far it reaches from its axis.
    double right = 0;
};

/// Joins the bottom of one column to the top of another in the next layer.
struct Joint {
    Index upper = 0;
    Index lower = 0;
    Index edge = 0;
    double upperPort = 0; ///< From the column's axis.
    double lowerPort = 0;
};

/// A graph in layers, reduced to what crossing reduction and placement need.
struct Columns {
    double share = 1; ///< As in LayoutGraph.
    Index layerCount = 0;
    std::vector<Column> columns;
    std::vector<Joint> joints;
    Buckets above; ///< The joints at each column's top.
    Buckets below;
    Buckets starting; ///< The columns whose top is in each layer.
    Buckets ending;

    std::vector<Index> layerOf; ///< By node.
    std::vector<Index> columnOf;
    std::vector<double> shiftOf; ///< Its middle, from the column's axis.
    std::vector<Index> laneOf; ///< By edge: the column that carries it through the layers between its ends.
};

/// `graph` has only edges that point to a later node, or loops.
Columns columnsOf(const LayoutGraph& graph);

/// Each column's position in one order from left to right; a layer's order is that of the columns in it.
using Order = std::vector<Index>;

Order orderColumns(const Columns& columns, const Progress& progress);
/// `passed` receives, for each joint, how many columns it crosses.
std::uint64_t countCrossings(const Columns& columns, const Order& order, std::vector<Index>* passed = nullptr);
/// How many pairs of columns one round of siftColumns() compares.
std::uint64_t siftingWork(const Columns& columns);
/// Moves each column in turn to its best place. With `rightmost`, the last of equally good places wins.
void siftColumns(const Columns& columns, Order& order, bool rightmost);

struct Placement {
    std::vector<double> axes; ///< By column.
    std::vector<bool> straight; ///< By joint.
};

Placement placeColumns(const Columns& columns, const Order& order);

} // namespace tomo::layout
