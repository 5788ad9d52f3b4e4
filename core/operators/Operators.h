#pragma once

#include "core/model/Model.h"
#include "core/operators/rules/Kind.h"

/// What a node is, whatever its format.
namespace tomo {

/// Null for an operator that the catalogue does not know.
const ops::Kind* kindOf(const Model& model, NodeId node);
Category categoryOf(const Model& model, NodeId node);
/// One translated sentence; empty for an operator that is not known.
QString descriptionOf(const Model& model, NodeId node);
/// Of an operator that is not known too, since it might.
bool hasSideEffects(const Model& model, NodeId node);

/// Its role, such as "filter"; failing that, the name that the file gives it, which may be empty.
QString inputName(const Model& model, NodeId node, std::size_t position);
QString outputName(const Model& model, NodeId node, std::size_t position);
/// The position of the first operand with this role, if the node has it.
std::optional<std::size_t> inputWithRole(const Model& model, NodeId node, std::string_view role);
/// The positions of the operands that spell out sizes of the result, such as the target of a reshape.
std::vector<std::size_t> shapeOperands(const Model& model, NodeId node);
/// The kind's attributes that the node stores or its format fixes, by their normalized names. Those that are operands
/// are left out.
Attributes normalizedAttributes(const Model& model, NodeId node);

/// The weight that a tensor holds, also after it is dequantized, quantized, densified or cast. None if there is none.
WeightId weightBehind(const Model& model, TensorId tensor);
/// Whether all that the node does is one such step for other nodes.
bool preparesWeight(const Model& model, NodeId node);

} // namespace tomo
