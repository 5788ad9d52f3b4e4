#pragma once

#include "core/model/Model.h"

/// How a recipe refers to a node, tensor, weight, graph or kernel: by its name where that is enough, and otherwise by a
/// map with its name and graph, with the result of a node, or as a last resort with its position.
namespace tomo {

/// Sets `usesPositions` if it needs one.
Value referenceTo(const Model& model, const Item& item, bool& usesPositions);
/// `kind` is any id of the type that is wanted.
Result<Item> itemReferredTo(const Model& model, const Value& reference, const Item& kind);

} // namespace tomo
