#pragma once

#include "core/model/Model.h"
#include "core/reports/Report.h"

namespace tomo {

/// Whether `item` lies in `graph` or in no graph at all. Everything does if `graph` is None.
bool belongsTo(const Model& model, const Item& item, GraphId graph);
/// Without the rows whose item does not belong to `graph`.
Report inGraph(Report report, const ModelPtr& model, GraphId graph);

/// Null where it is not known.
Value elementValue(const TensorType& type);
/// With null for an unknown dimension, and null as a whole for an unknown rank.
Value shapeWithUnknowns(const std::optional<Shape>& shape);

template <typename Ids>
QStringList itemNames(const Model& model, const Ids& ids)
{
    QStringList names;
    for (const auto& id : ids)
        names.append(model.nameOf(id));
    return names;
}

} // namespace tomo
