#pragma once

#include "core/analysis/plan/PlanAnalysis.h"

namespace tomo {

/// The size that an arena of a stored plan could have with other addresses; never more than it has. Blocks that share
/// bytes on purpose move together, each keeps the alignment that all have now, and the caller's part stays.
std::uint64_t repackedSize(const PlanAnalysis& analysis, std::uint32_t arena, Progress& progress);

} // namespace tomo
