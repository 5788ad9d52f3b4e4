#pragma once

#include "core/bytes/Result.h"
#include "core/tensor/Indexing.h"

namespace tomo {

struct Slice {
    Strided view;
    std::vector<int> axes; ///< For each axis of the view, the one that it comes from.
    Shape starts; ///< For each axis of the whole tensor.
    Shape steps; ///< For each axis of the view.

    /// Where an element of the view lies in the whole tensor.
    Shape wholeCoordinates(const Shape& coordinates) const;
};

/// Applies what goes between NumPy's brackets, such as "0:4, ..., -1, ::2". An empty text takes everything.
Result<Slice> sliceOf(const Shape& shape, const QString& text);

} // namespace tomo
