#include "core/analysis/structure/Focus.h"

#include <algorithm>

namespace tomo {
namespace {

/// The fewest steps from a seed to each unit, or Flow::none.
std::vector<std::uint32_t> stepsFrom(const Flow& flow, std::vector<std::uint32_t> queue, bool downstream)
{
    std::vector<std::pair<std::uint32_t, std::uint32_t>> steps;
    steps.reserve(flow.links.size());
    for (const Flow::Link& link : flow.links)
        steps.emplace_back(downstream ? link.from : link.to, downstream ? link.to : link.from);
    std::sort(steps.begin(), steps.end());
    std::vector<std::uint32_t> distances(flow.units.size(), Flow::none);
    for (const std::uint32_t seed : queue)
        distances[seed] = 0;
    for (std::size_t at = 0; at < queue.size(); ++at) {
        const std::uint32_t unit = queue[at];
        for (auto step = std::lower_bound(steps.begin(), steps.end(), std::pair(unit, 0U));
             step != steps.end() && step->first == unit; ++step) {
            if (distances[step->second] == Flow::none) {
                distances[step->second] = distances[unit] + 1;
                queue.push_back(step->second);
            }
        }
    }
    return distances;
}

} // namespace

void applyFocus(const Model& model, const Focus& focus, const FlowOptions& options, Flow& flow)
{
    std::vector<std::uint32_t> seeds;
    for (const Item& item : focus.items) {
        if (const std::uint32_t unit = flow.unitOf(model, item); unit != Flow::none)
            seeds.push_back(unit);
    }
    if (focus.kind == Focus::Kind::Everything || seeds.empty())
        return;
    const auto up = stepsFrom(flow, seeds, false);
    const auto down = stepsFrom(flow, seeds, true);
    const auto isKept = [&](std::uint32_t unit) {
        switch (focus.kind) {
        case Focus::Kind::Neighbourhood:
            return std::min(up[unit], down[unit]) <= static_cast<std::uint32_t>(focus.depth);
        case Focus::Kind::Upstream:
            return up[unit] != Flow::none;
        case Focus::Kind::Downstream:
            return down[unit] != Flow::none;
        default:
            return up[unit] != Flow::none && down[unit] != Flow::none;
        }
    };
    std::vector<std::uint32_t> kept;
    for (std::uint32_t unit = 0; unit < flow.units.size(); ++unit) {
        flow.units[unit].sharedWith = 0;
        if (isKept(unit))
            kept.push_back(unit);
    }
    flow.rearrange(kept);
    if (!options.showsSharedEdges)
        flow.markSharedLinks();
}

} // namespace tomo
