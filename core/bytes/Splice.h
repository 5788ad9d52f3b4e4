#pragma once

#include "core/bytes/Bytes.h"

#include <vector>

namespace tomo {

/// The content of a file to be written: mostly shared ranges of an existing one, so no weight is copied.
using Pieces = std::vector<Bytes>;

/// Replaces a range, which may be empty, with any number of bytes.
struct Splice {
    ByteView range;
    Pieces replacement;
};

/// `whole` with the splices applied. They lie inside it and do not overlap; insertions at one place keep their order.
Pieces spliced(const Bytes& whole, std::vector<Splice> splices);
std::uint64_t sizeOf(const Pieces& pieces);
/// A copy in memory, for what is known to be small or must not reach the disk.
QByteArray joined(const Pieces& pieces);

} // namespace tomo
