#pragma once

#include "core/runs/timing/Timing.h"

namespace tomo {

/// The node of each step of a profile.
std::vector<Timing::Match> matchSteps(const Model& model, const Profile& profile);

} // namespace tomo
