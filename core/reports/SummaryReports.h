#pragma once

#include "core/analysis/ModelSummary.h"
#include "core/reports/Report.h"

namespace tomo {

/// A row for each model: its figures, and what compiled it.
Report summariesReport(std::vector<ModelSummary> summaries);
/// The same for one model, as a record for people.
Report figuresReport(const ModelSummary& summary);
Report portsReport(const std::vector<ModelSummary::Port>& ports, const Heading& heading);

} // namespace tomo
