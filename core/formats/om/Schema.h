#pragma once

#include "core/bytes/Result.h"
#include "core/model/TensorType.h"
#include "core/model/Value.h"

#include <functional>

namespace tomo::wire {
struct Field;
}

namespace tomo::om {

/// The name of `code` in a set of schema/codes.proto, or the number itself.
QString codeName(const char* set, std::int64_t code);
QStringList codeNames(const char* set);
std::optional<std::int64_t> codeOf(const char* set, const QString& name);

// Tensor descriptions number element types in one way; attributes and the I/O table in another.
void setDescElement(TensorType& type, std::int64_t code);
void setRuntimeElement(TensorType& type, std::int64_t code);
std::int64_t descElementCode(ElementType element);
std::int64_t runtimeElementCode(ElementType element);

/// Turns one entry of an attribute map into an attribute.
using EntryDecoder = std::function<Attribute(const wire::Field& entry)>;

/// The stored fields of a message of schema/, by name; those that the schema lacks, by number.
Attributes decodeMessage(const char* type, const Bytes& message, const EntryDecoder& decodeEntry = {});

/// A message of schema/ from protobuf's text form. Fields that the schema lacks are skipped.
Result<QByteArray> encodeText(const char* type, const QByteArray& text);
/// The number of an element type of tensor descriptions, by its name.
std::optional<std::int64_t> descElementCode(const QString& name);
/// Text where the bytes are text.
Value textOrBytes(const Bytes& bytes);

} // namespace tomo::om
