#pragma once

#include "core/bytes/Result.h"
#include "core/tensor/Indexing.h"

namespace tomo {

/// An order such as "OHWI" or "HWCK" in the letters N, C, D, H and W, where N is also a filter's output channel.
/// Empty for any other layout: a blocked one, or "ND", which names no axes.
QString axesOf(const QString& layout);
/// Whether a layout is row-major in the tensor's own shape: an axis order, "ND", or unstated.
bool isPlainLayout(const QString& layout);
/// The axes of `layout` that a tensor of this rank has. Below the full rank, one axis is C and two are N and C;
/// three lack H in a filter's order and N in any other. Empty if the rank does not fit.
QString axesAtRank(const QString& layout, std::size_t rank);

/// A tensor whose axes are in the order `from`, in the order `to`. Axes that it lacks get the size 1.
Result<Strided> reordered(const Shape& shape, const QString& from, const QString& to);

} // namespace tomo
