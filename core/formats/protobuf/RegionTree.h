#pragma once

#include "core/model/Model.h"

#include <functional>

namespace tomo::wire {

/// Builds the regions of one file of a model from byte ranges, nesting each in the one that holds it.
class RegionTree {
public:
    /// Starts with the graphs, nodes, tensors, weights and sections that lie in the file.
    RegionTree(const Model& model, std::uint32_t file);

    /// Bytes of other files are ignored.
    void add(ByteView bytes, const QString& name, RegionKind kind, const Item& item = {}, const QString& detail = {});
    /// The fields of `message` that have no region yet. `nameOf` gives an empty name for an unknown number.
    void addFields(ByteView message, const std::function<QString(std::uint32_t)>& nameOf);
    /// Short runs between the weights of a data file, up to the next multiple of `alignment`.
    void addPadding(std::uint64_t alignment);
    /// What the children of a region leave over is their message's keys and lengths, and becomes "structure".
    std::vector<Region> take();

private:
    ByteView m_file;
    std::vector<Region> m_regions;
    std::vector<std::uint64_t> m_starts; ///< Sorted; of the regions made before the first addFields().
};

} // namespace tomo::wire
