#include "core/runs/names/Counterparts.h"

#include <QHash>

namespace tomo {

std::vector<NodeId> nodeCounterparts(const Model& before, const Model& after)
{
    std::vector found(before.nodes.size(), NodeId::None);
    std::vector<bool> isTaken(after.nodes.size());
    const auto pair = [&](std::size_t old, NodeId now) {
        if (found[old] == NodeId::None && now != NodeId::None && !isTaken[indexOf(now)]) {
            found[old] = now;
            isTaken[indexOf(now)] = true;
        }
    };
    const auto pairInPlace = [&](const auto& areAlike) {
        for (std::uint32_t index = 0; index < std::min(found.size(), isTaken.size()); ++index) {
            if (areAlike(before.nodes[index], after.nodes[index]))
                pair(index, NodeId{index});
        }
    };
    const auto pairBy = [&](const auto& nameOf) {
        QHash<std::pair<std::size_t, QStringView>, NodeId> free;
        for (auto index = static_cast<std::uint32_t>(isTaken.size()); index-- > 0;) {
            if (const Node& node = after.nodes[index]; !isTaken[index] && !nameOf(after, node).isEmpty())
                free.insert({indexOf(node.graph()), nameOf(after, node)}, NodeId{index});
        }
        for (std::size_t index = 0; index < found.size() && !free.isEmpty(); ++index)
            pair(index,
                 free.value({indexOf(before.nodes[index].graph()), nameOf(before, before.nodes[index])}, NodeId::None));
    };

    pairInPlace(
        [](const Node& old, const Node& now) { return !old.nameView().isEmpty() && old.nameView() == now.nameView(); });
    pairBy([](const Model&, const Node& node) { return node.nameView(); });
    pairBy([](const Model& model, const Node& node) {
        return node.outputs().empty() || node.outputs()[0].tensor == TensorId::None
            ? QStringView()
            : model[node.outputs()[0].tensor].nameView();
    });
    // What is left in its place has been renamed.
    if (found.size() == isTaken.size())
        pairInPlace([](const Node& old, const Node& now) { return old.type() == now.type(); });
    return found;
}

Colouring carried(const Colouring& colouring, const Model& before, const Model& after)
{
    Colouring moved = colouring;
    moved.values.assign(after.nodes.size(), NAN);
    const std::vector<NodeId> nodes = nodeCounterparts(before, after);
    for (std::size_t index = 0; index < std::min(nodes.size(), colouring.values.size()); ++index) {
        if (nodes[index] != NodeId::None)
            moved.values[indexOf(nodes[index])] = colouring.values[index];
    }
    return moved;
}

} // namespace tomo
