#include "core/layout/Columns.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace tomo::layout {
namespace {

constexpr double gapBetweenNodes = 28;
constexpr double gapBesideLane = 22;
constexpr double gapBetweenLanes = 12;
constexpr double placementBudget = 400'000; ///< Stacks and pulls, times rounds.

/// Picks the joints that are drawn straight: at most one at each end of a column, and none that crosses a column or
/// another straight joint. Those on the path with the most nodes come first, then those in the middle of a fan.
std::vector<bool> straightJoints(const Columns& columns, const Order& order)
{
    const auto& joints = columns.joints;
    std::vector<Index> passed(joints.size());
    countCrossings(columns, order, &passed);

    std::vector<Index> offCentre(joints.size());
    std::vector<Index> fan;
    for (Index column = 0; column < order.size(); ++column) {
        for (const bool up : {false, true}) {
            const auto ends = up ? columns.above[column] : columns.below[column];
            fan.assign(ends.begin(), ends.end());
            std::ranges::sort(fan, {},
                              [&](Index joint) { return order[up ? joints[joint].upper : joints[joint].lower]; });
            for (std::size_t at = 0; at < fan.size(); ++at)
                offCentre[fan[at]] += std::abs(static_cast<int>(2 * at + 1) - static_cast<int>(fan.size()));
        }
    }

    // The worth of the best path from each column upward, and downward.
    constexpr std::int64_t worthOfNode = 1 << 20;
    const auto byLayer = columns.starting.range(0, columns.layerCount);
    std::vector<std::int64_t> above(order.size());
    std::vector<std::int64_t> below(order.size());
    for (const Index column : byLayer) {
        for (const Index joint : columns.above[column])
            above[column] = std::max(above[column], above[joints[joint].upper] - offCentre[joint]);
        above[column] += columns.columns[column].nodes * worthOfNode;
    }
    for (auto column = byLayer.rbegin(); column != byLayer.rend(); ++column) {
        for (const Index joint : columns.below[*column])
            below[*column] = std::max(below[*column], below[joints[joint].lower] - offCentre[joint]);
        below[*column] += columns.columns[*column].nodes * worthOfNode;
    }

    std::vector<bool> straight(joints.size());
    std::map<Index, Index> taken;
    for (Index layer = 0; layer < columns.layerCount; ++layer) {
        fan.clear();
        for (const Index column : columns.ending[layer])
            fan.insert(fan.end(), columns.below[column].begin(), columns.below[column].end());
        std::ranges::sort(fan, {}, [&](Index index) {
            const Joint& joint = joints[index];
            return std::tuple(offCentre[index] - above[joint.upper] - below[joint.lower], order[joint.upper],
                              order[joint.lower], index);
        });
        taken.clear();
        for (const Index index : fan) {
            const Index upper = order[joints[index].upper];
            const Index lower = order[joints[index].lower];
            const auto next = taken.lower_bound(upper);
            if (passed[index] > 0 || (next != taken.end() && (next->first == upper || next->second <= lower))
                || (next != taken.begin() && std::prev(next)->second >= lower))
                continue;
            taken.emplace_hint(next, upper, lower);
            straight[index] = true;
        }
    }
    return straight;
}

/// Columns that straight joints tie together move as one stack.
class Stacks {
public:
    Stacks(const Columns& columns, const Order& order, const std::vector<bool>& straight)
        : m_stackOf(order.size(), none)
        , m_shifts(order.size())
    {
        for (const Index column : columns.starting.range(0, columns.layerCount)) {
            for (const Index index : columns.above[column]) {
                if (const Joint& joint = columns.joints[index]; straight[index]) {
                    m_stackOf[column] = m_stackOf[joint.upper];
                    m_shifts[column] = m_shifts[joint.upper] + joint.upperPort - joint.lowerPort;
                }
            }
            if (m_stackOf[column] == none)
                m_stackOf[column] = m_count++;
        }
        for (const Joint& joint : columns.joints) {
            const Index upper = m_stackOf[joint.upper];
            const Index lower = m_stackOf[joint.lower];
            const double offset = m_shifts[joint.upper] + joint.upperPort - m_shifts[joint.lower] - joint.lowerPort;
            if (upper != lower)
                m_pulls.insert(m_pulls.end(), {{upper, lower, offset}, {lower, upper, -offset}});
        }
        m_pullsOn = Buckets(m_count, m_pulls.size(), [&](Index pull) { return m_pulls[pull].to; });
        separate(columns, order);
        sortFromLeft();
    }

    std::vector<double> axes(std::size_t budget) const
    {
        std::vector<double> x(m_count);
        spread(x);
        const std::size_t rounds = std::clamp<std::size_t>(budget / (m_count + m_pulls.size() + 1), 2, 40);
        std::vector<double> wishes;
        for (std::size_t round = 0; round < rounds; ++round) {
            for (const Index stack : m_fromLeft) {
                if (collectWishes(stack, x, wishes))
                    x[stack] = std::reduce(wishes.begin(), wishes.end()) / static_cast<double>(wishes.size());
            }
            spread(x);
        }
        std::vector<double> before;
        for (std::size_t round = 0; round < rounds && before != x; ++round) {
            before = x;
            std::for_each(m_fromLeft.begin(), m_fromLeft.end(), [&](Index stack) { settle(stack, x, wishes); });
            std::for_each(m_fromLeft.rbegin(), m_fromLeft.rend(), [&](Index stack) { settle(stack, x, wishes); });
        }
        std::vector<double> result(m_stackOf.size());
        for (Index column = 0; column < result.size(); ++column)
            result[column] = std::round(x[m_stackOf[column]]) + m_shifts[column];
        return result;
    }

private:
    /// Stack `to` must be at least, or would like to be exactly, `distance` to the right of `from`.
    struct Tie {
        Index from;
        Index to;
        double distance;
    };

    void separate(const Columns& columns, const Order& order)
    {
        const auto keepApart = [&](Index left, Index right) {
            const Column& a = columns.columns[left];
            const Column& b = columns.columns[right];
            const double gap = a.right > 0 && b.left > 0 ? gapBetweenNodes
                : a.right > 0 || b.left > 0              ? gapBesideLane
                                                         : gapBetweenLanes;
            m_fences.push_back(
                {m_stackOf[left], m_stackOf[right], m_shifts[left] + a.right + gap + b.left - m_shifts[right]});
        };
        // Columns that become neighbours when one between them ends are already kept apart through it.
        std::map<Index, Index> active;
        for (Index layer = 0; layer < columns.layerCount; ++layer) {
            for (const Index column : columns.starting[layer])
                active.emplace(order[column], column);
            for (const Index column : columns.starting[layer]) {
                const auto at = active.find(order[column]);
                if (at != active.begin())
                    keepApart(std::prev(at)->second, column);
                if (const auto next = std::next(at); next != active.end() && columns.columns[next->second].top < layer)
                    keepApart(column, next->second);
            }
            for (const Index column : columns.ending[layer])
                active.erase(order[column]);
        }
        m_leftOf = Buckets(m_count, m_fences.size(), [&](Index fence) { return m_fences[fence].to; });
        m_rightOf = Buckets(m_count, m_fences.size(), [&](Index fence) { return m_fences[fence].from; });
    }

    void sortFromLeft()
    {
        std::vector<std::size_t> waiting(m_count);
        for (Index stack = 0; stack < m_count; ++stack) {
            waiting[stack] = m_leftOf[stack].size();
            if (waiting[stack] == 0)
                m_fromLeft.push_back(stack);
        }
        for (std::size_t at = 0; at < m_fromLeft.size(); ++at) {
            for (const Index fence : m_rightOf[m_fromLeft[at]]) {
                if (--waiting[m_fences[fence].to] == 0)
                    m_fromLeft.push_back(m_fences[fence].to);
            }
        }
    }

    double pushedRight(Index stack, double wish, const std::vector<double>& x) const
    {
        for (const Index fence : m_leftOf[stack])
            wish = std::max(wish, x[m_fences[fence].from] + m_fences[fence].distance);
        return wish;
    }

    double pushedLeft(Index stack, double wish, const std::vector<double>& x) const
    {
        for (const Index fence : m_rightOf[stack])
            wish = std::min(wish, x[m_fences[fence].to] - m_fences[fence].distance);
        return wish;
    }

    /// Pushing overlaps to the right and pushing them to the left both keep every distance, and so does their mean.
    void spread(std::vector<double>& x) const
    {
        std::vector<double> left = x;
        for (const Index stack : m_fromLeft)
            x[stack] = pushedRight(stack, x[stack], x);
        for (auto stack = m_fromLeft.rbegin(); stack != m_fromLeft.rend(); ++stack)
            left[*stack] = pushedLeft(*stack, left[*stack], left);
        for (Index stack = 0; stack < m_count; ++stack)
            x[stack] = (x[stack] + left[stack]) / 2;
    }

    bool collectWishes(Index stack, const std::vector<double>& x, std::vector<double>& wishes) const
    {
        wishes.clear();
        for (const Index pull : m_pullsOn[stack])
            wishes.push_back(x[m_pulls[pull].from] + m_pulls[pull].distance);
        if (!wishes.empty())
            return true;
        // What is joined to nothing stays beside its neighbour.
        for (const Index fence : m_leftOf[stack])
            wishes.push_back(x[m_fences[fence].from] + m_fences[fence].distance);
        for (const Index fence : m_rightOf[stack])
            wishes.push_back(x[m_fences[fence].to] - m_fences[fence].distance);
        return !wishes.empty();
    }

    /// Moves a stack toward the median of its neighbours, as far as there is room.
    void settle(Index stack, std::vector<double>& x, std::vector<double>& wishes) const
    {
        if (!collectWishes(stack, x, wishes))
            return;
        if (wishes.size() > 2)
            std::sort(wishes.begin(), wishes.end());
        const double median = (wishes[(wishes.size() - 1) / 2] + wishes[wishes.size() / 2]) / 2;
        x[stack] = pushedLeft(stack, pushedRight(stack, median, x), x);
    }

    Index m_count = 0;
    std::vector<Index> m_stackOf;
    std::vector<double> m_shifts;
    std::vector<Tie> m_fences;
    std::vector<Tie> m_pulls;
    Buckets m_leftOf;
    Buckets m_rightOf;
    Buckets m_pullsOn;
    std::vector<Index> m_fromLeft;
};

} // namespace

Placement placeColumns(const Columns& columns, const Order& order)
{
    Placement placement;
    placement.straight = straightJoints(columns, order);
    placement.axes =
        Stacks(columns, order, placement.straight).axes(static_cast<std::size_t>(placementBudget * columns.share));
    return placement;
}

} // namespace tomo::layout
