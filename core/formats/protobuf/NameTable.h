#pragma once

#include "core/model/Name.h"

#include <bit>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace tomo::wire {

/// Ids by names that lie in the file. It is flat, because a graph has a name for each of up to millions of values.
template <typename Id>
class NameTable {
public:
    void reserve(std::size_t count)
    {
        if (2 * count <= m_slots.size())
            return;
        for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(std::bit_ceil(2 * count)))) {
            if (slot.entry != unused)
                m_slots[placeOf(m_entries[slot.entry].name, slot.hash)] = slot;
        }
        m_entries.reserve(m_slots.size() / 2);
    }

    /// None if there is no such name.
    Id find(std::string_view name) const
    {
        const std::uint32_t entry = m_slots.empty() ? unused : m_slots[placeOf(name, hashOf(name))].entry;
        return entry == unused ? Id::None : m_entries[entry].id;
    }

    /// Call it a while before a new name is added, since its slot is seldom in the cache.
    [[gnu::always_inline]] void expect(std::string_view name) const
    {
        if (!m_slots.empty())
            __builtin_prefetch(&m_slots[hashOf(name) & (m_slots.size() - 1)]);
    }

    /// None for a new name, which the caller then gives its id.
    Id& operator[](std::string_view name)
    {
        reserve(m_entries.size() + 1);
        const std::uint32_t hash = hashOf(name);
        Slot& slot = m_slots[placeOf(name, hash)];
        if (slot.entry == unused) {
            slot = {hash, static_cast<std::uint32_t>(m_entries.size())};
            m_entries.push_back({name});
        }
        return m_entries[slot.entry].id;
    }

private:
    static constexpr std::uint32_t unused = UINT32_MAX;

    /// Small, so that the slots of most graphs fit in the cache.
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t entry = unused;
    };
    struct Entry {
        std::string_view name;
        Id id = Id::None;
    };

    static std::uint32_t hashOf(std::string_view name) { return static_cast<std::uint32_t>(hashOfName(name)); }

    std::size_t placeOf(std::string_view name, std::uint32_t hash) const
    {
        const auto holdsAnother = [&](Slot slot) {
            return slot.entry != unused && (slot.hash != hash || m_entries[slot.entry].name != name);
        };
        const std::size_t mask = m_slots.size() - 1;
        std::size_t place = hash & mask;
        for (std::size_t step = 1; holdsAnother(m_slots[place]); ++step)
            place = (place + step) & mask;
        return place;
    }

    std::vector<Slot> m_slots;
    std::vector<Entry> m_entries;
};

} // namespace tomo::wire
