#pragma once

#include "core/analysis/numbers/UserNumbers.h"
#include "core/reports/Listing.h"

namespace tomo {

Listing hitsListing(const ModelPtr& model, std::vector<Item> hits, GraphId graph);

/// A row for each node that the user's numbers name: its name, its type, and then the numbers.
Report numbersReport(const ModelPtr& model, const std::shared_ptr<const UserNumbers>& numbers);
inline constexpr int firstNumberColumn = 2;
Listing numbersListing(const ModelPtr& model, const std::shared_ptr<const UserNumbers>& numbers, GraphId graph);

} // namespace tomo
