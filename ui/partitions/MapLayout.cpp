#include "ui/partitions/MapLayout.h"

namespace tomo {
namespace {

constexpr double narrowestCell = 3;
constexpr double comfortableCell = 10;
// Siblings stacked on the same bytes cannot be told apart anyway.
constexpr std::size_t maxMapCells = 20000;

void layOutChildren(const ByteMap& map, const MappedRegion& parent, const MapSpan& room, std::vector<MapCell>& cells)
{
    auto children = map.childrenFrom(parent, room.start);
    if (room.start == parent.offset)
        children = map.childrenOf(parent);
    children = {children.begin(), std::ranges::partition_point(children, [&](const MappedRegion& child) {
                    return child.offset < room.end || room.end == parent.end();
                })};
    if (children.empty() || room.end == room.start)
        return;
    const auto count = static_cast<double>(children.size());
    // A parent that has been widened itself has no scale to keep.
    const double spare = room.width() < 8 * comfortableCell ? room.width() : room.width() / 4;
    const double bonus = spare / count >= narrowestCell ? std::min(comfortableCell, spare / count) : 0;
    const double scale = (room.width() - bonus * count) / static_cast<double>(room.end - room.start);
    const auto spanOf = [&](const MappedRegion& child) {
        const std::uint64_t start = std::max(child.offset, room.start);
        const std::uint64_t end = std::clamp(child.end(), start, room.end);
        const double left = room.left + static_cast<double>(start - room.start) * scale
            + bonus * static_cast<double>(&child - children.data());
        return MapSpan{start, end, left, left + bonus + static_cast<double>(end - start) * scale};
    };
    for (auto child = children.begin(); child != children.end() && cells.size() < maxMapCells;) {
        MapCell cell{spanOf(*child), &*child};
        auto next = child + 1;
        if (cell.span.width() < narrowestCell && bonus == 0) {
            const double limit = cell.span.left + narrowestCell;
            next = std::partition_point(next, children.end(),
                                        [&](const MappedRegion& each) { return spanOf(each).left < limit; });
            if (next - child > 1 && spanOf(next[-1]).width() >= narrowestCell)
                --next;
            cell.span.end = std::max(cell.span.end, spanOf(next[-1]).end);
            cell.span.right = std::min(std::max(spanOf(next[-1]).right, cell.span.left + 1), room.right);
            cell.count = static_cast<std::uint32_t>(next - child);
            const auto flawed =
                parent.holdsFlaw ? std::ranges::find(child, next, true, &MappedRegion::holdsFlaw) : next;
            cell.region = flawed == next ? &*child : &*flawed;
        }
        cells.push_back(cell);
        child = next;
    }
}

} // namespace

std::vector<MapCell> layOutMap(const ByteMap& map, const MapSpan& view)
{
    std::vector<MapCell> cells;
    layOutChildren(map, map.root(), view, cells);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const MapCell cell = cells[index];
        if (cell.count == 1 && cell.region->depth < maxMapLevels && cell.span.width() >= narrowestCell)
            layOutChildren(map, *cell.region, cell.span, cells);
    }
    return cells;
}

} // namespace tomo
