#pragma once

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
            if (slot.id != Id::None)
                m_slots[placeOf(slot.name, slot.hash)] = slot;
        }
    }

    /// None if there is no such name.
    Id find(std::string_view name) const
    {
        return m_slots.empty() ? Id::None : m_slots[placeOf(name, hashOf(name))].id;
    }

    /// None for a new name, which the caller then gives its id.
    Id& operator[](std::string_view name)
    {
        reserve(m_count + 1);
        const std::uint32_t hash = hashOf(name);
        Slot& slot = m_slots[placeOf(name, hash)];
        if (slot.id == Id::None) {
            slot = {name, hash};
            ++m_count;
        }
        return slot.id;
    }

private:
    struct Slot {
        std::string_view name;
        std::uint32_t hash = 0;
        Id id = Id::None;
    };

    static std::uint32_t hashOf(std::string_view name)
    {
        return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
    }

    std::size_t placeOf(std::string_view name, std::uint32_t hash) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t place = hash & mask;
        for (std::size_t step = 1;
             m_slots[place].id != Id::None && (m_slots[place].hash != hash || m_slots[place].name != name); ++step)
            place = (place + step) & mask;
        return place;
    }

    std::vector<Slot> m_slots;
    std::size_t m_count = 0;
};

} // namespace tomo::wire
