#pragma once

#include "core/analysis/ByteMap.h"

namespace tomo {

/// A stretch of a file, and the pixels that show it.
struct MapSpan {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    double left = 0;
    double right = 0;

    double width() const { return right - left; }
};

/// A box of the map: one region, or neighbours that are each too narrow to draw.
struct MapCell {
    MapSpan span;
    const MappedRegion* region = nullptr; ///< Of several: one with a flaw, or else the first.
    std::uint32_t count = 1;
};

inline constexpr std::uint32_t maxMapLevels = 7;

/// Lays out the regions in `view`, a level for each depth, with parents before their children. Widths are to scale,
/// but where there is room each sibling first gets a few pixels, so that a header stays visible beside a gigabyte of
/// weights. The cost follows the number of pixels, not of regions.
std::vector<MapCell> layOutMap(const ByteMap& map, const MapSpan& view);

} // namespace tomo
