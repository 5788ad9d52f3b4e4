#pragma once

#include "core/model/Model.h"

namespace tomo {

/// By weight: whether something reads it, returns it, or takes its scales from it.
std::vector<bool> weightsInUse(const Model& model);

} // namespace tomo
