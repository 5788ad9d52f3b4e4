#include "core/reports/ModelRows.h"

#include "core/analysis/structure/Flow.h"

namespace tomo {

bool belongsTo(const Model& model, const Item& item, GraphId graph)
{
    const GraphId own = graph != GraphId::None && model.has(item) ? graphOf(model, item) : GraphId::None;
    return own == GraphId::None || own == graph;
}

Value elementValue(const TensorType& type)
{
    return type.element == ElementType::Unknown && type.otherElement.isEmpty() ? Value() : Value(type.elementName());
}

Value shapeWithUnknowns(const std::optional<Shape>& shape)
{
    if (!shape)
        return {};
    Value::List sizes;
    for (const std::int64_t size : *shape)
        sizes.push_back(size < 0 ? Value() : Value(size));
    return sizes;
}

Report inGraph(Report report, const ModelPtr& model, GraphId graph)
{
    if (graph != GraphId::None)
        report.keep([=, item = report.item](std::size_t row) { return belongsTo(*model, item(row), graph); });
    return report;
}

} // namespace tomo
