#include "core/formats/om/sample/Placement.h"

#include "core/formats/om/write/Encode.h"

#include <QHash>

namespace tomo::om {
namespace {

struct Allocation {
    std::int64_t size = 0;
    std::size_t first = 0;
    std::size_t last = 0;
    std::vector<std::pair<std::int64_t*, std::int64_t>> users; ///< Where to note its offset, and what to add to it.
    std::int64_t offset = 0;
};

std::int64_t lowestFreeOffset(const Allocation& wanted, std::vector<Allocation> placed)
{
    std::ranges::sort(placed, {}, &Allocation::offset);
    std::int64_t offset = 0;
    for (const Allocation& other : placed) {
        if (other.first <= wanted.last && wanted.first <= other.last && other.offset < offset + wanted.size)
            offset = std::max(offset, other.offset + other.size);
    }
    return offset;
}

} // namespace

std::int64_t placeInArena(NewGraph& graph)
{
    std::vector<Allocation> allocations;
    QHash<QString, std::size_t> byProducer;
    std::size_t fork = SIZE_MAX;
    std::size_t join = 0;
    for (std::size_t step = 0; step < graph.nodes.size(); ++step) {
        NewNode& node = graph.nodes[step];
        fork = node.type == "Send" ? std::min(fork, step) : fork;
        join = node.type == "Recv" ? step : join;
        node.offsets.assign(node.outputs.size() + node.workspaceSizes.size(), 0);
        for (const QString& input : node.inputs) {
            if (byProducer.contains(input))
                allocations[byProducer[input]].last = step;
        }
        for (std::size_t slot = 0; slot < node.offsets.size() && node.type != "Const"; ++slot) {
            const std::int64_t size = slot < node.outputs.size() ? reservedSize(*node.outputs[slot].byteSize())
                                                                 : node.workspaceSizes[slot - node.outputs.size()];
            allocations.push_back(
                {alignedForDevice(size), node.type == "Data" ? 0 : step, step, {{&node.offsets[slot], 0}}});
            if (slot == 0)
                byProducer[node.name] = allocations.size() - 1;
        }
        // The producers of a concatenation without a task write side by side into its output.
        std::int64_t position = 0;
        for (const QString& input : findAttribute(node.attrs, u"_no_task") ? node.inputs : QStringList()) {
            if (!byProducer.contains(input))
                continue;
            Allocation& whole = allocations[byProducer[node.name]];
            Allocation& part = allocations[byProducer[input]];
            whole.first = std::min(whole.first, part.first);
            whole.users.emplace_back(part.users.front().first, position);
            position += static_cast<std::int64_t>(*graph.nodes[part.first].outputs.front().byteSize());
            part = {};
        }
    }
    std::vector<Allocation> placed;
    std::int64_t size = 0;
    for (Allocation& allocation : allocations) {
        // While two streams run, their order is open.
        if (allocation.first <= join && allocation.last >= fork) {
            allocation.first = std::min(allocation.first, fork);
            allocation.last = std::max(allocation.last, join);
        }
        allocation.offset = lowestFreeOffset(allocation, placed);
        for (const auto& [user, shift] : allocation.users)
            *user = allocation.offset + shift;
        size = std::max(size, allocation.offset + allocation.size);
        placed.push_back(allocation);
    }
    return size;
}

} // namespace tomo::om
