#pragma once

#include "core/bytes/Result.h"
#include "core/model/Value.h"

namespace tomo::flat {

/// The entries of a FlexBuffer whose root is a map; nothing if `bytes` are anything else, or damaged.
std::optional<Attributes> flexMap(const Bytes& bytes);
/// The bytes of each string of a FlexBuffer whose root is a list of strings; empty for anything else.
std::vector<ByteView> flexStrings(const Bytes& bytes);

/// The map in `bytes` (an empty one if there are none) with an entry changed, added or, with no value, removed.
/// Every entry keeps its stored type, because kernels ask for a typed vector or a float by name.
/// With `isWide` every number takes 64 bits, so that the size does not depend on the numbers.
Result<QByteArray> withFlexEntry(const Bytes& bytes, const QString& key, const std::optional<Value>& value,
                                 bool isWide = false);

} // namespace tomo::flat
