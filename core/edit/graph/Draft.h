#pragma once

#include "core/edit/graph/Surgery.h"

namespace tomo::graph {

/// The changed model under its old ids, good only for inference. A removed node is left without ports, and computed
/// tensors keep their old types. It must not outlive the surgery.
Model draftOf(const Surgery& surgery);

} // namespace tomo::graph
