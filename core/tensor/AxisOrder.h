#pragma once

#include "core/bytes/Result.h"
#include "core/tensor/Indexing.h"

namespace tomo {

/// A tensor whose axes are in the order `from`, in the order `to`. Axes that it lacks get the size 1.
Result<Strided> reordered(const Shape& shape, const TensorLayout& from, const TensorLayout& to);

} // namespace tomo
