#pragma once

#include "core/analysis/Costs.h"
#include "core/operators/ShownTypes.h"
#include "core/reports/Listing.h"

#include <QRegularExpression>

namespace tomo {

/// `costs` is by NodeId.
Report nodesReport(const ModelPtr& model, const std::shared_ptr<const std::vector<Cost>>& costs,
                   const ShownTypes& types, std::vector<NodeId> nodes);
/// A total without a type is that of all types. The window's bars show shares of `all`.
Report costTotalsReport(std::vector<CostTotal> totals, const CostTotal& all);

struct NodesRequest {
    GraphId graph = GraphId::None;
    QRegularExpression pattern; ///< To be found in a node's name, title or type.
    bool onlyTotals = false; ///< JSON has the nodes in any case.
    Assumptions assumptions;
};

Listing nodesListing(const ModelPtr& model, const NodesRequest& request, Progress& progress);

} // namespace tomo
