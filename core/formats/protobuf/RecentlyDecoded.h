#pragma once

#include "core/bytes/ByteView.h"
#include "core/model/Name.h"

#include <array>

namespace tomo::wire {

/// What was made of the latest messages. A network repeats its blocks, and so the descriptions of its tensors.
template <typename Value>
class RecentlyDecoded {
public:
    /// Unless the same bytes are known, `decode` gets an older value to overwrite. Valid until the next call.
    template <typename Decode>
    const Value& of(ByteView message, const Decode& decode)
    {
        auto& [known, value] = m_entries[hashOfName(message.chars()) % m_entries.size()];
        if (known != message.chars()) {
            known = message.chars();
            decode(value);
        }
        return value;
    }

private:
    std::array<std::pair<std::optional<std::string_view>, Value>, 128> m_entries;
};

} // namespace tomo::wire
