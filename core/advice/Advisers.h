#pragma once

#include "core/advice/Advice.h"
#include "core/operators/Inference.h"

/// The parts of advise().
namespace tomo::advisers {

inline constexpr QLatin1StringView raceCode("stream-race");

struct Subject {
    const ModelPtr& model;
    const Assumptions& assumptions;
    const Inference& sizes;
    const Timing* timing;
    Progress& progress;
};

/// The peak, its padding, the arena's waste and races.
std::vector<Advice> onMemory(const Subject& subject);
/// Runs of conversions, fallbacks to the CPU and float islands.
std::vector<Advice> onOperators(const Subject& subject);
/// Duplicate and unused ones.
std::vector<Advice> onWeights(const Subject& subject);

} // namespace tomo::advisers
