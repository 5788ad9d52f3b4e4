#pragma once

#include "core/model/Item.h"

#include <algorithm>
#include <vector>

namespace tomo {

/// A one-to-one relation between some items of a first model and some of a second. `Id::None` is no partner.
template <typename Id>
class Pairing {
public:
    Pairing() = default;
    Pairing(std::size_t firstCount, std::size_t secondCount)
        : m_partners{std::vector(firstCount, Id::None), std::vector(secondCount, Id::None)}
    {
    }

    /// The partner of `id`, which is an item of the first model (side 0) or the second (side 1).
    Id of(int side, Id id) const { return id == Id::None ? id : m_partners[side][indexOf(id)]; }
    Id inSecond(Id first) const { return of(0, first); }
    Id inFirst(Id second) const { return of(1, second); }
    bool areFree(Id first, Id second) const
    {
        return first != Id::None && second != Id::None && inSecond(first) == Id::None && inFirst(second) == Id::None;
    }
    /// Does nothing, and returns false, unless both are free.
    bool pair(Id first, Id second)
    {
        if (!areFree(first, second))
            return false;
        m_partners[0][indexOf(first)] = second;
        m_partners[1][indexOf(second)] = first;
        return true;
    }
    /// The items of a side that have no partner.
    std::vector<Id> unpaired(int side) const
    {
        std::vector<Id> ids;
        for (std::uint32_t index = 0; index < m_partners[side].size(); ++index) {
            if (m_partners[side][index] == Id::None)
                ids.push_back(Id{index});
        }
        return ids;
    }
    std::vector<std::pair<Id, Id>> pairs() const
    {
        std::vector<std::pair<Id, Id>> all;
        for (std::uint32_t index = 0; index < m_partners[0].size(); ++index) {
            if (m_partners[0][index] != Id::None)
                all.emplace_back(Id{index}, m_partners[0][index]);
        }
        return all;
    }

    enum class Repeats : std::uint8_t { Skip, InOrder };

    /// The free items that have the same `keyOf(side, id)`, as pairs. The key 0 pairs nothing.
    template <typename KeyOf>
    std::vector<std::pair<Id, Id>> candidates(KeyOf keyOf, Repeats repeats = Repeats::Skip) const
    {
        std::vector<std::pair<std::size_t, Id>> keyed[2];
        for (const int side : {0, 1}) {
            for (const Id id : side == 1 && keyed[0].empty() ? std::vector<Id>() : unpaired(side)) {
                if (const std::size_t key = keyOf(side, id); key != 0)
                    keyed[side].emplace_back(key, id);
            }
            std::sort(keyed[side].begin(), keyed[side].end());
        }
        const auto isAlone = [&](int side, std::size_t at) {
            const auto& all = keyed[side];
            return (at == 0 || all[at - 1].first != all[at].first)
                && (at + 1 == all.size() || all[at + 1].first != all[at].first);
        };
        std::vector<std::pair<Id, Id>> found;
        for (std::size_t a = 0, b = 0; a < keyed[0].size() && b < keyed[1].size();) {
            const std::size_t first = keyed[0][a].first;
            const std::size_t second = keyed[1][b].first;
            if (first == second && (repeats == Repeats::InOrder || (isAlone(0, a) && isAlone(1, b))))
                found.emplace_back(keyed[0][a].second, keyed[1][b].second);
            a += first <= second ? 1 : 0;
            b += second <= first ? 1 : 0;
        }
        // By id, so that nothing depends on the values of hashes.
        std::sort(found.begin(), found.end());
        return found;
    }

    template <typename KeyOf>
    void pairBy(KeyOf keyOf, Repeats repeats = Repeats::Skip)
    {
        for (const auto& [first, second] : candidates(keyOf, repeats))
            pair(first, second);
    }

private:
    std::vector<Id> m_partners[2];
};

/// A key for both parts; 0 if the first is.
constexpr std::size_t keyWith(std::size_t key, std::size_t more)
{
    const std::uint64_t mixed = (key ^ (key >> 31)) * 0x9E3779B97F4A7C15ULL + more * 0xC2B2AE3D27D4EB4FULL;
    return key == 0 ? 0 : (mixed ^ (mixed >> 29)) | 1;
}

} // namespace tomo
