#pragma once

#include "core/model/Model.h"

namespace tomo {

// Finds what a user names: by name, or as "#INDEX". `graph` settles a repeated name; without it, a repeated name is
// an error that lists the choices.
Result<NodeId> findNode(const Model& model, const QString& name, GraphId graph = GraphId::None);
Result<TensorId> findTensor(const Model& model, const QString& name, GraphId graph = GraphId::None);
Result<WeightId> findWeight(const Model& model, const QString& name, GraphId graph = GraphId::None);
/// A node; failing that a weight, a tensor, a graph or a kernel.
Result<Item> findItem(const Model& model, const QString& name, GraphId graph = GraphId::None);

namespace errors {
inline constexpr QLatin1StringView unknownName("unknown-name");
inline constexpr QLatin1StringView ambiguousName("ambiguous-name");
} // namespace errors

} // namespace tomo
