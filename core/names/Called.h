#pragma once

#include "core/model/Lookup.h"

namespace tomo {

// Find what a user types. A stored name comes first, as in Lookup.h. Then come titles, and what a log gives: the
// runtime's name for an input or output, a kernel, or "task:12". A near miss suggests names.

Result<NodeId> nodeCalled(const Model& model, const QString& name, GraphId graph = GraphId::None);
Result<TensorId> tensorCalled(const Model& model, const QString& name, GraphId graph = GraphId::None);
Result<WeightId> weightCalled(const Model& model, const QString& name, GraphId graph = GraphId::None);
Result<Item> itemCalled(const Model& model, const QString& name, GraphId graph = GraphId::None);

/// "Did you mean …?", or empty if no name is near.
QString suggestionFor(const Model& model, const QString& name);

} // namespace tomo
