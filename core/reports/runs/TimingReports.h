#pragma once

#include "core/reports/Listing.h"
#include "core/runs/timing/Timing.h"

namespace tomo {

// `other` is a second profile over the same model, to be set beside the first. It may be null.

enum class TimeGrouping : std::uint8_t { Node, Type, Engine, Unmatched };

/// The slowest first.
Report timingReport(const TimingPtr& timing, const TimingPtr& other, TimeGrouping grouping);
/// Sentences on one profile, or on how two differ.
QString timingSummary(const TimingPtr& timing, const TimingPtr& other);
Listing timingListing(const TimingPtr& timing, const TimingPtr& other, GraphId graph);

} // namespace tomo
