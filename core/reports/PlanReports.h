#pragma once

#include "core/advice/Replanning.h"
#include "core/analysis/plan/Streams.h"
#include "core/reports/Listing.h"

namespace tomo {

using PlanAnalysisPtr = std::shared_ptr<const PlanAnalysis>;

Report stepsReport(const ModelPtr& model, const PlanAnalysisPtr& analysis);
/// `blocks` are positions in Plan::blocks.
Report blocksReport(const ModelPtr& model, const PlanAnalysisPtr& analysis, std::vector<std::uint32_t> blocks);
/// The conflicts, and then the blocks outside their arenas.
Report planErrorsReport(const ModelPtr& model, const PlanAnalysisPtr& analysis);
/// The block that a row of planErrorsReport() is about.
std::uint32_t blockAtFault(const PlanAnalysis& analysis, std::size_t row);

/// Those that have a lane, in stored order.
Report tasksReport(const ModelPtr& model, const StreamLayout& layout);

/// As text, it begins with the answer.
Listing planListing(const ModelPtr& model, const PlanAnalysisPtr& analysis, const ArenaSaving& saving, GraphId graph);

} // namespace tomo
