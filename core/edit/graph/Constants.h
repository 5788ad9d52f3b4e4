#pragma once

#include "core/model/Edit.h"
#include "core/model/Weight.h"

#include <span>

/// Turns real values into the data of a constant, and back.
namespace tomo::graph {

/// A bool, an integer or a real, of any width.
bool isPlainNumber(ElementType element);
/// Fails for data that does not fit its shape, or that holds no plain numbers.
Result<void> checkConstant(const Constant& constant);
/// Dequantized, if there is a quantization.
std::vector<double> realValuesOf(const Constant& constant, const Quantization* quantization = nullptr);

struct Encoded {
    Bytes data;
    std::int64_t clipped = 0; ///< Values beyond the type, and fractions in an integer that has no scale.
};
Encoded encoded(ElementType element, const Shape& shape, std::span<const double> values,
                const Quantization* quantization = nullptr);

/// The finest scales that reach all values: one, or with an axis one for each of its indices.
Quantization fittedScales(ElementType element, const Shape& shape, std::span<const double> values, bool isSymmetric,
                          std::optional<int> axis = std::nullopt);
/// Whether both give each code the same meaning. Either may be null.
bool areSameScales(const Quantization* first, const Quantization* second);

} // namespace tomo::graph
