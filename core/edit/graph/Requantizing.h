#pragma once

#include "core/edit/graph/Surgery.h"

namespace tomo::graph {

/// Where an operand has another scale now, passes it on through the operators that copy codes, scales biases to it,
/// and converts it back for the operators that cannot follow.
Result<void> requantize(Surgery& surgery);

/// Whether its results have the scale of its operands, which are of this type.
bool copiesCodes(const Surgery& surgery, NodeId node, ElementType element);
/// Whether more than its operands and results depends on their scales, or may do so.
bool isBoundToScales(const Surgery& surgery, NodeId node);
/// Adds the operator that turns one tensor into the other, just before `next`.
void addConversion(Surgery& surgery, TensorId from, TensorId to, NodeId next);

} // namespace tomo::graph
