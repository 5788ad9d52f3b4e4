#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"
#include "core/tensor/Npy.h"

namespace tomo {

/// A new operator, as the user has typed it.
struct OperatorCall {
    QString type;
    std::vector<edits::Operand> operands;
    Attributes attributes;
};

using ReadArray = std::function<Result<StoredTensor>(const QString& path)>;

/// Reads "TYPE" or "TYPE(OPERAND, ..., NAME=VALUE, ...)". An operand is a tensor's name, which may stand in double
/// quotes; "_" for `subject`; a number or a nested list; "@" and the path of a NumPy file; or "null" to leave it out.
Result<OperatorCall> parseOperator(const Model& model, const QString& text, TensorId subject,
                                   const ReadArray& readArray = readNpyFile);
/// What "_" stands for when a node is replaced.
TensorId mainOperandOf(const Model& model, NodeId node);
/// A node stands for its first result.
Result<TensorId> tensorOrResultNamed(const Model& model, const QString& name, GraphId graph);

} // namespace tomo
