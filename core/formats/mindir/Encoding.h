#pragma once

#include "core/bytes/Result.h"
#include "core/formats/mindir/StoredAttribute.h"

/// New messages, with their fields in the order in which MindSpore writes them.
namespace tomo::mindir {

enum class Form : std::uint8_t { Typed, Old };

QByteArray encodeDims(const Shape& shape);
/// The dimensions and data type that start a TensorProto.
QByteArray encodeType(const TensorType& type);
QByteArray encodeValueInfo(const QString& name, const TensorType& type);
/// The attribute that gives a node its result type.
QByteArray encodeResultType(const TensorType& type, Form form);
QByteArray encodeTupleType(const std::vector<TensorType>& members, Form form);
QByteArray encodeKind(Kind kind);
QByteArray encodePrimitive(const QString& name, const QString& type, const QByteArray& attributeFields = {});
/// `attributes` are AttributeProtos.
QByteArray encodeNode(const QString& name, const QString& opType, const QStringList& inputs,
                      const QByteArrayList& attributes, const QString& domain);

/// An AttributeProto. Where `previous` is not null, the value takes the types that it stores, or is refused.
Result<QByteArray> encodeAttribute(const QString& name, const Value& value, Form form, ByteView previous = {});

} // namespace tomo::mindir
