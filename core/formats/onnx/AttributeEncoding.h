#pragma once

#include "core/formats/onnx/Schema.h"

/// The reverse of Messages.h.
namespace tomo::onnx {

/// The number of an element type by its name; nothing if ONNX lacks it.
std::optional<std::int64_t> dataTypeNamed(const QString& name);
/// The fields of a TensorProto that give its type.
QByteArray tensorTypeFields(std::int64_t dataType, const Shape& shape);
/// A TensorProto without a name.
QByteArray tensorFields(std::int64_t dataType, const Shape& shape, const QByteArray& data);

/// An AttributeProto. If `type` is undefined, the value decides it.
Result<QByteArray> attributeMessage(const QString& name, AttributeProto::AttributeType type, Value value);
Failure doesNotFit(const QString& name, const Value& value);

} // namespace tomo::onnx
