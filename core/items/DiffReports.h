#pragma once

#include "core/analysis/diff/Diff.h"
#include "core/analysis/diff/SharedWeights.h"
#include "core/analysis/diff/Trace.h"
#include "core/items/ReportTable.h"
#include "core/model/Colouring.h"

namespace tomo {

using DiffPtr = std::shared_ptr<const Diff>;

/// An entry for each difference, in their order, then for each total that differs, and last for each side effect.
Report differenceRows(const DiffPtr& diff);
Report detailRows(const Difference& difference);
/// The positions of the differences that have a WeightError, worst first.
std::vector<std::size_t> changedWeights(const Diff& diff);
Report weightErrorRows(const DiffPtr& diff);
/// What happened to each node of one side.
Colouring diffColouring(const Diff& diff, int side);

/// An entry for each of `operators`, which are nodes of `source`.
Report traceRows(const std::shared_ptr<const Trace>& trace, const ModelPtr& compiled, const ModelPtr& source,
                 std::vector<NodeId> operators);
Colouring fateColouring(const Trace& trace);
Colouring originCountColouring(const Trace& trace);

/// A column for each model of the set; those that differ come first. Entries stand for weights of the first model.
Report sharedWeightRows(const std::vector<ModelPtr>& set, const QStringList& titles, std::vector<SharedWeight> shared);

} // namespace tomo
