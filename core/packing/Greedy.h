#pragma once

#include "core/packing/Timeline.h"
#include "core/packing/Work.h"

/// Placements that never take a decision back.
namespace tomo::packing {

/// In the order of birth, each in the smallest gap that fits. Takes O(n log n), whatever the lifetimes.
Placement inOrderOfBirth(const Timeline& timeline);
/// By falling priority, each at the lowest address that is free for all its life. Nothing if the work runs out.
std::optional<Placement> firstFit(const Timeline& timeline, const std::vector<double>& priorities, Work& work);

} // namespace tomo::packing
