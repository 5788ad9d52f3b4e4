#include "core/analysis/ByteMap.h"

namespace tomo {
namespace {

// Mapping a file must not read all of it.
constexpr std::uint64_t maxGapInspected = 1 << 16;

bool isFilledByChildren(const MappedRegion& region)
{
    return region.depth == 0 || region.kind == u"partition" || region.kind == u"model" || region.kind == u"zip";
}

Region gapBetween(std::uint64_t start, std::uint64_t end, ByteView file)
{
    const ByteView bytes = file.mid(start, end - start);
    const bool isBlank = bytes.size() <= maxGapInspected && bytes.chars().find_first_not_of('\0') == std::string::npos;
    return {.name = Text::tr("Unclaimed"),
            .kind = QStringLiteral("unclaimed"),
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

} // namespace

QString MappedRegion::faultText() const
{
    QStringList sentences;
    if (declaredOffset)
        sentences.append(Text::tr("Declared at offset %1, but lies at %2.").arg(*declaredOffset).arg(offset));
    if (declaredSize)
        sentences.append(Text::tr("Declared as %1 bytes, but has %2.").arg(*declaredSize).arg(size));
    if (overlap > 0)
        sentences.append(Text::tr("Overlaps an earlier region by %1 bytes.").arg(overlap));
    return sentences.join(' ');
}

ByteMap::ByteMap(const Model& model, std::uint32_t file)
    : ByteMap(model.details ? model.details->regions(model, file) : std::vector<Region>(), model.files[file])
{
}

ByteMap::ByteMap(std::vector<Region> regions, const ModelFile& file)
{
    m_regions.push_back({{.name = file.path, .kind = "file", .size = file.bytes.size()}});
    adopt(0, std::move(regions), file.bytes);
    for (std::uint32_t position = 1; position < m_regions.size(); ++position) {
        if (!m_regions[position].children.empty())
            adopt(position, std::exchange(m_regions[position].children, {}), file.bytes);
    }
    for (auto region = m_regions.rbegin(); region != m_regions.rend(); ++region) {
        region->holdsFlaw |= region->hasFlaw();
        m_regions[region->parent].holdsFlaw |= region->holdsFlaw;
    }
}

void ByteMap::adopt(std::uint32_t parent, std::vector<Region> children, ByteView bytes)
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
        MappedRegion placed{std::move(region), parent, 0, 0, depth};
        if (placed.offset < covered && placed.size > 0) {
            const MappedRegion& last = m_regions.back();
            placed.isShared = last.offset == placed.offset && last.size == placed.size && last.kind == placed.kind
                && placed.kind != u"partition";
            placed.overlap = placed.isShared ? 0 : std::min(covered, placed.end()) - placed.offset;
        }
        if (placed.end() > covered) {
            covered = placed.end();
            furthest = static_cast<std::uint32_t>(m_regions.size());
        }
        placed.furthest = furthest;
        m_regions.push_back(std::move(placed));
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
    const auto endsBefore = [&](const MappedRegion& child) { return m_regions[child.furthest].end() <= offset; };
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
        const MappedRegion& child = holds(nearest) && !nearest.isShared ? nearest : m_regions[nearest.furthest];
        if (!holds(child))
            return *owner;
        owner = &child;
    }
}

Item ByteMap::itemOf(const MappedRegion& region) const
{
    const MappedRegion* holder = &region;
    while (holder->depth > 0 && std::holds_alternative<std::monostate>(holder->item))
        holder = &parentOf(*holder);
    return holder->item;
}

QString ByteMap::pathOf(const MappedRegion& region) const
{
    QStringList names{region.name};
    for (const MappedRegion* holder = &parentOf(region); holder->depth > 0; holder = &parentOf(*holder))
        names.prepend(holder->name);
    return names.join(" › ");
}

std::vector<const MappedRegion*> partitionsOf(const ByteMap& map)
{
    std::vector<const MappedRegion*> partitions;
    for (const MappedRegion& region : map.regions()) {
        if (region.kind == u"partition")
            partitions.push_back(&region);
    }
    std::ranges::stable_sort(partitions, {}, &MappedRegion::offset);
    return partitions;
}

} // namespace tomo
