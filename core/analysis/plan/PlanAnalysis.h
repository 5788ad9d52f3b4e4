#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"
#include "core/model/Plan.h"
#include "core/operators/Assumptions.h"

namespace tomo {

/// The search stops here: a plan with every offset 0 has as many conflicts as pairs of live tensors.
inline constexpr std::size_t maxPlanConflicts = 10'000;
/// Overlaps between exclusive branches have to be looked at one by one. Real plans have a few hundred.
inline constexpr std::size_t maxBranchOverlaps = 5'000'000;
/// Steps times arenas, for each of which the live bytes are kept.
inline constexpr std::size_t maxLiveSamples = 20'000'000;

/// Two blocks, by their positions in Plan::blocks, that are live together and share bytes without a reason.
struct PlanConflict {
    std::uint32_t first = 0;
    std::uint32_t second = 0; ///< Not born before the first.
};

struct ArenaUse {
    std::vector<std::uint32_t> blocks; ///< Those that take room, by rising first step.
    /// By step; bytes that blocks share count once. Empty for an arena beyond maxLiveSamples.
    std::vector<std::uint64_t> liveBytes;
    std::uint64_t peakLive = 0;
    std::uint32_t peakStep = 0;
    std::uint64_t highestEnd = 0;
    std::uint64_t ownPeak = 0; ///< Without the caller's blocks.
};

struct PlanAnalysis {
    std::shared_ptr<const Plan> plan; ///< Never null.
    std::vector<ArenaUse> arenas; ///< As in the plan.
    std::vector<PlanConflict> conflicts;
    std::vector<std::uint32_t> outside; ///< Blocks that end beyond their arena.
    std::vector<std::uint32_t> sharing; ///< Blocks that share bytes with a live one, and have a reason to.
    bool isComplete = true; ///< False if the search for conflicts stopped at a limit.

    /// The blocks of an arena that are live at a step, the largest first.
    std::vector<std::uint32_t> liveAt(std::uint32_t arena, std::uint32_t step) const;
    /// The arena's bytes that are neither the caller's nor in use at the peak.
    std::uint64_t waste(std::uint32_t arena) const;
};

/// The stored plan, or an estimate if the file has none. Never null, but empty if it is cancelled.
std::shared_ptr<const Plan> planOf(const Model& model, const Assumptions& assumptions, Progress& progress);
/// Takes O(n log n) for n blocks.
PlanAnalysis analysePlan(std::shared_ptr<const Plan> plan, Progress& progress);

/// One past its last byte, at most 2^64 - 1.
std::uint64_t endOf(const PlanBlock& block);
/// Its tensor, or failing that its node.
Item itemOf(const PlanBlock& block);
QString blockName(const Model& model, const PlanBlock& block);
QString blockTitle(const Model& model, const PlanBlock& block);
QString conflictText(const Model& model, const Plan& plan, const PlanConflict& conflict);
QString outsideText(const Model& model, const Plan& plan, std::uint32_t block);
QString incompleteText();

} // namespace tomo
