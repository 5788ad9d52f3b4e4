#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"
#include "core/operators/Assumptions.h"

namespace tomo {

struct Timing;

/// Something that is worth doing, and what in the file shows it.
struct Advice {
    QString code; ///< Stable and never translated; listed in docs/fit.md.
    QString message; ///< Translated sentences: the evidence, and then what can be done.
    Item item;
    std::vector<NodeId> nodes; ///< The operators that it is about.
    std::optional<std::uint64_t> bytes; ///< At stake.
    std::optional<double> microseconds; ///< What the profile gives those operators in one run.
};

/// Races first, then what has a time by falling time, and then the rest by falling bytes. `timing` may be null.
/// A cancelled call returns a part of it.
std::vector<Advice> advise(const ModelPtr& model, const Assumptions& assumptions, const Timing* timing,
                           Progress& progress);

} // namespace tomo
