#pragma once

#include "core/analysis/ModelSummary.h"
#include "core/reports/Listing.h"

namespace tomo {

/// The verdict, the figures, the inputs and outputs and the compiler's flags, as text.
Listing summaryListing(const ModelSummary& summary);
/// The summary, then the graphs or only `graph`, and all else that the model holds.
Listing infoListing(const ModelPtr& model, GraphId graph, const ModelSummary& summary);
Listing inventoryListing(std::vector<ModelSummary> summaries);

} // namespace tomo
