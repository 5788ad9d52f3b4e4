#include "core/packing/Search.h"

#include <algorithm>
#include <cmath>

namespace tomo::packing {

bool Search::takes(const Timeline& timeline)
{
    // The first also bounds the depth of the recursion.
    constexpr std::size_t maxBlocks = 6'000;
    constexpr std::size_t maxMemberships = 400'000;
    std::size_t memberships = 0;
    for (const Block& block : timeline.blocks)
        memberships += block.last - block.first + 1;
    return timeline.blocks.size() <= maxBlocks && memberships <= maxMemberships;
}

Search::Search(const Timeline& timeline, Work& work)
    : m_blocks(timeline.blocks)
    , m_work(work)
    , m_neighbours(m_blocks.size())
    , m_support(m_blocks.size())
    , m_lowest(m_blocks.size())
    , m_members(timeline.loads.size())
    , m_floor(m_members.size())
    , m_waitingBytes(timeline.loads)
    , m_links(m_members.size())
    , m_witness(m_members.size())
    , m_failures(m_members.size())
{
    for (Index block = 0; block < m_blocks.size(); ++block) {
        for (Index moment = m_blocks[block].first; moment <= m_blocks[block].last; ++moment) {
            m_members[moment].push_back(block);
            m_witness[moment] = block;
            m_links[moment] += moment < m_blocks[block].last ? 1 : 0;
        }
    }
    for (Index block = 0; block < m_blocks.size(); ++block) {
        for (const Index other : m_members[m_blocks[block].first]) {
            if (m_blocks[other].first < m_blocks[block].first || other < block) {
                m_neighbours[block].push_back(other);
                m_neighbours[other].push_back(block);
            }
        }
    }
}

std::optional<Placement> Search::within(std::uint64_t capacity, const std::vector<double>& priorities,
                                        std::uint64_t patience)
{
    m_capacity = capacity;
    m_patience = patience;
    for (std::vector<Index>& members : m_members) {
        std::ranges::sort(members, {}, [&](Index block) { return std::pair(-priorities[block], block); });
        m_work.spend(12 * members.size());
    }
    for (double& failures : m_failures)
        failures *= 0.9;
    std::optional<Placement> found;
    if (solveParts(0, static_cast<Index>(m_members.size() - 1))) {
        found = Placement{m_support};
        for (Index block = 0; block < m_blocks.size(); ++block)
            found->size = std::max(found->size, m_support[block] + m_blocks[block].size);
    }
    undoTo(0);
    return found;
}

bool Search::solveParts(Index first, Index last)
{
    m_work.spend(last - first);
    for (Index start = first, end = first; end <= last; ++end) {
        if (m_links[end] != 0)
            continue;
        if (m_waitingBytes[start] != 0 && !solve(start, end))
            return false;
        start = end + 1;
    }
    return true;
}

/// The caller undoes what a failure leaves behind.
bool Search::solve(Index first, Index last)
{
    while (true) {
        if (m_work.isOver())
            m_patience = 0;
        if (m_patience == 0)
            return false;
        const Index moment = chooseMoment(first, last);
        const std::size_t mark = m_trail.size();
        const Block* tried = nullptr;
        for (const Index block : m_members[moment]) {
            const Block& shape = m_blocks[block];
            if (!restsAt(block, m_floor[moment])
                || (tried && tried->size == shape.size && tried->first == shape.first && tried->last == shape.last))
                continue;
            tried = &shape;
            if (put(block) && solveParts(first, last))
                return true;
            undoTo(mark);
            if (m_patience == 0)
                return false;
        }
        if (!lift(moment))
            return false;
    }
}

/// A moment with no choice, or else the one with the fewest choices for its failures, and then the least room to spare.
Search::Index Search::chooseMoment(Index first, Index last) const
{
    m_work.spend(last - first + 20);
    Index best = first;
    std::pair<double, std::uint64_t> bestRank{HUGE_VAL, 0};
    for (Index start = first, end = first; end <= last; ++end) {
        if (end < last && m_floor[end + 1] == m_floor[end])
            continue;
        const std::uint64_t floor = m_floor[end];
        const bool isValley =
            (start == first || m_floor[start - 1] > floor) && (end == last || m_floor[end + 1] > floor);
        for (Index moment = start; isValley && moment <= end; ++moment) {
            const std::uint64_t spare = m_capacity - floor - m_waitingBytes[moment];
            int choices = spare > 0 ? 1 : 0;
            for (const Index block : m_members[moment])
                choices += restsAt(block, floor) ? 1 : 0;
            m_work.spend(m_members[moment].size() + 4);
            if (const std::pair rank(choices <= 1 ? 0 : choices / (1 + m_failures[moment]), spare); rank < bestRank) {
                bestRank = rank;
                best = moment;
            }
        }
        start = end + 1;
    }
    return best;
}

bool Search::put(Index block)
{
    const Block& shape = m_blocks[block];
    const std::uint64_t top = m_support[block] + shape.size;
    set(m_lowest[block], placed);
    for (Index moment = shape.first; moment <= shape.last; ++moment) {
        set(m_waitingBytes[moment], m_waitingBytes[moment] - shape.size);
        if (moment < shape.last)
            set(m_links[moment], m_links[moment] - 1);
    }
    Index first = shape.first;
    Index last = shape.last;
    for (const Index other : m_neighbours[block]) {
        if (!isWaiting(other) || m_support[other] >= top)
            continue;
        set(m_support[other], top);
        if (m_lowest[other] < top) {
            set(m_lowest[other], top);
            first = std::min(first, m_blocks[other].first);
            last = std::max(last, m_blocks[other].last);
        }
    }
    m_work.spend(m_neighbours[block].size());
    return settle(first, last);
}

/// No block lies on the floor of this moment, so each that could will rest on a neighbour that is still waiting.
bool Search::lift(Index moment)
{
    Index first = moment;
    Index last = moment;
    for (const Index block : m_members[moment]) {
        if (m_lowest[block] != m_floor[moment])
            continue;
        std::uint64_t lowest = m_capacity;
        for (const Index other : m_neighbours[block]) {
            if (isWaiting(other))
                lowest = std::min(lowest, m_lowest[other] + m_blocks[other].size);
        }
        m_work.spend(m_neighbours[block].size());
        set(m_lowest[block], lowest);
        first = std::min(first, m_blocks[block].first);
        last = std::max(last, m_blocks[block].last);
    }
    return settle(first, last);
}

/// Raises the floors to their lowest blocks. False if what waits no longer fits.
bool Search::settle(Index first, Index last)
{
    m_work.spend(last - first);
    for (Index moment = first; moment <= last; ++moment) {
        Index& witness = m_witness[moment];
        if (m_waitingBytes[moment] == 0 || m_lowest[witness] == m_floor[moment])
            continue;
        std::uint64_t floor = placed;
        for (const Index block : m_members[moment]) {
            if (m_lowest[block] < floor) {
                floor = m_lowest[block];
                witness = block;
            }
        }
        m_work.spend(m_members[moment].size());
        if (floor + m_waitingBytes[moment] > m_capacity) {
            ++m_failures[moment];
            --m_patience;
            return false;
        }
        set(m_floor[moment], floor);
    }
    return true;
}

void Search::set(std::uint64_t& cell, std::uint64_t value)
{
    m_trail.emplace_back(&cell, cell);
    cell = value;
}

void Search::undoTo(std::size_t mark)
{
    m_work.spend(2 * (m_trail.size() - mark));
    for (; m_trail.size() > mark; m_trail.pop_back())
        *m_trail.back().first = m_trail.back().second;
}

} // namespace tomo::packing
