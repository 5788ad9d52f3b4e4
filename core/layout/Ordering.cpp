#include "core/layout/Columns.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace tomo::layout {
namespace {

/// In the units of siftingWork(); about a tenth of a second.
constexpr std::uint64_t orderingBudget = 12'000'000;
constexpr int maxOrderingAttempts = 24;

/// A list in which any two entries compare in constant time (Dietz and Sleator, 1987). Entry `size` is its head.
class LabelledList {
public:
    explicit LabelledList(Index size)
        : m_next(size + 1, none)
        , m_previous(size + 1, none)
        , m_labels(size + 1)
        , m_head(size)
    {
        m_next[m_head] = m_previous[m_head] = m_head;
    }

    std::uint64_t label(Index entry) const { return m_labels[entry] - m_labels[m_head]; }
    Index before(Index entry) const { return m_previous[entry]; }
    Index last() const { return m_previous[m_head]; }

    void insertAfter(Index anchor, Index entry)
    {
        // Labels lie on a circle. A crowded stretch is spread over the first distance that is wide enough.
        const auto distanceTo = [&](Index to) { return to == anchor ? UINT64_MAX : m_labels[to] - m_labels[anchor]; };
        std::uint64_t count = 1;
        Index end = m_next[anchor];
        for (; distanceTo(end) <= count * count; end = m_next[end])
            ++count;
        const std::uint64_t step = distanceTo(end) / count;
        std::uint64_t label = m_labels[anchor];
        for (Index at = m_next[anchor]; at != end; at = m_next[at])
            m_labels[at] = label += step;

        const Index next = m_next[anchor];
        m_labels[entry] = m_labels[anchor] + distanceTo(next) / 2;
        m_next[entry] = next;
        m_previous[entry] = anchor;
        m_next[anchor] = m_previous[next] = entry;
    }

    Order order() const
    {
        Order positions(m_head);
        Index position = 0;
        for (Index at = m_next[m_head]; at != m_head; at = m_next[at])
            positions[at] = position++;
        return positions;
    }

private:
    std::vector<Index> m_next;
    std::vector<Index> m_previous;
    std::vector<std::uint64_t> m_labels;
    Index m_head;
};

/// Orders layer after layer by the median of the neighbours in the layer before. Columns that pass through a layer
/// keep their place and cost nothing. `previous` settles ties.
Order sweepLayers(const Columns& columns, const Order& previous, bool down)
{
    const Buckets& behind = down ? columns.above : columns.below;
    const Buckets& ahead = down ? columns.below : columns.above;
    const auto back = [&](Index joint) { return down ? columns.joints[joint].upper : columns.joints[joint].lower; };
    const auto forth = [&](Index joint) { return down ? columns.joints[joint].lower : columns.joints[joint].upper; };
    LabelledList list(static_cast<Index>(previous.size()));
    std::vector<Index> slotOf(previous.size());
    std::vector<Index> guideOf(previous.size(), none); // A placed column that leads to this one.
    std::vector<Index> ended;
    std::vector<Index> loose;
    std::vector<double> places;
    std::vector<std::tuple<double, Index, Index>> wishes;
    const auto place = [&](Index anchor, Index column) {
        list.insertAfter(anchor, column);
        for (const Index joint : ahead[column])
            guideOf[forth(joint)] = column;
    };

    for (Index step = 0; step < columns.layerCount; ++step) {
        const Index layer = down ? step : columns.layerCount - 1 - step;
        wishes.clear();
        loose.clear();
        for (const Index column : down ? columns.starting[layer] : columns.ending[layer]) {
            places.clear();
            for (const Index index : behind[column]) {
                const double port = down ? columns.joints[index].upperPort : columns.joints[index].lowerPort;
                places.push_back(slotOf[back(index)] + 0.5 + port / (std::abs(port) + 100) / 4);
            }
            std::sort(places.begin(), places.end());
            if (places.empty())
                loose.push_back(column);
            else
                wishes.emplace_back((places[(places.size() - 1) / 2] + places[places.size() / 2]) / 2, previous[column],
                                    column);
        }
        std::sort(wishes.begin(), wishes.end());
        Index slot = none;
        Index anchor = none;
        for (const auto& [wish, tie, column] : wishes) {
            if (std::exchange(slot, static_cast<Index>(wish)) != static_cast<Index>(wish))
                anchor = ended[slot];
            place(std::exchange(anchor, column), column);
        }
        std::ranges::sort(loose, {}, [&](Index column) { return previous[column]; });
        for (const Index column : loose) {
            const Index guide = ahead[column].empty() ? none : guideOf[forth(ahead[column][0])];
            place(guide == none                            ? list.last()
                      : previous[column] < previous[guide] ? list.before(guide)
                                                           : guide,
                  column);
        }

        const auto ending = down ? columns.ending[layer] : columns.starting[layer];
        ended.assign(ending.begin(), ending.end());
        std::ranges::sort(ended, {}, [&](Index column) { return list.label(column); });
        for (Index at = 0; at < ended.size(); ++at)
            slotOf[ended[at]] = at;
    }
    return list.order();
}

/// Depth first, so that what belongs together starts out together.
Order walkColumns(const Columns& columns, bool down, std::minstd_rand* random)
{
    const auto count = static_cast<Index>(columns.columns.size());
    Order order(count, none);
    Index position = 0;
    std::vector<Index> stack;
    for (Index step = 0; step < count; ++step) {
        stack.push_back(down ? step : count - 1 - step);
        while (!stack.empty()) {
            const Index column = stack.back();
            stack.pop_back();
            if (order[column] != none)
                continue;
            order[column] = position++;
            const std::size_t first = stack.size();
            for (const Index joint : down ? columns.below[column] : columns.above[column])
                stack.push_back(down ? columns.joints[joint].lower : columns.joints[joint].upper);
            std::reverse(stack.begin() + static_cast<std::ptrdiff_t>(first), stack.end());
            for (std::size_t at = first; random && at < stack.size(); ++at)
                std::swap(stack[at], stack[first + (*random)() % (at - first + 1)]);
        }
    }
    return order;
}

} // namespace

Order orderColumns(const Columns& columns, const Progress& progress)
{
    const auto budget = static_cast<std::uint64_t>(orderingBudget * columns.share);
    const std::uint64_t siftCost = siftingWork(columns);
    const std::uint64_t sweepCost = 12 * (columns.columns.size() + columns.joints.size());
    std::minstd_rand random(1);
    std::uint64_t spent = 0;
    Order best;
    std::uint64_t fewest = UINT64_MAX;
    const auto goesOn = [&] { return fewest > 0 && !progress.isCancelled(); };

    for (int attempt = 0; attempt == 0 || (attempt < maxOrderingAttempts && spent < budget && goesOn()); ++attempt) {
        bool down = attempt % 2 == 0;
        Order order = walkColumns(columns, down, attempt < 2 ? nullptr : &random);
        Order kept;
        std::uint64_t keptCrossings = UINT64_MAX;
        const auto improves = [&] {
            const std::uint64_t crossings = countCrossings(columns, order);
            if (crossings >= keptCrossings)
                return false;
            kept = order;
            keptCrossings = crossings;
            if (crossings < fewest) {
                best = order;
                fewest = crossings;
            }
            return true;
        };
        for (int sweep = 0; sweep == 0 || (sweep < 4 && goesOn() && (sweep < 2 || spent < budget)); ++sweep) {
            order = sweepLayers(columns, order, down);
            improves();
            down = !down;
            spent += sweepCost;
        }
        order = kept;
        for (int round = 0, idle = 0; idle < 2 && spent + siftCost < budget && goesOn(); ++round) {
            siftColumns(columns, order, round % 2 == 0);
            idle = improves() ? 0 : idle + 1;
            spent += siftCost + sweepCost;
        }
    }
    return best;
}

} // namespace tomo::layout
