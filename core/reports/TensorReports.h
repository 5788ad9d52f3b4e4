#pragma once

#include "core/operators/Inference.h"
#include "core/reports/Listing.h"

namespace tomo {

Report tensorsReport(const ModelPtr& model, const InferencePtr& sizes, std::vector<TensorId> tensors);
/// Of one graph, or of all for None.
Listing tensorsListing(const ModelPtr& model, const InferencePtr& sizes, GraphId graph);
/// Numbers, and null for a dimension or a rank that is not known.
Value shapeValue(const std::optional<Shape>& shape);
/// The key "assumed", and a sentence that says the same.
void addAssumed(Listing& listing, const Inference& sizes);

} // namespace tomo
