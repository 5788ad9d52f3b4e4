#pragma once

#include "core/bytes/ByteView.h"

namespace tomo {

/// Asks the processor for the first bytes, a while before they are read. GCC drops a call that it has not inlined,
/// since it sees no effect.
[[gnu::always_inline]] inline void prefetch(ByteView bytes, std::uint64_t most = 1024)
{
    for (std::uint64_t offset = 0; offset < std::min(bytes.size(), most); offset += 64)
        __builtin_prefetch(bytes.data() + offset);
}

} // namespace tomo
