#include "core/analysis/plan/Streams.h"

#include <map>

namespace tomo {
namespace {

using LaneKey = std::pair<std::uint32_t, std::optional<std::int64_t>>;
using TasksByKey = std::map<LaneKey, std::vector<TaskId>>;

std::vector<StreamLayout::Arrow> findArrows(const Model& model, const TasksByKey& lanes, const TasksByKey& records)
{
    std::vector<StreamLayout::Arrow> arrows;
    for (std::uint32_t index = 0; index < model.tasks.size(); ++index) {
        const Task& task = model.tasks[index];
        const TaskId id{index};
        if (const auto found = records.find({task.model, task.event});
            task.kind == Task::Kind::EventWait && found != records.end()) {
            // Where an event's number is used again, the latest record before the wait is meant.
            const auto later = std::ranges::upper_bound(found->second, id);
            arrows.push_back({later == found->second.begin() ? *later : *std::prev(later), id});
        }
        for (const std::int64_t stream : task.activatedStreams) {
            const auto found = lanes.find({task.model, stream});
            if (found == lanes.end())
                continue;
            const auto later = std::ranges::upper_bound(found->second, id);
            const TaskId first = later == found->second.end() ? found->second.front() : *later;
            if (first != id)
                arrows.push_back({id, first});
        }
    }
    return arrows;
}

/// Longest paths. A loop, which streams that start each other may well form, is broken at its first task.
void assignColumns(const Model& model, StreamLayout& layout)
{
    std::vector<std::vector<TaskId>> followers(model.tasks.size());
    std::vector<std::uint32_t> waitsFor(model.tasks.size());
    const auto order = [&](TaskId before, TaskId after) {
        followers[indexOf(before)].push_back(after);
        ++waitsFor[indexOf(after)];
    };
    for (const StreamLayout::Lane& lane : layout.lanes) {
        for (std::size_t at = 1; at < lane.tasks.size(); ++at)
            order(lane.tasks[at - 1], lane.tasks[at]);
    }
    for (const StreamLayout::Arrow& arrow : layout.arrows)
        order(arrow.from, arrow.to);

    std::vector<TaskId> ready;
    for (std::uint32_t index = 0; index < model.tasks.size(); ++index) {
        if (waitsFor[index] == 0 && layout.places[index].lane != UINT32_MAX)
            ready.push_back(TaskId{index});
    }
    for (std::uint32_t stuck = 0; stuck < model.tasks.size(); ++stuck) {
        while (!ready.empty()) {
            const std::size_t task = indexOf(ready.back());
            ready.pop_back();
            const std::uint32_t next = layout.places[task].column + 1;
            layout.columns = std::max(layout.columns, next);
            for (const TaskId follower : followers[task]) {
                if (waitsFor[indexOf(follower)] == 0)
                    continue;
                std::uint32_t& column = layout.places[indexOf(follower)].column;
                column = std::max(column, next);
                if (--waitsFor[indexOf(follower)] == 0)
                    ready.push_back(follower);
            }
        }
        if (std::exchange(waitsFor[stuck], 0) != 0)
            ready.push_back(TaskId{stuck--});
    }
}

} // namespace

StreamLayout layOutStreams(const Model& model, bool hideCacheMaintenance)
{
    TasksByKey lanes;
    TasksByKey records;
    for (std::uint32_t index = 0; index < model.tasks.size(); ++index) {
        const Task& task = model.tasks[index];
        if (!hideCacheMaintenance || task.kind != Task::Kind::CacheMaintenance)
            lanes[{task.model, task.stream}].push_back(TaskId{index});
        if (task.kind == Task::Kind::EventRecord && task.event)
            records[{task.model, task.event}].push_back(TaskId{index});
    }
    StreamLayout layout;
    layout.arrows = findArrows(model, lanes, records);
    layout.places.resize(model.tasks.size());
    for (auto& [key, tasks] : lanes) {
        for (const TaskId task : tasks)
            layout.places[indexOf(task)].lane = static_cast<std::uint32_t>(layout.lanes.size());
        layout.lanes.push_back({key.first, key.second, std::move(tasks)});
    }
    assignColumns(model, layout);
    return layout;
}

} // namespace tomo
