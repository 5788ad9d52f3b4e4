#pragma once

#include "core/bytes/ByteView.h"
#include "core/model/Name.h"

#include <array>
#include <memory>

namespace tomo::wire {

/// What was made of the latest messages. A network repeats its blocks, and so the descriptions of its tensors.
template <typename Value>
class RecentlyDecoded {
public:
    /// Unless the same bytes are known, `decode` gets an older value to overwrite. Valid until the next call.
    template <typename Decode>
    const Value& of(ByteView message, const Decode& decode)
    {
        auto& entry = m_entries[hashOfName(message.chars()) % m_entries.size()];
        if (entry && entry->message == message.chars())
            return entry->value;
        if (!entry)
            entry = std::make_unique<Entry>();
        entry->message = message.chars();
        decode(entry->value);
        return entry->value;
    }

private:
    struct Entry {
        std::string_view message;
        Value value;
    };

    std::array<std::unique_ptr<Entry>, 128> m_entries; ///< Made on demand, since some users ask only once.
};

} // namespace tomo::wire
