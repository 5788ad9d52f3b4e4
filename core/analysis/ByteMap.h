#pragma once

#include "core/model/Model.h"

#include <span>

namespace tomo {

/// A region in its place in a ByteMap, which holds its children: `Region::children` is empty.
struct MappedRegion : Region {
    std::uint32_t parent = 0;
    std::uint32_t firstChild = 0;
    std::uint32_t childCount = 0;
    std::uint32_t depth = 0;
    std::uint64_t overlap = 0; ///< How many of its bytes an earlier sibling claims too.
    bool isShared = false; ///< Has exactly the bytes of a sibling of its kind, as tied weights do. That is no fault.
    bool holdsFlaw = false; ///< It, or a region inside it, has a flaw.
    std::uint32_t furthest = 0; ///< Of itself and its earlier siblings, the one that ends last.

    std::uint64_t end() const { return offset + size; }
    bool isUnclaimed() const { return kind == u"unclaimed"; }
    /// Overlaps another region, or is not where or as long as the file says.
    bool isFaulty() const { return overlap > 0 || declaredOffset || declaredSize; }
    bool hasFlaw() const { return isFaulty() || isUnclaimed(); }
    /// The fault as sentences; empty if there is none.
    QString faultText() const;
};

/// Whose every byte of one file is. Siblings are sorted by offset and lie inside their parent.
///
/// The file, and a partition, model or zip that has children, is meant to be filled by them, so gaps there become
/// regions of kind "unclaimed". In any other region, the bytes between its children are its own.
class ByteMap {
public:
    ByteMap(const Model& model, std::uint32_t file);
    ByteMap(std::vector<Region> regions, const ModelFile& file);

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
    /// "Weights › conv1/filter"
    QString pathOf(const MappedRegion& region) const;

private:
    void adopt(std::uint32_t parent, std::vector<Region> children, ByteView bytes);

    std::vector<MappedRegion> m_regions;
};

/// The partitions of the main file in file order, which is how edits and commands count them.
std::vector<const MappedRegion*> partitionsOf(const ByteMap& map);

} // namespace tomo
