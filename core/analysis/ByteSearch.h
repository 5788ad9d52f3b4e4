#pragma once

#include "core/bytes/ByteView.h"
#include "core/bytes/Progress.h"

namespace tomo {

/// The first match that starts at or after `from`, or the last that starts before it. The search wraps around.
std::optional<std::uint64_t> findBytes(ByteView bytes, const QByteArray& pattern, std::uint64_t from, bool backwards,
                                       Progress& progress);

} // namespace tomo
