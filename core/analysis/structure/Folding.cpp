#include "core/analysis/structure/Folding.h"

#include <queue>

namespace tomo {
namespace {

constexpr std::uint32_t maxUnfoldedUnits = 800;
constexpr std::uint32_t leastOverviewBoxes = 7;
constexpr std::uint32_t maxOverviewBoxes = 22;

} // namespace

Folding Folding::uniform(const Groups& groups, Fold fold)
{
    return {std::vector(groups.size(), fold), std::vector<std::uint32_t>(groups.size())};
}

Folding Folding::overview(const Groups& groups)
{
    Folding folding = uniform(groups, Fold::Closed);
    std::priority_queue<std::pair<std::uint32_t, std::int64_t>> closed;
    closed.emplace(groups[0].size(), 0);
    std::uint32_t boxes = 1;
    while (!closed.empty()) {
        const auto index = static_cast<std::uint32_t>(-closed.top().second);
        closed.pop();
        const Group& shown = groups[groups[index].isRepeat() ? groups[index].firstChild : index];
        std::uint32_t parts = shown.size();
        for (std::uint32_t child = shown.firstChild; child < shown.firstChild + shown.childCount; ++child)
            parts -= groups[child].size() - 1;
        // One box for nearly all of the graph is no overview.
        const bool isNearlyAll = shown.size() > groups[0].size() / 4 * 3;
        if (boxes >= leastOverviewBoxes && boxes + parts > maxOverviewBoxes && !isNearlyAll)
            continue;
        folding.folds[index] = Fold::Open;
        boxes += parts - 1;
        for (std::uint32_t child = shown.firstChild; child < shown.firstChild + shown.childCount; ++child)
            closed.emplace(groups[child].size(), -static_cast<std::int64_t>(child));
    }
    return folding;
}

Folding Folding::opening(const Groups& groups)
{
    return groups[0].size() <= maxUnfoldedUnits ? uniform(groups, Fold::Dissolved) : overview(groups);
}

bool Folding::fits(const Groups& groups) const
{
    return std::ranges::equal(instances, groups, [](std::uint32_t instance, const Group& group) {
        return instance == 0 || (group.isRepeat() && instance < group.childCount);
    });
}

void Folding::step(const Groups& groups, std::uint32_t repeat, std::uint32_t instance)
{
    const std::uint32_t first = groups[repeat].firstChild;
    std::vector twins{std::pair(first + std::exchange(instances[repeat], instance), first + instance)};
    while (!twins.empty()) {
        const auto [from, to] = twins.back();
        twins.pop_back();
        if (from == to || groups[from].childCount != groups[to].childCount || groups[from].kind != groups[to].kind)
            continue;
        folds[to] = folds[from];
        instances[to] = instances[from];
        for (std::uint32_t child = 0; child < groups[from].childCount; ++child)
            twins.emplace_back(groups[from].firstChild + child, groups[to].firstChild + child);
    }
}

bool Folding::reveal(const Groups& groups, std::uint32_t unit)
{
    bool changed = false;
    for (const std::uint32_t index : groupsAround(groups, unit)) {
        const std::uint32_t parent = groups[index].parent;
        if (groups[parent].isRepeat() && folds[parent] == Fold::Open) {
            const std::uint32_t instance = index - groups[parent].firstChild;
            changed |= instances[parent] != instance;
            step(groups, parent, instance);
        } else if (folds[index] == Fold::Closed) {
            folds[index] = Fold::Open;
            changed = true;
        }
    }
    return changed;
}

} // namespace tomo
