#pragma once

#include "core/reports/Listing.h"
#include "core/tensor/Statistics.h"

namespace tomo {

/// By WeightId. It is shorter than the list of weights while a scan still fills it.
using WeightStatistics = std::vector<Result<Statistics>>;

/// All weights in the file's order, so that a row's number is its WeightId. `statistics` may be null.
Report weightsReport(const ModelPtr& model, const std::shared_ptr<const WeightStatistics>& statistics,
                     bool hasHashes = false);

struct WeightsRequest {
    GraphId graph = GraphId::None;
    bool hasStatistics = false;
    bool hasHashes = false;
};

Listing weightsListing(const ModelPtr& model, const WeightsRequest& request, Progress& progress);

} // namespace tomo
