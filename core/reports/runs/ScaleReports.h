#pragma once

#include "core/analysis/Scales.h"
#include "core/reports/Listing.h"

namespace tomo {

Report scalesReport(const ModelPtr& model, std::vector<ScaledTensor> tensors);
/// Sentences on the outliers, or that there are none.
QStringList scalesSummary(const Model& model, const std::vector<ScaledTensor>& tensors);
Listing scalesListing(const ModelPtr& model, GraphId graph);

} // namespace tomo
