#pragma once

#include "core/operators/Inference.h"

/// The sizes that a model spells out.
namespace tomo::graph {

/// Of a normalized attribute; null if the node has none.
Value normalized(const Model& model, NodeId node, std::string_view name);
/// The whole numbers of a constant operand or an attribute; otherwise empty.
Shape spelled(const Model& model, NodeId node, std::string_view role);
/// The stored attributes that give a normalized one these sizes: one list, or one attribute for each size.
Attributes storedAs(const Model& model, NodeId node, std::string_view role, const Shape& sizes);
/// Nothing unless every size is known and positive.
std::optional<Shape> knownShape(const Model& model, const Inference& inference, TensorId tensor);

} // namespace tomo::graph
