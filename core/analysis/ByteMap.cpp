#include "core/analysis/ByteMap.h"

#include "core/text/ItemText.h"

#include <algorithm>
#include <mutex>

namespace tomo {
namespace {

// Mapping a file must not read all of it.
constexpr std::uint64_t maxGapInspected = 1 << 16;

bool isFilledByChildren(const MappedRegion& region)
{
    return region.depth == 0 || region.kind == RegionKind::Partition || region.kind == RegionKind::Model
        || region.kind == RegionKind::Zip;
}

Region gapBetween(std::uint64_t start, std::uint64_t end, ByteView file)
{
    const ByteView bytes = file.mid(start, end - start);
    const bool isBlank = bytes.size() <= maxGapInspected && bytes.chars().find_first_not_of('\0') == std::string::npos;
    return {.name = Text::tr("Unclaimed"),
            .kind = RegionKind::Unclaimed,
            .offset = start,
            .size = end - start,
            .detail = isBlank ? Text::tr("All zero") : QString()};
}

void confine(Region& region, std::uint64_t start, std::uint64_t end)
{
    const std::uint64_t offset = std::clamp(region.offset, start, end);
    const std::uint64_t lost = offset > region.offset ? std::min(offset - region.offset, region.size) : 0;
    const std::uint64_t size = std::min(region.size - lost, end - offset);
    if (offset != region.offset && !region.declaredOffset)
        region.declaredOffset = region.offset;
    if (size != region.size && !region.declaredSize)
        region.declaredSize = region.size;
    region.offset = offset;
    region.size = size;
}

std::size_t countRegions(const std::vector<Region>& regions)
{
    std::size_t count = regions.size();
    for (const Region& region : regions)
        count += countRegions(region.children);
    return count;
}

Name nameFromView(QStringView text)
{
    return {text.utf16(), static_cast<std::uint32_t>(text.size())};
}

/// Those of one model, each made when it is first asked for.
struct ByteMaps {
    struct Slot {
        std::once_flag made;
        std::optional<ByteMap> map;
    };
    mutable std::vector<Slot> files;
};

} // namespace

const ByteMap& byteMapOf(const Model& model, std::uint32_t file)
{
    const auto make = [&] {
        return std::make_shared<ByteMaps>(ByteMaps{std::vector<ByteMaps::Slot>(model.files.size())});
    };
    ByteMaps::Slot& slot = model.cached<ByteMaps>(make)->files[file];
    std::call_once(slot.made, [&] {
        slot.map.emplace(model.details ? model.details->regions(model, file) : std::vector<Region>(), model.files[file],
                         &model);
    });
    return *slot.map;
}

std::shared_ptr<const ByteMap> sharedByteMapOf(const ModelPtr& model, std::uint32_t file)
{
    return {model, &byteMapOf(*model, file)};
}

ByteMap::ByteMap(std::vector<Region> regions, const ModelFile& file, const Model* model)
    : m_model(model)
{
    // With room for gaps, so that the list is rarely copied. Room that is not used costs no memory.
    m_regions.reserve(2 * countRegions(regions) + 2);
    m_regions.push_back(packed({.name = file.path, .kind = RegionKind::File, .size = file.bytes.size()}, 0));
    Waiting waiting;
    for (adopt(0, std::move(regions), file.bytes, waiting); !waiting.empty(); waiting.pop_front())
        adopt(waiting.front().first, std::move(waiting.front().second), file.bytes, waiting);
    for (auto region = m_regions.rbegin(); region != m_regions.rend(); ++region) {
        region->holdsFlaw |= region->hasFlaw();
        m_regions[region->parent].holdsFlaw |= region->holdsFlaw;
    }
}

Name ByteMap::kept(const QString& text)
{
    return text.isEmpty() ? Name() : nameFromView(*m_texts.insert(text));
}

Name ByteMap::nameOf(const Item& item)
{
    if (!m_model || item == Item() || !m_model->has(item))
        return {};
    const auto viewOf = [this](auto id) {
        if constexpr (requires { (*m_model)[id].nameView(); })
            return (*m_model)[id].nameView();
        else
            return QStringView();
    };
    const QStringView own = std::visit(viewOf, item);
    return own.isEmpty() ? kept(m_model->nameOf(item)) : nameFromView(own);
}

MappedRegion ByteMap::packed(const Region& region, std::uint64_t overlap)
{
    MappedRegion mapped;
    mapped.offset = region.offset;
    mapped.size = region.size;
    mapped.kind = region.kind;
    mapped.m_name = region.name.isEmpty() ? nameOf(region.item) : kept(region.name);
    mapped.m_detail = kept(region.detail);
    MappedRegion::Rare rare{region.type, region.declaredOffset, region.declaredSize, overlap};
    const auto take = [&]<typename Id>(Id id) {
        if constexpr (std::is_same_v<Id, ByteRange>)
            rare.range = id;
        else
            mapped.m_id = id;
    };
    std::visit(take, region.item);
    mapped.m_rare = rare == m_rare.front() ? &m_rare.front() : &m_rare.emplace_back(rare);
    return mapped;
}

void ByteMap::adopt(std::uint32_t parent, std::vector<Region> children, ByteView bytes, Waiting& waiting)
{
    const std::uint64_t end = m_regions[parent].end();
    const bool findsGaps = isFilledByChildren(m_regions[parent]);
    const std::uint32_t depth = m_regions[parent].depth + 1;
    const auto first = static_cast<std::uint32_t>(m_regions.size());
    std::uint64_t covered = m_regions[parent].offset;
    for (Region& child : children)
        confine(child, covered, end);
    const auto byOffset = [](const Region& a, const Region& b) {
        return std::pair(a.offset, a.size > 0) < std::pair(b.offset, b.size > 0);
    };
    if (!std::ranges::is_sorted(children, byOffset))
        std::ranges::stable_sort(children, byOffset);

    std::uint32_t furthest = first;
    const auto append = [&](Region region) {
        const MappedRegion& last = m_regions.back();
        const std::uint64_t overlap =
            region.offset < covered ? std::min(covered, region.offset + region.size) - region.offset : 0;
        const bool isShared = overlap > 0 && last.offset == region.offset && last.size == region.size
            && last.kind == region.kind && region.kind != RegionKind::Partition;
        MappedRegion placed = packed(region, isShared ? 0 : overlap);
        placed.parent = parent;
        placed.depth = depth;
        placed.isShared = isShared;
        if (!region.children.empty())
            waiting.emplace_back(static_cast<std::uint32_t>(m_regions.size()), std::move(region.children));
        if (placed.end() > covered) {
            covered = placed.end();
            furthest = static_cast<std::uint32_t>(m_regions.size());
        }
        placed.m_furthest = furthest;
        m_regions.push_back(placed);
    };
    for (Region& child : children) {
        if (findsGaps && child.offset > covered)
            append(gapBetween(covered, child.offset, bytes));
        append(std::move(child));
    }
    if (findsGaps && covered < end)
        append(gapBetween(covered, end, bytes));
    m_regions[parent].firstChild = first;
    m_regions[parent].childCount = static_cast<std::uint32_t>(m_regions.size()) - first;
}

std::uint32_t ByteMap::positionOf(const MappedRegion& region) const
{
    return static_cast<std::uint32_t>(&region - m_regions.data());
}

std::span<const MappedRegion> ByteMap::childrenOf(const MappedRegion& region) const
{
    return std::span(m_regions).subspan(region.firstChild, region.childCount);
}

std::span<const MappedRegion> ByteMap::childrenFrom(const MappedRegion& region, std::uint64_t offset) const
{
    const auto children = childrenOf(region);
    const auto endsBefore = [&](const MappedRegion& child) { return m_regions[child.m_furthest].end() <= offset; };
    return {std::ranges::partition_point(children, endsBefore), children.end()};
}

const MappedRegion& ByteMap::ownerOf(std::uint64_t offset, std::uint64_t size) const
{
    const auto holds = [&](const MappedRegion& region) {
        return offset < region.end() && size <= region.end() - offset;
    };
    for (const MappedRegion* owner = &root();;) {
        const auto children = childrenOf(*owner);
        const auto after = std::ranges::upper_bound(children, offset, {}, &MappedRegion::offset);
        if (after == children.begin())
            return *owner;
        const MappedRegion& nearest = *std::prev(after);
        const MappedRegion& child = holds(nearest) && !nearest.isShared ? nearest : m_regions[nearest.m_furthest];
        if (!holds(child))
            return *owner;
        owner = &child;
    }
}

Item ByteMap::itemOf(const MappedRegion& region) const
{
    const MappedRegion* holder = &region;
    while (holder->depth > 0 && std::holds_alternative<std::monostate>(holder->item()))
        holder = &parentOf(*holder);
    return holder->item();
}

QString ByteMap::titleOf(const MappedRegion& region) const
{
    const Item item = region.item();
    const bool isWeight = m_model && std::holds_alternative<WeightId>(item) && region.name() == m_model->nameOf(item);
    return isWeight ? itemTitle(*m_model, item) : QString(region.name());
}

QString ByteMap::pathOf(const MappedRegion& region) const
{
    QStringList names{region.name()};
    for (const MappedRegion* holder = &parentOf(region); holder->depth > 0; holder = &parentOf(*holder))
        names.prepend(holder->name());
    return names.join(" › ");
}

std::vector<const MappedRegion*> partitionsOf(const ByteMap& map)
{
    std::vector<const MappedRegion*> partitions;
    for (const MappedRegion& region : map.regions()) {
        if (region.kind == RegionKind::Partition)
            partitions.push_back(&region);
    }
    std::ranges::stable_sort(partitions, {}, &MappedRegion::offset);
    return partitions;
}

} // namespace tomo
