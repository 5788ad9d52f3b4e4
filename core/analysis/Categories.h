#pragma once

#include <QString>
#include <cstdint>

namespace tomo {

/// What kind of work an operator does, whatever its format calls it.
enum class Category : std::uint8_t {
    Layer, ///< Convolutions, matrix products, recurrent cells.
    Activation,
    Pooling,
    Normalization,
    Arithmetic,
    Reduction,
    Data, ///< Selects, joins or repeats values.
    Layout, ///< Keeps the values, and changes only their shape, order or type.
    Quantization,
    Control,
    Other,
};
inline constexpr int categoryCount = static_cast<int>(Category::Other) + 1;

/// Case, underscores and version suffixes do not matter: CONV_2D, Conv2D and Conv2DV2 are one operator.
Category categoryOf(const QString& operatorType);
/// One translated sentence; empty for an operator that resources/operators.inc does not list.
QString descriptionOf(const QString& operatorType);
QString nameOf(Category category);

} // namespace tomo
