#pragma once

#include "core/analysis/MappedRegion.h"
#include "core/model/Model.h"

#include <QSet>
#include <deque>
#include <span>

namespace tomo {

/// Whose every byte of one file is. Siblings are sorted by offset and lie inside their parent.
///
/// The file, and a partition, model or zip that has children, is meant to be filled by them, so gaps there become
/// unclaimed regions. In any other region, the bytes between its children are its own.
class ByteMap {
public:
    /// `model` names the regions that have no name of their own, and must outlive the map.
    ByteMap(std::vector<Region> regions, const ModelFile& file, const Model* model = nullptr);
    ByteMap(const ByteMap&) = delete;
    ByteMap& operator=(const ByteMap&) = delete;

    /// The whole file.
    const MappedRegion& root() const { return m_regions.front(); }
    /// The root, then level by level.
    const std::vector<MappedRegion>& regions() const { return m_regions; }
    std::uint32_t positionOf(const MappedRegion& region) const;
    const MappedRegion& parentOf(const MappedRegion& region) const { return m_regions[region.parent]; }
    std::span<const MappedRegion> childrenOf(const MappedRegion& region) const;
    /// From the first child that ends after `offset`.
    std::span<const MappedRegion> childrenFrom(const MappedRegion& region, std::uint64_t offset) const;

    /// The innermost region that holds all of the range; the root if there is none.
    const MappedRegion& ownerOf(std::uint64_t offset, std::uint64_t size = 1) const;
    /// What the innermost of `region` and its ancestors that stands for something stands for.
    Item itemOf(const MappedRegion& region) const;
    /// The region's name, or the title of the weight that it is named after.
    QString titleOf(const MappedRegion& region) const;
    /// "Weights › conv1/filter"
    QString pathOf(const MappedRegion& region) const;

private:
    /// Regions by their position in the map, whose children are not in it yet.
    using Waiting = std::deque<std::pair<std::uint32_t, std::vector<Region>>>;

    void adopt(std::uint32_t parent, std::vector<Region> children, ByteView bytes, Waiting& waiting);
    MappedRegion packed(const Region& region, std::uint64_t overlap);
    Name kept(const QString& text);
    Name nameOf(const Item& item);

    const Model* m_model;
    std::vector<MappedRegion> m_regions;
    QSet<QString> m_texts;
    std::deque<MappedRegion::Rare> m_rare{1}; ///< The first is for all that have no rare field.
};

/// Made at the first call, and kept as long as the model.
const ByteMap& byteMapOf(const Model& model, std::uint32_t file);
/// The same, and it keeps the model alive.
std::shared_ptr<const ByteMap> sharedByteMapOf(const ModelPtr& model, std::uint32_t file);

/// The partitions of the main file in file order, which is how edits and commands count them.
std::vector<const MappedRegion*> partitionsOf(const ByteMap& map);

} // namespace tomo
