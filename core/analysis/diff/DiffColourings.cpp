#include "core/analysis/diff/DiffColourings.h"

#include "core/analysis/diff/DiffText.h"

#include <cmath>

namespace tomo {
namespace {

// Classes in the order of the theme's series, so that added is green and removed is red.
enum class NodeMark : std::uint8_t { Renamed, Changed, Added, WeightsChanged, Removed };

NodeMark nodeMarkOf(const Difference& difference)
{
    if (difference.kind == Difference::Kind::Weight && difference.change == Difference::Change::Changed)
        return NodeMark::WeightsChanged;
    constexpr NodeMark marks[] = {NodeMark::Added, NodeMark::Removed, NodeMark::Renamed, NodeMark::Changed};
    return marks[indexOf(difference.change)];
}

} // namespace

Colouring diffColouring(const Diff& diff, int side)
{
    const Model& model = *diff.models[side];
    using enum Difference::Change;
    Colouring colouring{
        Text::tr("Differences"),
        std::vector<double>(model.nodes.size(), NAN),
        {titleOf(Renamed), titleOf(Changed), titleOf(Added), Text::tr("Weights changed"), titleOf(Removed)}};
    const auto mark = [&](NodeId node, NodeMark wanted) {
        double* value = node == NodeId::None ? nullptr : &colouring.values[indexOf(node)];
        if (value && (std::isnan(*value) || *value == indexOf(NodeMark::Renamed)))
            *value = static_cast<double>(indexOf(wanted));
    };
    for (const Difference& difference : diff.differences) {
        const Item& item = difference.items[side];
        if (const auto* node = std::get_if<NodeId>(&item))
            mark(*node, nodeMarkOf(difference));
        const auto* weight = std::get_if<WeightId>(&item);
        if (!weight || difference.change != Changed || model[*weight].tensor() == TensorId::None)
            continue;
        for (const NodeId user : model[model[*weight].tensor()].consumers()) {
            mark(user, NodeMark::WeightsChanged);
            const auto& passed = model[user].outputs();
            if (model[user].role() != NodeRole::Forward || passed.empty() || passed[0].tensor == TensorId::None)
                continue;
            for (const NodeId next : model[passed[0].tensor].consumers())
                mark(next, NodeMark::WeightsChanged);
        }
    }
    return colouring;
}

std::size_t seriesOf(const Difference& difference)
{
    return indexOf(nodeMarkOf(difference));
}

Colouring fateColouring(const Trace& trace)
{
    using enum Trace::Fate;
    Colouring colouring{Text::tr("Fate"), {}, {titleOf(Kept), titleOf(Fused), titleOf(Folded), titleOf(Dropped)}};
    for (const Trace::Fate fate : trace.fates)
        colouring.values.push_back(fate == NoOperator ? NAN : static_cast<double>(indexOf(fate) - 1));
    return colouring;
}

Colouring originCountColouring(const Trace& trace)
{
    Colouring colouring{Text::tr("Origins"), {}, {Text::tr("One origin"), Text::tr("Several origins")}};
    for (const Trace::Origins& origins : trace.origins)
        colouring.values.push_back(origins.names.isEmpty() ? NAN : origins.names.size() > 1 ? 1 : 0);
    return colouring;
}

} // namespace tomo
