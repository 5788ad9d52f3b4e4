// A layered layout after Sugiyama, in which a long edge costs no more than a short one.
//
// Terms. A *layer* is a row of nodes, and a *gap* the space between two layers. A *column* is something that is
// drawn vertically through one or more layers: an unbranched chain of nodes, or the *lane* of an edge that skips
// layers. A *joint* crosses one gap, from the end of a column to the start of another. An edge is at most one lane
// and two joints, as in Eiglsperger, Siebenhaller and Kaufmann (2005), so V nodes and E edges give O(V + E) of both.
//
// 1. Layers (Columns.cpp): longest paths, after which sources and forks sink toward their readers.
// 2. Order (Ordering.cpp, Crossings.cpp): columns never cross each other, so one order of all columns fixes every
//    layer. Median sweeps build it in a list with constant-time comparison, and touch a column only where it starts
//    and ends: O((V + E) log E) each, as is counting the crossings. While a fixed budget of work lasts, global
//    sifting (Bachmaier, Brandenburg, Brunner and Hübner, 2010) and fresh starts improve on it, so small graphs get
//    much more effort than large ones.
// 3. Placement (Placement.cpp): as in Brandes and Köpf (2001), joints that cross nothing are made straight, which
//    ties columns into stacks; here the path with the most nodes goes first. Stacks are then drawn toward their
//    neighbours, under the distances that the order demands.
// 4. Routes (this file): edges bend only in gaps, which hold no nodes, and run straight only in their own column.
//    So no edge passes through a node.

#include "core/layout/Layout.h"

#include "core/layout/Columns.h"

#include <algorithm>
#include <cmath>

namespace tomo {
namespace layout {
namespace {

constexpr double leastGap = 22;
constexpr double greatestGap = 150;
constexpr double portSpacing = 16;

Index farEnd(const Joint& joint, bool up)
{
    return up ? joint.upper : joint.lower;
}

std::vector<Index> sortedFan(const Columns& columns, const Order& order, Index column, bool up)
{
    const auto joints = up ? columns.above[column] : columns.below[column];
    std::vector<Index> fan(joints.begin(), joints.end());
    std::ranges::sort(fan, {}, [&](Index index) {
        const Joint& joint = columns.joints[index];
        return std::tuple(order[farEnd(joint, up)], up ? joint.upperPort : joint.lowerPort, index);
    });
    return fan;
}

void spreadOutputs(LayoutGraph& graph, Columns& columns, const Order& order)
{
    for (Index column = 0; column < order.size(); ++column) {
        if (columns.below[column].size() < 2)
            continue;
        const auto& node = graph.nodes[graph.edges[columns.joints[columns.below[column][0]].edge].from];
        if (!node.spreadsOutputs)
            continue;
        const std::vector<Index> fan = sortedFan(columns, order, column, false);
        const double step = node.width / static_cast<double>(fan.size());
        for (Index at = 0; at < fan.size(); ++at) {
            Joint& joint = columns.joints[fan[at]];
            if (auto& port = graph.edges[joint.edge].fromPort; !port) {
                port = std::round((at + 0.5) * step - node.width / 2);
                joint.upperPort += *port;
            }
        }
    }
}

/// Arrowheads stand side by side, around the one whose edge is straight.
void spreadInputs(LayoutGraph& graph, const Columns& columns, const Order& order, const Placement& placement)
{
    for (Index column = 0; column < order.size(); ++column) {
        if (columns.above[column].size() < 2)
            continue;
        const std::vector<Index> fan = sortedFan(columns, order, column, true);
        const auto straight = std::ranges::find_if(fan, [&](Index joint) { return placement.straight[joint]; });
        const auto last = static_cast<double>(fan.size() - 1);
        const double middle = straight == fan.end() ? last / 2 : static_cast<double>(straight - fan.begin());
        const double width = graph.nodes[graph.edges[columns.joints[fan[0]].edge].to].width;
        const double step = std::min(portSpacing, 0.42 * width / std::max(middle, last - middle));
        for (Index at = 0; at < fan.size(); ++at) {
            if (auto& port = graph.edges[columns.joints[fan[at]].edge].toPort; !port)
                port = (at - middle) * step;
        }
    }
}

Layout drawingOf(const LayoutGraph& graph, const Columns& columns, const std::vector<double>& axes)
{
    double left = INFINITY;
    double right = -INFINITY;
    for (Index column = 0; column < axes.size(); ++column) {
        left = std::min(left, axes[column] - columns.columns[column].left);
        right = std::max(right, axes[column] + columns.columns[column].right);
    }
    std::vector<double> heights(columns.layerCount);
    for (Index node = 0; node < graph.nodes.size(); ++node)
        heights[columns.layerOf[node]] = std::max(heights[columns.layerOf[node]], graph.nodes[node].height);
    // A gap grows with the distance that its edges travel, which keeps them from lying flat.
    std::vector<double> gaps(columns.layerCount, leastGap);
    for (const Joint& joint : columns.joints) {
        const double travel = std::abs(axes[joint.upper] + joint.upperPort - axes[joint.lower] - joint.lowerPort);
        double& gap = gaps[columns.columns[joint.upper].bottom];
        gap = std::max(gap, std::min(greatestGap, std::round(leastGap + travel / 10)));
    }
    std::vector<double> tops(columns.layerCount);
    for (Index layer = 1; layer < columns.layerCount; ++layer)
        tops[layer] = tops[layer - 1] + heights[layer - 1] + gaps[layer - 1];

    Layout result;
    result.size = {right - left, tops.back() + heights.back()};
    result.nodes.reserve(graph.nodes.size());
    for (Index node = 0; node < graph.nodes.size(); ++node) {
        const auto& box = graph.nodes[node];
        result.nodes.emplace_back(axes[columns.columnOf[node]] + columns.shiftOf[node] - box.width / 2 - left,
                                  tops[columns.layerOf[node]], box.width, box.height);
    }
    result.edges.resize(graph.edges.size());
    for (Index index = 0; index < graph.edges.size(); ++index) {
        const auto& edge = graph.edges[index];
        if (edge.from == edge.to)
            continue;
        const QRectF& from = result.nodes[edge.from];
        const QRectF& to = result.nodes[edge.to];
        const Index first = columns.layerOf[edge.from];
        const Index last = columns.layerOf[edge.to] - 1;
        const QPointF start(from.center().x() + edge.fromPort.value_or(0), from.bottom());
        const QPointF bend(start.x(), tops[first] + heights[first]);
        const Index lane = columns.laneOf[index];
        const QPointF entry = lane == none ? bend : QPointF(axes[lane] - left, tops[first + 1]);
        result.edges[index] = {start, bend, entry, QPointF(entry.x(), tops[last] + heights[last]),
                               QPointF(to.center().x() + edge.toPort.value_or(0), to.top())};
    }
    return result;
}

} // namespace
} // namespace layout

Layout layOut(LayoutGraph graph, const Progress& progress)
{
    if (graph.nodes.empty())
        return {};

    for (auto& edge : graph.edges) {
        if (edge.from > edge.to)
            edge = {edge.to, edge.from, edge.toPort, edge.fromPort};
    }
    layout::Columns columns = layout::columnsOf(graph);
    const layout::Order order = layout::orderColumns(columns, progress);
    if (progress.isCancelled())
        return {};
    layout::spreadOutputs(graph, columns, order);
    const layout::Placement placement = layout::placeColumns(columns, order);
    layout::spreadInputs(graph, columns, order, placement);
    return layout::drawingOf(graph, columns, placement.axes);
}

} // namespace tomo
