#include "core/formats/protobuf/RegionTree.h"

#include "core/formats/protobuf/Reading.h"

namespace tomo::wire {
namespace {

/// A graph and a node for each level of nesting, and what the innermost holds.
constexpr std::size_t maxRegionDepth = 2 * maxNesting + 8;

/// A longer run that is not zero is more likely a weight that nothing names.
constexpr std::uint64_t maxUnzeroedPadding = 64;

std::uint64_t endOfRegion(const Region& region)
{
    return region.offset + region.size;
}

QString fieldDetail(const Field& field)
{
    if (field.type != Type::Bytes)
        return QString::number(field.integer());
    const ByteView start = field.payload.mid(0, 80);
    return std::ranges::all_of(start, [](std::uint8_t byte) { return byte >= ' '; }) ? start.text() : QString();
}

} // namespace

RegionTree::RegionTree(const Model& model, std::uint32_t file)
    : m_file(model.files[file].bytes.view())
{
    const auto addAll = [&]<typename Id>(Id, std::size_t count, RegionKind kind) {
        for (std::uint32_t index = 0; index < count; ++index) {
            const Id id{index};
            if constexpr (std::is_same_v<Id, TensorId>) {
                if (model[id].producer() != NodeId::None)
                    continue;
            }
            const ByteView bytes = model.bytesOf(id);
            if (!m_file.contains(bytes))
                continue;
            if constexpr (std::is_same_v<Id, NodeId>)
                add(bytes, model[id].label(), kind, id, model[id].type());
            else
                add(bytes, {}, kind, id);
        }
    };
    addAll(GraphId(), model.graphs.size(), RegionKind::Graph);
    addAll(NodeId(), model.nodes.size(), RegionKind::Node);
    addAll(TensorId(), model.tensors.size(), RegionKind::Tensor);
    addAll(WeightId(), model.weights.size(), RegionKind::Weight);
    addAll(SectionId(), model.sections.size(), RegionKind::Metadata);
}

void RegionTree::add(ByteView bytes, const QString& name, RegionKind kind, const Item& item, const QString& detail)
{
    if (!bytes.empty() && m_file.contains(bytes)) {
        m_regions.push_back({.name = name,
                             .kind = kind,
                             .offset = m_file.offsetOf(bytes),
                             .size = bytes.size(),
                             .detail = detail,
                             .item = item});
    }
}

void RegionTree::addFields(ByteView message, const std::function<QString(std::uint32_t)>& nameOf)
{
    if (!m_file.contains(message))
        return;
    if (m_starts.empty()) {
        std::ranges::transform(m_regions, std::back_inserter(m_starts), &Region::offset);
        std::ranges::sort(m_starts);
    }
    forEachSurviving(message, [&](const Field& field) {
        if (!std::ranges::binary_search(m_starts, m_file.offsetOf(field.whole))) {
            const QString name = nameOf(field.number);
            add(field.whole, name.isEmpty() ? Text::tr("Unknown field %1").arg(field.number) : name, RegionKind::Field,
                {}, fieldDetail(field));
        }
    });
}

void RegionTree::addPadding(std::uint64_t alignment)
{
    std::ranges::sort(m_regions, {}, &Region::offset);
    const std::size_t count = m_regions.size();
    std::uint64_t end = 0;
    for (std::size_t index = 0; index < count; ++index) {
        end = std::max(end, endOfRegion(m_regions[index]));
        const std::uint64_t next = index + 1 < count ? m_regions[index + 1].offset : m_file.size();
        const std::uint64_t padded = std::min(next, (end + alignment - 1) / alignment * alignment);
        const ByteView gap = m_file.mid(end, padded > end ? padded - end : 0);
        if (alignment <= maxUnzeroedPadding || std::ranges::all_of(gap, [](std::uint8_t byte) { return byte == 0; }))
            add(gap, Text::tr("Padding"), RegionKind::Padding);
    }
}

std::vector<Region> RegionTree::take()
{
    std::ranges::stable_sort(m_regions, [](const Region& a, const Region& b) {
        return std::tie(a.offset, b.size) < std::tie(b.offset, a.size);
    });
    const QString description = Text::tr("Description");
    const auto fillUpTo = [&](Region& parent, std::uint64_t offset) {
        const std::uint64_t from = parent.children.empty() ? parent.offset : endOfRegion(parent.children.back());
        if (from < offset)
            parent.children.push_back({.name = description,
                                       .kind = RegionKind::Structure,
                                       .offset = from,
                                       .size = offset - from,
                                       .item = parent.item});
    };
    std::vector<Region> top;
    std::vector<Region*> open;
    const auto close = [&] {
        if (!open.back()->children.empty())
            fillUpTo(*open.back(), endOfRegion(*open.back()));
        open.pop_back();
    };
    for (Region& region : m_regions) {
        // Weights that share bytes stay side by side, where the overlap shows.
        while (!open.empty()
               && (endOfRegion(region) > endOfRegion(*open.back()) || open.back()->kind == RegionKind::Weight
                   || open.size() > maxRegionDepth))
            close();
        if (!open.empty())
            fillUpTo(*open.back(), region.offset);
        auto& siblings = open.empty() ? top : open.back()->children;
        if (region.kind != RegionKind::Weight && region.kind != RegionKind::Header) {
            const auto field = Reader(m_file.mid(region.offset, region.size)).cutField();
            if (field && isCut(*field) && region.kind != RegionKind::Padding)
                region.declaredSize = region.size - field->payload.size() + field->value;
        }
        open.push_back(&siblings.emplace_back(std::move(region)));
    }
    while (!open.empty())
        close();
    return top;
}

} // namespace tomo::wire
