#pragma once

#include "core/model/Model.h"

namespace tomo {

/// Whether binary data has a CR before every LF, as a transfer in text mode leaves it.
bool wentThroughTextMode(ByteView file);
QString textModeAdvice();

/// What happened to a damaged file and what to do, in one sentence. Empty if the damage has no known cause.
QString diagnosisOf(const Model& model);

} // namespace tomo
