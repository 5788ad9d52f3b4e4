#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Colouring.h"
#include "core/model/Model.h"
#include "core/operators/Assumptions.h"

namespace tomo {

/// What of the model itself can colour its nodes.
enum class Measure : std::uint8_t { Parameters, Macs, OutputBytes, Backend, Stream, Scale, ZeroPoint };

/// Stable and never translated: "macs", "output-bytes" and so on.
QString idOf(Measure measure);
/// Also the title of its Colouring.
QString titleOf(Measure measure);
/// Those that say something about this model. Quick enough for the GUI thread.
std::vector<Measure> measuresOf(const Model& model);
std::shared_ptr<const Colouring> makeColouring(const Model& model, Measure measure, Progress& progress,
                                               const Assumptions& assumptions = {});

} // namespace tomo
