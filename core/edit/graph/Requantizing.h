#pragma once

#include "core/edit/graph/Surgery.h"

namespace tomo::graph {

/// Where an operand has another scale now, passes it on through the operators that copy codes, and scales biases to it.
Result<void> requantize(Surgery& surgery);

} // namespace tomo::graph
