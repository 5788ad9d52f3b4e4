#pragma once

#include "core/formats/flatbuffer/Schema.h"
#include "core/model/Value.h"

namespace tomo::flat {

/// How many numbers, characters and tables one description may hold. Tables can share what they point to, so a small
/// file could otherwise describe an endless one. The rest is left null.
inline constexpr std::int64_t maxDescribedValues = 1 << 21;

/// A table's fields by name, in slot order. An absent scalar has its default, an enum its name and choices, a vector
/// of unsigned bytes is Bytes, and a table is a map. Fields that the schema lacks are listed by slot.
/// `file` holds the table. The slots in `skipped` are left out.
Attributes describe(const Bytes& file, const Table& table, const TableType& type,
                    std::initializer_list<int> skipped = {});

} // namespace tomo::flat
