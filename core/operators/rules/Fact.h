#pragma once

#include "core/model/TensorType.h"
#include "core/operators/rules/Dim.h"

#include <optional>
#include <span>

namespace tomo::ops {

/// A shape of more dimensions counts as unknown.
inline constexpr std::size_t maxRank = 64;
/// Values are followed through tensors of at most this many elements.
inline constexpr std::size_t maxFollowedValues = 64;
/// The longest constant list that is read, such as the sizes of a split, and the most parts of a tuple.
inline constexpr std::size_t maxListLength = 1024;

/// What is known about a tensor without running the model.
struct Fact {
    enum class Form : std::uint8_t {
        Tensor,
        Tuple, ///< `parts` lists its members.
        Sequence, ///< Of unknown length; `parts` holds what its members have in common, or nothing.
        Absent, ///< Stands for an operand that is left out.
    };

    ElementType element = ElementType::Unknown;
    std::optional<Dims> shape; ///< Nothing if even the rank is unknown.
    Dims values; ///< Row-major. Empty unless they are followed.
    Form form = Form::Tensor;
    std::vector<Fact> parts;

    Dim count() const;
    bool isComplete() const { return count().isKnown(); }
    /// "batch×seq×768", "scalar", or "?" for an unknown rank.
    QString shapeText() const;
    Fact withoutValues() const { return {element, shape, {}, form, parts}; }
    /// Itself and its parts at every depth.
    std::size_t size() const;
    std::size_t hash() const;
    bool operator==(const Fact&) const = default;
};

Fact tupleOf(std::vector<Fact> parts);
/// What is true of both.
Fact common(const Fact& first, const Fact& second);
/// What is true of every member of a tuple or a sequence.
Fact commonPart(const Fact& fact);

Dim product(std::span<const Dim> dims);
/// A negative size is unknown.
Dims dimsOf(const Shape& shape);
/// What is not a number becomes -1.
Shape sizesOf(const Dims& dims);

} // namespace tomo::ops
