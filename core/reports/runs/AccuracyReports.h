#pragma once

#include "core/reports/Listing.h"
#include "core/runs/accuracy/Accuracy.h"

namespace tomo {

/// A row for each of `accuracy->rows`. Its items are those of `accuracy->model()`.
Report accuracyReport(const AccuracyPtr& accuracy);
Report causesReport(const AccuracyPtr& accuracy);
QString noCauseText();
/// With `hasAllMetrics`, also those of RelativeErrors.
Listing accuracyListing(const AccuracyPtr& accuracy, bool hasAllMetrics, Progress& progress);

/// A row for each array, so that a row's number is its WeightId. It stands for its tensor.
Report valuesReport(const ValuesPtr& values);

} // namespace tomo
