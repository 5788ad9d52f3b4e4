#include "core/analysis/plan/Repacking.h"

#include "core/packing/Packing.h"

#include <bit>
#include <map>

namespace tomo {
namespace {

struct RigidUnit {
    std::uint64_t start = UINT64_MAX;
    std::uint64_t end = 0;
    std::uint32_t first = UINT32_MAX;
    std::uint32_t last = 0;
    bool isCallers = false;
};

} // namespace

std::uint64_t repackedSize(const PlanAnalysis& analysis, std::uint32_t arena, Progress& progress)
{
    constexpr std::uint64_t maxAlignment = 512;
    // Kernels may write a little past the bytes that they use, and the plan does not say how far.
    constexpr std::uint64_t maxSpareBytes = 32;
    const Arena& stored = analysis.plan->arenas[arena];
    std::map<std::pair<std::uint32_t, std::uint32_t>, RigidUnit> units;
    for (const std::uint32_t index : analysis.arenas[arena].blocks) {
        const PlanBlock& block = analysis.plan->blocks[index];
        RigidUnit& unit = units[{block.aliasGroup, block.aliasGroup == 0 ? index : 0}];
        unit = {std::min(unit.start, block.offset), std::max(unit.end, endOf(block)),
                std::min(unit.first, block.firstStep), std::max(unit.last, block.lastStep),
                unit.isCallers || block.isCallers};
    }
    std::erase_if(units, [](const auto& each) { return each.second.isCallers; });
    std::uint64_t offsetBits = maxAlignment;
    for (const auto& [key, unit] : units) {
        offsetBits |= unit.start;
        if (unit.end > packing::maxTotalSize / 2 / units.size())
            return stored.size;
    }
    const std::uint64_t alignment = std::uint64_t{1} << std::countr_zero(offsetBits);
    std::vector<packing::Block> blocks;
    blocks.reserve(units.size());
    for (const auto& [key, unit] : units)
        blocks.push_back({packing::alignedUp(unit.end - unit.start + maxSpareBytes, alignment), unit.first, unit.last});
    const std::uint64_t own = packing::pack(blocks, packing::Effort::Quick, progress).size;
    return blocks.empty() ? stored.size : stored.callerSize + std::min(own, stored.size - stored.callerSize);
}

} // namespace tomo
