#pragma once

#include "core/analysis/backends/Division.h"
#include "core/reports/Listing.h"

namespace tomo {

/// A row for each class of the division.
Report backendsReport(const DivisionPtr& division);
Report crossingsReport(const DivisionPtr& division);
/// Those of each crossing in turn.
Report crossingTensorsReport(const DivisionPtr& division);
Report piecesReport(const DivisionPtr& division);
Report islandsReport(const DivisionPtr& division);

/// `differences` are sentences on where two partition files disagree.
Listing backendsListing(const DivisionPtr& division, const QStringList& differences);

} // namespace tomo
