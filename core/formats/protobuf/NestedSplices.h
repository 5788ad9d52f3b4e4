#pragma once

#include "core/bytes/Result.h"
#include "core/bytes/Splice.h"

namespace tomo::wire {

/// A change somewhere inside nested messages.
struct Change {
    /// Whole fields to replace or remove, or an empty range between fields to insert at.
    ByteView range;
    Pieces replacement;
    /// The payload of the message that holds `range`. Needed only for an insertion at the very end of a message,
    /// where the position alone does not tell that message from those that enclose it.
    ByteView parent;
};

/// `message` with the changes applied and the lengths of all enclosing fields made right. Every other byte stays.
Result<Pieces> changed(const Bytes& message, std::vector<Change> changes);

} // namespace tomo::wire
