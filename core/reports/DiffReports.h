#pragma once

#include "core/analysis/diff/Diff.h"
#include "core/analysis/diff/SharedWeights.h"
#include "core/reports/Listing.h"

namespace tomo {

using DiffPtr = std::shared_ptr<const Diff>;

/// A row for each difference, in their order, then for each total that differs, and last for each side effect.
Report differencesReport(const DiffPtr& diff);
/// The respects in which one thing differs. The window also lists a new name.
Report aspectsReport(const Difference& difference, Medium medium);
/// The positions of the differences that have a WeightError, worst first.
std::vector<std::size_t> changedWeights(const Diff& diff);
/// A row for each of changedWeights().
Report weightErrorsReport(const DiffPtr& diff);

/// With `listsAll`, tables have the side effects, and text the differences of models that have little in common.
Listing diffListing(const DiffPtr& diff, GraphId graph, bool listsAll);

/// A column for each model of the set; those that differ come first. Rows stand for weights of the first model.
Report sharedWeightsReport(const std::vector<ModelPtr>& set, const QStringList& titles,
                           std::vector<SharedWeight> shared);

} // namespace tomo
