#include "core/packing/Timeline.h"

#include <algorithm>

namespace tomo::packing {

Timeline::Timeline(std::span<const Block> original)
    : blocks(original.begin(), original.end())
{
    // Odd times are deaths, which so follow the births of their step.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> events;
    events.reserve(2 * blocks.size());
    for (std::uint32_t index = 0; index < blocks.size(); ++index) {
        events.emplace_back(2ULL * blocks[index].first, index);
        events.emplace_back(2ULL * std::max(blocks[index].first, blocks[index].last) + 1, index);
    }
    std::ranges::stable_sort(events);
    std::uint64_t live = 0;
    bool isGrowing = false;
    for (const auto& [time, index] : events) {
        Block& block = blocks[index];
        if (time % 2 == 0) {
            block.first = static_cast<std::uint32_t>(loads.size());
            live += block.size;
        } else {
            if (isGrowing)
                loads.push_back(live);
            block.last = static_cast<std::uint32_t>(loads.size() - 1);
            live -= block.size;
        }
        isGrowing = time % 2 == 0;
        peak = std::max(peak, live);
    }
}

} // namespace tomo::packing
