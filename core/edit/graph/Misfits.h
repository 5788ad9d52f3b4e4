#pragma once

#include "core/edit/graph/Surgery.h"
#include "core/operators/Inference.h"

namespace tomo::graph {

/// In element type and sizes.
bool areAlike(const ops::Fact& first, const ops::Fact& second);
/// Fails at the first operator that cannot take its new operands, unless the checks will find that out.
Result<void> checkFit(Surgery& surgery, const Model& draft, const Inference& before, const Inference& after);

} // namespace tomo::graph
