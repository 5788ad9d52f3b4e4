#include "core/reports/ModelRows.h"

#include "core/analysis/structure/Flow.h"

namespace tomo {

bool belongsTo(const Model& model, const Item& item, GraphId graph)
{
    const GraphId own = graph != GraphId::None && model.has(item) ? graphOf(model, item) : GraphId::None;
    return own == GraphId::None || own == graph;
}

Report inGraph(Report report, const ModelPtr& model, GraphId graph)
{
    if (graph != GraphId::None)
        report.keep([=, item = report.item](std::size_t row) { return belongsTo(*model, item(row), graph); });
    return report;
}

} // namespace tomo
