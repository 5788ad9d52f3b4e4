#pragma once

#include "core/model/Model.h"
#include "core/reports/Listing.h"

namespace tomo {

/// A summary, the inputs and outputs of `graph` or else of the main graph, and the graphs.
Listing infoListing(const ModelPtr& model, GraphId graph);

} // namespace tomo
