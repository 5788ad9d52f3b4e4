#pragma once

#include "core/bytes/Result.h"
#include "core/formats/om/AttrMap.h"
#include "core/model/TensorType.h"
#include "core/model/Value.h"

namespace tomo::om {

/// `value` as an AttrDef: in the type of `stored`, or if that has no value, in its own. Of a stored map, the order
/// and the entries that do not change are kept. `elementCodes` is the set that names element types.
Result<QByteArray> encodeAttr(const Value& value, const Attr& stored = {}, const char* elementCodes = "AscendElement");
/// An AttrDef that holds a string, or a list of them.
QByteArray encodeTexts(const QByteArrayList& texts, bool isList);
/// The field `number` that is one entry of an attribute map.
QByteArray encodeEntry(std::uint32_t number, const QByteArray& key, const QByteArray& definition);
/// The field of a TensorDescriptor that holds its shape.
QByteArray encodeShape(const Shape& shape);
/// What compilers reserve for so many bytes.
std::int64_t reservedSize(std::uint64_t byteCount);

} // namespace tomo::om
