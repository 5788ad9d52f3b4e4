#pragma once

#include "core/analysis/diff/Diff.h"
#include "core/analysis/diff/Trace.h"
#include "core/model/Colouring.h"

namespace tomo {

/// What happened to each node of one side.
Colouring diffColouring(const Diff& diff, int side);
/// Its class in diffColouring().
std::size_t seriesOf(const Difference& difference);
Colouring fateColouring(const Trace& trace);
Colouring originCountColouring(const Trace& trace);

} // namespace tomo
