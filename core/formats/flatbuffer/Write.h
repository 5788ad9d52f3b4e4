#pragma once

#include "core/bytes/Result.h"
#include "core/formats/flatbuffer/Draft.h"
#include "core/formats/flatbuffer/Schema.h"

namespace tomo::flat {

/// The stored FlatBuffer that drafts refer to.
struct Original {
    Bytes bytes; ///< From its start, and up to whatever is known to follow it.
    const TableType* rootType = nullptr;
    std::vector<ByteView> dropped; ///< Data that must not be readable in the result.
};

struct Written {
    Pieces pieces; ///< A multiple of 16 bytes in all.
    std::uint64_t originalEnd = 0; ///< What the original holds from here on is no part of the FlatBuffer.
    bool keptTail = false; ///< Part of the original had to stay in one piece, with any unused bytes in it.
};

/// Writes all that `root` reaches, and nothing else, so edits leave no litter. What was shared stays shared, and long
/// vectors are pieces of the original rather than copies. Fields that the schema lacks are kept (see NewerFields.h);
/// where that cannot be done for certain, it fails.
Result<Written> write(const Draft& root, std::string_view identifier, const Original& original);
/// For drafts that refer to no stored table.
QByteArray writeNew(const Draft& root, std::string_view identifier);

} // namespace tomo::flat
