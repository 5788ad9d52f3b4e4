#pragma once

#include "core/analysis/plan/PlanAnalysis.h"

namespace tomo {

// SVG drawings in the light theme.

/// The first graph, as it opens. Empty if there is none, or after a cancel.
QByteArray graphPicture(const ModelPtr& model, const Assumptions& assumptions, Progress& progress);
/// The main arena's blocks by step and address, and its live bytes.
QByteArray planPicture(const PlanAnalysis& analysis);

} // namespace tomo
