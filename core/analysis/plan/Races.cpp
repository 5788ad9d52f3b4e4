#include "core/analysis/plan/Races.h"

#include "core/analysis/plan/Streams.h"

#include "core/text/ItemText.h"
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

namespace tomo {
namespace {

/// Which tasks have ended whenever another starts. Each task has a clock: for every lane, the number of its columns
/// that lie behind the task for certain. Tasks with no arrow between them share one.
class TaskOrder {
public:
    explicit TaskOrder(const StreamLayout& layout)
        : m_layout(layout)
        , m_clocks(1, Clock(layout.lanes.size()))
        , m_clockOf(layout.places.size())
    {
        std::unordered_multimap<TaskId, TaskId> awaited;
        for (const StreamLayout::Arrow& arrow : layout.arrows)
            awaited.emplace(arrow.to, arrow.from);
        std::vector<std::uint32_t> tasks(layout.places.size());
        std::iota(tasks.begin(), tasks.end(), 0);
        std::ranges::stable_sort(tasks, {}, [&](std::uint32_t task) { return layout.places[task].column; });
        std::vector<std::size_t> latest(layout.lanes.size());
        for (const std::uint32_t task : tasks) {
            std::size_t& current = latest[layout.places[task].lane];
            if (const auto [first, last] = awaited.equal_range(TaskId{task}); first != last) {
                Clock clock = m_clocks[current];
                for (auto source = first; source != last; ++source)
                    catchUp(clock, source->second);
                current = m_clocks.size();
                m_clocks.push_back(std::move(clock));
            }
            m_clockOf[task] = current;
        }
    }

    bool isBefore(TaskId first, TaskId second) const
    {
        const StreamLayout::Place& place = m_layout.places[indexOf(first)];
        return m_clocks[m_clockOf[indexOf(second)]][place.lane] > place.column;
    }

private:
    using Clock = std::vector<std::uint32_t>;

    void catchUp(Clock& clock, TaskId source) const
    {
        std::ranges::transform(clock, m_clocks[m_clockOf[indexOf(source)]], clock.begin(), std::ranges::max);
        const StreamLayout::Place& place = m_layout.places[indexOf(source)];
        clock[place.lane] = std::max(clock[place.lane], place.column + 1);
    }

    const StreamLayout& m_layout;
    std::vector<Clock> m_clocks;
    std::vector<std::size_t> m_clockOf; ///< By task.
};

class RaceFinder {
public:
    RaceFinder(const Model& model, const Plan& plan, const StreamLayout& layout)
        : m_model(model)
        , m_plan(plan)
        , m_layout(layout)
        , m_order(layout)
        , m_spans(model.nodes.size())
    {
        for (std::uint32_t index = 0; index < model.tasks.size(); ++index) {
            const Task& task = model.tasks[index];
            if (task.node == NodeId::None || !task.stream
                || (task.kind != Task::Kind::Kernel && task.kind != Task::Kind::Other))
                continue;
            TaskSpan& span = m_spans[indexOf(task.node)];
            span = {span.first == TaskId::None ? TaskId{index} : span.first, TaskId{index}};
        }
    }

    /// Each block is compared with the last ones at its addresses. Those were compared with the ones before them.
    void sweep(const ArenaUse& use, Progress& progress)
    {
        std::map<std::uint64_t, std::optional<std::uint32_t>> occupants{{0, std::nullopt}}; // From that address on.
        const auto split = [&](std::uint64_t address) {
            return occupants.emplace(address, std::prev(occupants.upper_bound(address))->second).first;
        };
        for (const std::uint32_t index : use.blocks) {
            const PlanBlock& block = m_plan.blocks[index];
            if (!result.isComplete || progress.isCancelled())
                return;
            if (block.mayOverlap)
                continue;
            for (const NodeId reader : readersOf(block))
                test({block.node, reader, index, index, block.size});
            const auto first = split(block.offset);
            const auto last = split(endOf(block));
            for (auto part = first; part != last; ++part) {
                if (part->second)
                    testReuse(*part->second, index);
            }
            occupants.erase(std::next(first), last);
            first->second = index;
        }
    }

    StreamRaces result;

private:
    struct TaskSpan {
        TaskId first = TaskId::None;
        TaskId last = TaskId::None;
    };

    std::span<const NodeId> readersOf(const PlanBlock& block) const
    {
        return block.tensor == TensorId::None ? std::span<const NodeId>() : m_model[block.tensor].consumers();
    }

    void testReuse(std::uint32_t before, std::uint32_t after)
    {
        const PlanBlock& old = m_plan.blocks[before];
        const PlanBlock& next = m_plan.blocks[after];
        // Blocks that are live together are a conflict, or share on purpose.
        if (old.lastStep >= next.firstStep || (old.branch != 0 && next.branch != 0 && old.branch != next.branch)
            || (old.aliasGroup != 0 && old.aliasGroup == next.aliasGroup))
            return;
        const std::uint64_t bytes = std::min(endOf(old), endOf(next)) - std::max(old.offset, next.offset);
        for (const NodeId reader : readersOf(old))
            test({reader, next.node, before, after, bytes});
        if (readersOf(old).empty())
            test({old.node, next.node, before, after, bytes});
    }

    void test(const StreamRace& race)
    {
        result.isComplete = result.isComplete && ++m_tests <= maxStreamClocks && result.races.size() < maxPlanConflicts;
        if (!result.isComplete || race.earlier == NodeId::None || race.later == NodeId::None)
            return;
        const TaskId first = m_spans[indexOf(race.earlier)].last;
        const TaskId second = m_spans[indexOf(race.later)].first;
        if (first == TaskId::None || second == TaskId::None || m_model[first].model != m_model[second].model
            || m_layout.places[indexOf(first)].lane == m_layout.places[indexOf(second)].lane)
            return;
        if (!m_order.isBefore(first, second) && !m_order.isBefore(second, first)
            && m_pairs.emplace(race.earlier, race.later).second)
            result.races.push_back(race);
    }

    const Model& m_model;
    const Plan& m_plan;
    const StreamLayout& m_layout;
    TaskOrder m_order;
    std::vector<TaskSpan> m_spans; ///< By node.
    std::set<std::pair<NodeId, NodeId>> m_pairs;
    std::size_t m_tests = 0;
};

} // namespace

StreamRaces findRaces(const Model& model, const PlanAnalysis& analysis, Progress& progress)
{
    if (analysis.plan->estimated
        || std::ranges::adjacent_find(model.tasks, std::not_equal_to(), &Task::stream) == model.tasks.end())
        return {};
    const StreamLayout layout = layOutStreams(model, false);
    if (layout.lanes.size() * (layout.arrows.size() + 1) > maxStreamClocks)
        return {.isComplete = false};
    RaceFinder finder(model, *analysis.plan, layout);
    for (const ArenaUse& use : analysis.arenas)
        finder.sweep(use, progress);
    return std::move(finder.result);
}

QString raceText(const Model& model, const Plan& plan, const StreamRace& race)
{
    const auto placed = [&](NodeId node) {
        const auto stream = model[node].stream();
        return stream ? Text::tr("\"%1\" on stream %2").arg(itemTitle(model, node), QString::number(*stream))
                      : '"' + itemTitle(model, node) + '"';
    };
    const QString name = blockName(model, plan.blocks[race.block]);
    if (race.block == race.nextBlock)
        return Text::tr("%1 reads \"%2\", but no event makes it wait for %3, which writes it.")
            .arg(placed(race.later), name, placed(race.earlier));
    return Text::tr("%1 writes over %2 bytes of \"%3\", but no event makes it wait for %4, which uses them.")
        .arg(placed(race.later), QString::number(race.bytes), name, placed(race.earlier));
}

} // namespace tomo
