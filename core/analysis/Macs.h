#pragma once

#include "core/model/Model.h"

namespace tomo {

/// The source model's shape where the file gives one, and otherwise the stored one.
const std::optional<Shape>& logicalShapeOf(const TensorType& type);
/// Nothing for an operator whose work is not known, or whose shapes are missing or do not fit together.
std::optional<std::uint64_t> macsOf(const Model& model, const Node& node);
/// Whether integer constants are data to this operator, and not sizes, axes or indices.
bool multipliesWeights(const Node& node);

} // namespace tomo
