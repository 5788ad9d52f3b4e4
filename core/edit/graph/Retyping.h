#pragma once

#include "core/edit/graph/Surgery.h"

namespace tomo::graph {

/// Infers the types of the changed model, and lists those that differ.
/// Fails where a shape must change and cannot be worked out.
Result<void> retype(Surgery& surgery, Progress& progress);

} // namespace tomo::graph
