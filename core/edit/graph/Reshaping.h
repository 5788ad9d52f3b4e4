#pragma once

#include "core/model/TensorType.h"

namespace tomo::graph {

/// Sizes before and after a resize. The old ones are positive, and a new one is -1 if it is open.
struct Resized {
    Shape from;
    Shape to;
};

/// `size` × `to` / `from`; -1 if a size is open, and nothing if the result is no whole number.
std::optional<std::int64_t> scaledSize(std::int64_t size, std::int64_t from, std::int64_t to);

/// What a reshape must give for its resized operand, so that the values that shared an index still do. `input` is the
/// model's resized input. Nothing if that is not clear.
std::optional<Shape> reshapedLike(const Shape& result, const Resized& operand, const Resized& input);

} // namespace tomo::graph
