#include "core/packing/Greedy.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <queue>
#include <set>

namespace tomo::packing {
namespace {

/// Hands out the smallest gap that fits. The last gap is open at the top.
class GapList {
public:
    GapList() { add(0, UINT64_MAX); }

    std::uint64_t take(std::uint64_t size)
    {
        const auto [length, offset] = *m_bySize.lower_bound({size, 0});
        drop(offset);
        if (length > size)
            add(offset + size, length - size);
        return offset;
    }

    void giveBack(std::uint64_t offset, std::uint64_t size)
    {
        if (m_byOffset.contains(offset + size))
            size += drop(offset + size);
        const auto below = std::make_reverse_iterator(m_byOffset.lower_bound(offset));
        if (below != m_byOffset.rend() && below->first + below->second == offset) {
            offset = below->first;
            size += drop(offset);
        }
        add(offset, size);
    }

private:
    void add(std::uint64_t offset, std::uint64_t size)
    {
        m_byOffset.emplace(offset, size);
        m_bySize.emplace(size, offset);
    }

    std::uint64_t drop(std::uint64_t offset)
    {
        const std::uint64_t size = m_byOffset.extract(offset).mapped();
        m_bySize.erase({size, offset});
        return size;
    }

    std::map<std::uint64_t, std::uint64_t> m_byOffset;
    std::set<std::pair<std::uint64_t, std::uint64_t>> m_bySize;
};

/// The addresses in use, in a binary tree over time. Ranges that touch are merged, so that a thousand blocks on top of
/// each other are passed in one step.
class Occupancy {
public:
    Occupancy(std::size_t moments, Work& work)
        : m_leaves(std::bit_ceil(moments))
        , m_throughout(2 * m_leaves)
        , m_born(2 * m_leaves)
        , m_work(work)
    {
    }

    /// A block meets those that live at its birth, and those that are born during its life.
    std::uint64_t place(const Block& block)
    {
        m_cursors.clear();
        const auto consider = [&](const Ranges& ranges) {
            if (!ranges.empty())
                m_cursors.emplace_back(ranges);
        };
        forEachPart(block, [&](std::size_t part) { consider(m_born[part]); });
        forEachAncestor(block, [&](std::size_t part) { consider(m_throughout[part]); });
        const std::uint64_t offset = lowestGap(block.size);
        const Range taken{offset, offset + block.size};
        forEachPart(block, [&](std::size_t part) { add(m_throughout[part], taken); });
        forEachAncestor(block, [&](std::size_t part) { add(m_born[part], taken); });
        return offset;
    }

private:
    struct Range {
        std::uint64_t start;
        std::uint64_t end;
    };
    using Ranges = std::vector<Range>;

    void forEachPart(const Block& block, const auto& visit) const
    {
        for (std::size_t left = m_leaves + block.first, right = m_leaves + block.last + 1; left < right;
             left /= 2, right /= 2) {
            if (left % 2 == 1)
                visit(left++);
            if (right % 2 == 1)
                visit(--right);
        }
    }

    void forEachAncestor(const Block& block, const auto& visit) const
    {
        for (std::size_t part = m_leaves + block.first; part > 0; part /= 2)
            visit(part);
    }

    std::uint64_t lowestGap(std::uint64_t size)
    {
        std::uint64_t offset = 0;
        std::uint64_t steps = 0;
        for (bool moved = true; moved; steps += m_cursors.size()) {
            moved = false;
            for (std::span<const Range>& rest : m_cursors) {
                for (; !rest.empty() && rest.front().start < offset + size; rest = rest.subspan(1), ++steps) {
                    moved |= rest.front().end > offset;
                    offset = std::max(offset, rest.front().end);
                }
            }
        }
        m_work.spend(5 * steps);
        return offset;
    }

    void add(Ranges& ranges, Range range)
    {
        const auto first = std::ranges::lower_bound(ranges, range.start, {}, &Range::end);
        auto last = first;
        for (; last != ranges.end() && last->start <= range.end; ++last)
            range = {std::min(range.start, last->start), std::max(range.end, last->end)};
        m_work.spend(60 + static_cast<std::uint64_t>(ranges.end() - last) / 2);
        if (first == last) {
            ranges.insert(first, range);
        } else {
            *first = range;
            ranges.erase(first + 1, last);
        }
    }

    std::size_t m_leaves;
    std::vector<Ranges> m_throughout; ///< By part of time: the blocks that span it, but not its parent.
    std::vector<Ranges> m_born; ///< By part of time.
    std::vector<std::span<const Range>> m_cursors;
    Work& m_work;
};

std::vector<std::uint32_t> positionsBy(std::size_t count, const auto& key)
{
    std::vector<std::uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, key);
    return order;
}

} // namespace

Placement inOrderOfBirth(const Timeline& timeline)
{
    const std::vector<Block>& blocks = timeline.blocks;
    Placement placement{std::vector<std::uint64_t>(blocks.size())};
    GapList gaps;
    using Death = std::pair<std::uint32_t, std::uint32_t>;
    std::priority_queue<Death, std::vector<Death>, std::greater<>> deaths;
    for (const std::uint32_t index : positionsBy(blocks.size(), [&](std::uint32_t at) { return blocks[at].first; })) {
        const Block& block = blocks[index];
        for (; !deaths.empty() && deaths.top().first < block.first; deaths.pop())
            gaps.giveBack(placement.offsets[deaths.top().second], blocks[deaths.top().second].size);
        placement.offsets[index] = gaps.take(block.size);
        placement.size = std::max(placement.size, placement.offsets[index] + block.size);
        deaths.emplace(block.last, index);
    }
    return placement;
}

std::optional<Placement> firstFit(const Timeline& timeline, const std::vector<double>& priorities, Work& work)
{
    Placement placement{std::vector<std::uint64_t>(timeline.blocks.size())};
    Occupancy occupancy(timeline.loads.size(), work);
    for (const std::uint32_t index :
         positionsBy(priorities.size(), [&](std::uint32_t at) { return -priorities[at]; })) {
        work.spend(600); // For sorting it, and for what misses the cache.
        if (work.isOver())
            return std::nullopt;
        placement.offsets[index] = occupancy.place(timeline.blocks[index]);
        placement.size = std::max(placement.size, placement.offsets[index] + timeline.blocks[index].size);
    }
    return placement;
}

} // namespace tomo::packing
