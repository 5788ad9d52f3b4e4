#pragma once

#include "core/analysis/ByteMap.h"
#include "core/bytes/Progress.h"
#include "core/reports/Listing.h"

namespace tomo {

/// The tree below the whole file. A row's number is the region's position in the map.
Report regionsReport(const std::shared_ptr<const ByteMap>& map);

struct RegionsRequest {
    GraphId graph = GraphId::None;
    /// Tables also list the way to each flaw below it. By default text has two levels, and CSV and JSON all.
    std::optional<std::uint32_t> depth;
    bool hasSizes = false; ///< In tables, they take the place of the regions.
};

Listing regionsListing(const ModelPtr& model, const RegionsRequest& request, Progress& progress);

} // namespace tomo
