#pragma once

#include "core/tensor/Elements.h"

namespace tomo {

/// GGML types hold their values in blocks, each with a float16 scale of its own.
inline constexpr std::int64_t ggmlBlockLength = 32;

std::int64_t ggmlBlockBytes(ElementType type);
double decodeGgml(ElementType type, ByteView data, std::int64_t index);
/// Rewrites one block. It keeps its scale if that reaches all of `values`, which must be finite.
void encodeGgmlBlock(ElementType type, std::span<const double, ggmlBlockLength> values, char* block);

} // namespace tomo
