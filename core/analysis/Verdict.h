#pragma once

#include "core/model/Model.h"

namespace tomo {

/// One sentence on whether the model is sound, with the remedy where the cause of its damage is known.
QString verdictOn(const Model& model, const std::vector<Problem>& problems);

/// Whether a compiled model fits the SoC on which it is to run.
std::vector<Problem> checkTarget(const Model& model, const QString& chip);

} // namespace tomo
