#pragma once

#include "core/advice/Advice.h"
#include "core/reports/Listing.h"

namespace tomo {

/// Columns: bytes, time_us, code, item and message, and in JSON also nodes. Tables show the time only if some has one.
Report adviceReport(const ModelPtr& model, std::vector<Advice> advice);
/// As text it has only the first entries, unless it `listsAll`.
Listing adviceListing(const ModelPtr& model, std::vector<Advice> advice, bool listsAll);
/// For where the report has no rows.
QString noAdviceText();

} // namespace tomo
