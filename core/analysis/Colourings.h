#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Colouring.h"
#include "core/model/Model.h"
#include "core/operators/Assumptions.h"

namespace tomo {

struct ColouringChoice {
    QString id; ///< Stable and never translated: "macs", "output-bytes", "scale" and so on.
    QString title; ///< Also the title of the Colouring.
};

/// Those that say something about this model. Quick enough for the GUI thread.
std::vector<ColouringChoice> colouringsOf(const Model& model);
/// Null for an unknown id.
std::shared_ptr<const Colouring> makeColouring(const Model& model, const QString& id, Progress& progress,
                                               const Assumptions& assumptions = {});

} // namespace tomo
