#pragma once

#include "core/analysis/plan/PlanAnalysis.h"

namespace tomo {

/// Streams times the waits and activations between them, for each of which a position is kept.
inline constexpr std::size_t maxStreamClocks = 20'000'000;

/// Two nodes on different streams that use the same bytes, while no event or activation makes one wait for the other.
struct StreamRace {
    NodeId earlier = NodeId::None; ///< In stored order.
    NodeId later = NodeId::None;
    std::uint32_t block = 0; ///< The one that `earlier` uses.
    /// The one that `later` writes over it. If it is the same, `later` reads what `earlier` writes.
    std::uint32_t nextBlock = 0;
    std::uint64_t bytes = 0;
};

struct StreamRaces {
    std::vector<StreamRace> races; ///< Each pair of nodes once, and at most maxPlanConflicts.
    bool isComplete = true;
};

/// Of a stored plan.
StreamRaces findRaces(const Model& model, const PlanAnalysis& analysis, Progress& progress);
QString raceText(const Model& model, const Plan& plan, const StreamRace& race);

} // namespace tomo
