#include "core/analysis/plan/LiveBlocks.h"

#include "core/analysis/plan/PlanAnalysis.h"

#include <QVarLengthArray>
#include <bit>

namespace tomo {

LiveBlocks::LiveBlocks(const std::vector<PlanBlock>& blocks, const std::vector<std::uint32_t>& byOffset)
    : m_blocks(blocks)
    , m_byOffset(byOffset)
    , m_leaves(std::bit_ceil(byOffset.size()))
    , m_isLive(byOffset.size())
{
}

void LiveBlocks::insert(std::uint32_t slot)
{
    m_isLive[slot] = true;
    m_newSlots.push_back(slot);
}

void LiveBlocks::remove(std::uint32_t slot)
{
    m_isLive[slot] = false;
    if (!m_tree.empty() && m_tree[m_leaves + slot].end != 0)
        set(slot, {});
}

void LiveBlocks::set(std::uint32_t slot, const Reach& reach)
{
    m_tree[m_leaves + slot] = reach;
    for (std::size_t at = (m_leaves + slot) / 2; at > 0; at /= 2) {
        const bool leftIsHigher = m_tree[2 * at].end >= m_tree[2 * at + 1].end;
        const Reach& high = m_tree[2 * at + (leftIsHigher ? 0 : 1)];
        const Reach& low = m_tree[2 * at + (leftIsHigher ? 1 : 0)];
        const Reach above{high.end, std::max(high.otherEnd, low.group == high.group ? low.otherEnd : low.end),
                          high.group};
        if (std::exchange(m_tree[at], above) == above)
            return;
    }
}

void LiveBlocks::forEachOverlap(const PlanBlock& block, std::uint32_t skippedGroup,
                                const std::function<bool(std::uint32_t)>& visit)
{
    for (const std::uint32_t slot : m_newSlots) {
        if (!m_isLive[slot])
            continue;
        m_tree.resize(2 * m_leaves);
        const PlanBlock& live = m_blocks[m_byOffset[slot]];
        set(slot, {endOf(live), 0, live.aliasGroup});
    }
    m_newSlots.clear();

    const std::uint64_t end = endOf(block);
    QVarLengthArray<std::pair<std::size_t, std::size_t>, 40> pending{{1, m_leaves}};
    while (!m_tree.empty() && !pending.isEmpty()) {
        const auto [at, width] = pending.back();
        pending.pop_back();
        const Reach& reach = m_tree[at];
        const std::size_t firstSlot = at * width - m_leaves;
        if ((skippedGroup != 0 && reach.group == skippedGroup ? reach.otherEnd : reach.end) <= block.offset)
            continue;
        if (m_blocks[m_byOffset[firstSlot]].offset >= end)
            return;
        if (width > 1) {
            pending.push_back({2 * at + 1, width / 2});
            pending.push_back({2 * at, width / 2});
        } else if (!visit(static_cast<std::uint32_t>(firstSlot))) {
            return;
        }
    }
}

CoveredBytes::CoveredBytes(const std::vector<PlanBlock>& blocks, const std::vector<std::uint32_t>& members)
{
    for (const std::uint32_t member : members)
        m_edges.insert(m_edges.end(), {blocks[member].offset, endOf(blocks[member])});
    std::ranges::sort(m_edges);
    m_edges.erase(std::unique(m_edges.begin(), m_edges.end()), m_edges.end());
    m_leaves = std::bit_ceil(m_edges.size());
    m_tree.resize(2 * m_leaves);
    for (std::size_t edge = 1; edge < m_edges.size(); ++edge)
        m_tree[m_leaves + edge - 1].length = m_edges[edge] - m_edges[edge - 1];
    for (std::size_t at = m_leaves - 1; at > 0; --at)
        m_tree[at].length = m_tree[2 * at].length + m_tree[2 * at + 1].length;
}

void CoveredBytes::change(const PlanBlock& block, int change)
{
    const auto leafAt = [&](std::uint64_t edge) {
        return m_leaves + static_cast<std::size_t>(std::ranges::lower_bound(m_edges, edge) - m_edges.begin());
    };
    const auto cover = [&](std::size_t span) {
        m_tree[span].blocks += change;
        refresh(span);
    };
    const std::size_t first = leafAt(block.offset);
    const std::size_t end = leafAt(endOf(block));
    for (std::size_t left = first, right = end; left < right; left /= 2, right /= 2) {
        if (left % 2 == 1)
            cover(left++);
        if (right % 2 == 1)
            cover(--right);
    }
    for (std::size_t left = first / 2, right = (end - 1) / 2; left > 0; left /= 2, right /= 2) {
        refresh(left);
        refresh(right);
    }
}

void CoveredBytes::refresh(std::size_t span)
{
    const std::uint64_t below = span < m_leaves ? m_tree[2 * span].covered + m_tree[2 * span + 1].covered : 0;
    m_tree[span].covered = m_tree[span].blocks > 0 ? m_tree[span].length : below;
}

} // namespace tomo
