#include "core/layout/Columns.h"

#include <algorithm>
#include <tuple>

namespace tomo::layout {
namespace {

/// A Fenwick tree: how many marks lie before a position.
class Tally {
public:
    void reset(std::size_t size) { m_sums.assign(size + 1, 0); }
    void add(std::size_t position, int amount)
    {
        for (++position; position < m_sums.size(); position += position & (~position + 1))
            m_sums[position] += amount;
    }
    int before(std::size_t position) const
    {
        int sum = 0;
        for (; position > 0; position &= position - 1)
            sum += m_sums[position];
        return sum;
    }

private:
    std::vector<int> m_sums;
};

using JointEnd = std::pair<double, double>; ///< A column's position, and the port on it.

/// The change in crossings at one end of two neighbouring columns when `mover`, now on the left, passes `other`.
/// Each list has the far ends of a column's joints, sorted.
int swapGain(std::span<const JointEnd> mover, std::span<const JointEnd> other)
{
    int change = 0;
    for (const JointEnd& end : other) {
        const auto [first, last] = std::equal_range(mover.begin(), mover.end(), end);
        change += static_cast<int>((first - mover.begin()) - (mover.end() - last));
    }
    return change;
}

} // namespace

std::uint64_t countCrossings(const Columns& columns, const Order& order, std::vector<Index>* passed)
{
    using Key = std::pair<Index, double>;
    std::uint64_t crossings = 0;
    Tally passing;
    Tally seen;
    passing.reset(order.size());
    std::vector<std::pair<Key, Key>> gap;
    std::vector<Key> lowers;
    for (Index layer = 0; layer < columns.layerCount; ++layer) {
        for (const Index column : columns.starting[layer]) {
            if (columns.columns[column].bottom > layer)
                passing.add(order[column], 1);
        }
        for (const Index column : columns.ending[layer]) {
            if (columns.columns[column].top < layer)
                passing.add(order[column], -1);
        }
        gap.clear();
        for (const Index column : columns.ending[layer]) {
            for (const Index index : columns.below[column]) {
                const Joint& joint = columns.joints[index];
                const auto crossed = static_cast<Index>(
                    std::abs(passing.before(order[joint.upper]) - passing.before(order[joint.lower])));
                crossings += crossed;
                if (passed)
                    (*passed)[index] = crossed;
                gap.push_back({{order[joint.upper], joint.upperPort}, {order[joint.lower], joint.lowerPort}});
            }
        }
        std::sort(gap.begin(), gap.end());
        if (std::ranges::is_sorted(gap, {}, &std::pair<Key, Key>::second))
            continue;
        lowers.clear();
        for (const auto& ends : gap)
            lowers.push_back(ends.second);
        std::sort(lowers.begin(), lowers.end());
        seen.reset(lowers.size());
        for (std::size_t done = 0; done < gap.size(); ++done) {
            const auto rank = std::lower_bound(lowers.begin(), lowers.end(), gap[done].second) - lowers.begin();
            crossings += done - seen.before(rank + 1);
            seen.add(rank, 1);
        }
    }
    return crossings;
}

std::uint64_t siftingWork(const Columns& columns)
{
    std::uint64_t work = 0;
    std::uint64_t active = 0;
    for (Index layer = 0; layer < columns.layerCount; ++layer) {
        active += columns.starting[layer].size();
        // Each of the layer's joints is looked at once for each column in the layer.
        for (const Index column : columns.starting[layer])
            work += active * (1 + columns.above[column].size());
        for (const Index column : columns.ending[layer])
            work += active * columns.below[column].size();
        active -= columns.ending[layer].size();
    }
    return work;
}

void siftColumns(const Columns& columns, Order& order, bool rightmost)
{
    std::vector<double> positions(order.begin(), order.end());
    std::vector<Index> active;
    std::vector<std::pair<double, Index>> rivals;
    std::array<std::vector<JointEnd>, 2> moverEnds;
    std::vector<JointEnd> otherEnds;
    const auto collect = [&](Index column, bool up, std::vector<JointEnd>& ends) {
        ends.clear();
        for (const Index index : up ? columns.above[column] : columns.below[column]) {
            const Joint& joint = columns.joints[index];
            ends.emplace_back(positions[up ? joint.upper : joint.lower], up ? joint.upperPort : joint.lowerPort);
        }
    };
    const auto changeAt = [&](Index mover, Index other, bool up) {
        const Column& a = columns.columns[mover];
        const Column& b = columns.columns[other];
        // A column that goes on beyond the other's end acts as a joint to its own position.
        const JointEnd here[] = {{positions[other], 0}};
        const bool moverGoesOn = up ? a.top < b.top : a.bottom > b.bottom;
        const bool otherGoesOn = up ? b.top < a.top : b.bottom > a.bottom;
        if (otherGoesOn)
            return swapGain(moverEnds[up], here);
        collect(other, up, otherEnds);
        return moverGoesOn ? swapGain(here, otherEnds) : swapGain(moverEnds[up], otherEnds);
    };

    for (Index layer = 0; layer < columns.layerCount; ++layer) {
        std::erase_if(active, [&](Index column) { return columns.columns[column].bottom < layer; });
        active.insert(active.end(), columns.starting[layer].begin(), columns.starting[layer].end());
        for (const Index mover : columns.starting[layer]) {
            rivals.clear();
            for (const Index other : active) {
                if (other != mover)
                    rivals.emplace_back(positions[other], other);
            }
            for (const Index other : columns.starting.range(layer + 1, columns.columns[mover].bottom + 1))
                rivals.emplace_back(positions[other], other);
            if (rivals.empty())
                continue;
            std::sort(rivals.begin(), rivals.end());
            for (const bool up : {false, true}) {
                collect(mover, up, moverEnds[up]);
                std::sort(moverEnds[up].begin(), moverEnds[up].end());
            }
            int cost = 0;
            int best = 0;
            double place = rivals.front().first - 1;
            for (std::size_t at = 0; at < rivals.size(); ++at) {
                const auto [position, other] = rivals[at];
                cost += changeAt(mover, other, true) + changeAt(mover, other, false);
                const double next = at + 1 < rivals.size() ? rivals[at + 1].first : position + 2;
                const double between = (position + next) / 2;
                if ((cost < best || (rightmost && cost == best)) && position < between && between < next) {
                    best = cost;
                    place = between;
                }
            }
            positions[mover] = place;
        }
    }

    rivals.clear();
    for (Index column = 0; column < order.size(); ++column)
        rivals.emplace_back(positions[column], column);
    std::sort(rivals.begin(), rivals.end());
    for (Index position = 0; position < rivals.size(); ++position)
        order[rivals[position].second] = position;
}

} // namespace tomo::layout
