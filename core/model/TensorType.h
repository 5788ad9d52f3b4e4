#pragma once

#include "core/model/TensorLayout.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace tomo {

// clang-format off
enum class ElementType : std::uint8_t {
    Unknown, Bool,
    Int2, UInt2, Int4, UInt4, Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64,
    Float4E2M1, Float8E4M3Fn, Float8E4M3FnUz, Float8E5M2, Float8E5M2FnUz, Float8E8M0,
    Float16, BFloat16, Float32, Float64, Complex32, Complex64, Complex128,
    GgmlQ4_0, GgmlQ4_1, GgmlQ8_0, GgmlQ8_1,
    String,
};
// clang-format on

/// NumPy style: "float32", "int4", "ggml_q4_0".
QString nameOf(ElementType type);
/// For tight labels: "f32", "i4".
QString shortNameOf(ElementType type);
/// 0 for strings, GGML blocks and unknown types.
int bitsOf(ElementType type);
/// Nothing for strings and unknown types, or on overflow.
std::optional<std::uint64_t> byteSizeOf(ElementType type, std::uint64_t count);

/// A negative dimension is unknown.
using Shape = std::vector<std::int64_t>;

/// Nothing if a dimension is unknown, or on overflow.
std::optional<std::uint64_t> elementCount(const Shape& shape);
/// "1×224×?×3", or "scalar".
QString shapeText(const Shape& shape);

struct TensorType {
    ElementType element = ElementType::Unknown;
    /// Says what an Unknown element is, where anything is known: "resource", "tuple", "type 47".
    QString otherElement;
    std::optional<Shape> shape; ///< As stored. Nothing if even the rank is unknown.
    TensorLayout layout; ///< Of `shape`.
    std::optional<Shape> logicalShape; ///< The source model's shape, where the stored one is blocked or reordered.
    TensorLayout logicalLayout;
    bool isSparse = false; ///< Declared as a sparse tensor, which is passed as indices and values.

    QString elementName() const;
    std::optional<std::uint64_t> byteSize() const;
    /// "1×32×40×40 f16", or as much of it as is known.
    QString text() const;
    bool operator==(const TensorType&) const = default;
};

} // namespace tomo
