#include "core/layout/Columns.h"

#include <algorithm>

namespace tomo::layout {
namespace {

std::vector<Index> assignLayers(const LayoutGraph& graph, const Buckets& incoming, const Buckets& outgoing)
{
    using Pin = LayoutGraph::Pin;
    const auto count = static_cast<Index>(graph.nodes.size());
    const bool hasTop = std::ranges::any_of(graph.nodes, [](const auto& node) { return node.pin == Pin::Top; });
    std::vector<Index> layers(count);
    const auto raise = [&] {
        for (Index node = 0; node < count; ++node) {
            if (!incoming[node].empty())
                layers[node] = 0;
            for (const Index edge : incoming[node])
                layers[node] = std::max(layers[node], layers[graph.edges[edge].from] + 1);
        }
    };
    const auto lower = [&](bool all) {
        for (Index node = count; node-- > 0;) {
            const std::size_t readers = outgoing[node].size();
            if (graph.nodes[node].pin == Pin::Top || readers <= (all ? 0 : incoming[node].size()))
                continue;
            layers[node] = none;
            for (const Index edge : outgoing[node])
                layers[node] = std::min(layers[node], layers[graph.edges[edge].to] - 1);
        }
    };
    for (Index node = 0; node < count; ++node)
        layers[node] = hasTop && graph.nodes[node].pin != Pin::Top ? 1 : 0;
    // Sources sink as far as they can, so that a side branch hangs just above its reader.
    raise();
    lower(true);
    raise();
    lower(false);

    Index last = 0;
    for (Index node = 0; node < count; ++node)
        last = std::max(last, layers[node] + (graph.nodes[node].pin == Pin::Bottom ? 0 : 1));
    for (Index node = 0; node < count; ++node) {
        if (graph.nodes[node].pin == Pin::Bottom && outgoing[node].empty())
            layers[node] = last;
    }
    return layers;
}

} // namespace

Columns columnsOf(const LayoutGraph& graph)
{
    const auto& edges = graph.edges;
    const std::size_t count = graph.nodes.size();
    const auto isLoop = [&](Index edge) { return edges[edge].from == edges[edge].to; };
    const Buckets incoming(count, edges.size(), [&](Index edge) { return isLoop(edge) ? none : edges[edge].to; });
    const Buckets outgoing(count, edges.size(), [&](Index edge) { return isLoop(edge) ? none : edges[edge].from; });

    Columns result{.share = graph.share};
    auto& columns = result.columns;
    result.layerOf = assignLayers(graph, incoming, outgoing);
    result.columnOf.resize(count);
    result.shiftOf.resize(count);
    result.laneOf.resize(edges.size(), none);
    const auto addColumn = [&](Index top, Index bottom) {
        columns.push_back({top, bottom});
        return static_cast<Index>(columns.size() - 1);
    };

    for (Index node = 0; node < count; ++node) {
        const Index layer = result.layerOf[node];
        const auto inputs = incoming[node];
        Index own = none;
        if (inputs.size() == 1 && outgoing[edges[inputs[0]].from].size() == 1) {
            const auto& edge = edges[inputs[0]];
            own = result.columnOf[edge.from];
            result.shiftOf[node] = result.shiftOf[edge.from] + edge.fromPort.value_or(0) - edge.toPort.value_or(0);
        } else {
            own = addColumn(layer, layer);
            for (const Index index : inputs) {
                const auto& edge = edges[index];
                const Index first = result.layerOf[edge.from] + 1;
                Joint joint{result.columnOf[edge.from], own, index,
                            result.shiftOf[edge.from] + edge.fromPort.value_or(0), edge.toPort.value_or(0)};
                if (first < layer && outgoing[edge.from].size() == 1) {
                    columns[joint.upper].bottom = layer - 1;
                } else if (first < layer) {
                    const Index lane = result.laneOf[index] = addColumn(first, layer - 1);
                    result.joints.push_back({joint.upper, lane, index, joint.upperPort, 0});
                    joint.upper = lane;
                    joint.upperPort = 0;
                }
                result.joints.push_back(joint);
            }
        }
        result.columnOf[node] = own;
        Column& column = columns[own];
        column.bottom = layer;
        ++column.nodes;
        column.left = std::max(column.left, graph.nodes[node].width / 2 - result.shiftOf[node]);
        column.right = std::max(column.right, graph.nodes[node].width / 2 + result.shiftOf[node]);
        result.layerCount = std::max(result.layerCount, layer + 1);
    }

    const auto& joints = result.joints;
    result.above = Buckets(columns.size(), joints.size(), [&](Index joint) { return joints[joint].lower; });
    result.below = Buckets(columns.size(), joints.size(), [&](Index joint) { return joints[joint].upper; });
    result.starting = Buckets(result.layerCount, columns.size(), [&](Index column) { return columns[column].top; });
    result.ending = Buckets(result.layerCount, columns.size(), [&](Index column) { return columns[column].bottom; });
    return result;
}

} // namespace tomo::layout
