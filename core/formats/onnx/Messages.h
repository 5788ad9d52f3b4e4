#pragma once

#include "core/model/Model.h"

/// Decoders of ONNX's small messages.
namespace tomo::onnx {

/// A type without a shape.
TensorType typeOfElement(std::int64_t dataType);
TensorType typeOfTensor(ByteView tensorProto);
TensorType typeOfValue(ByteView typeProto);
/// One for each dimension of a tensor type, and empty where it has none.
QStringList dimensionNamesOf(ByteView typeProto);
/// With the names of symbolic dimensions: "float32[batch, 3]", "sequence <int64[2]>".
QString describeType(ByteView typeProto, int depth = 0);

/// `file` owns the AttributeProto.
Value valueOfAttribute(const Bytes& file, ByteView attribute);
/// The keys and values of a repeated StringStringEntryProto.
Attributes entriesAt(ByteView message, std::uint32_t number);
/// The domains and versions of a repeated OperatorSetIdProto.
Attributes operatorSetsAt(ByteView message, std::uint32_t number);

/// Whether a NodeProto is an operator of ONNX itself, and not of a vendor's domain.
bool isStandardNode(ByteView node);

/// Empty for a number that the schema does not know.
QString modelFieldName(std::uint32_t number);
QString graphFieldName(std::uint32_t number);

} // namespace tomo::onnx
