#pragma once

#include "core/formats/circle/CircleFile.h"

namespace tomo::circle {

/// The details of blockwise or multi-axis quantization, which name other tensors; null for any other tensor.
flat::Table blockwiseOf(Dialect dialect, const flat::Table& tensor);

} // namespace tomo::circle
