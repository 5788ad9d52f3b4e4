#pragma once

#include "core/operators/rules/Dim.h"

#include <QString>
#include <string_view>

namespace tomo {

/// What sort of work an operator does, whatever its format calls it.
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

QString nameOf(Category category);

namespace ops {

class Operation;

/// Everything that is known about one operator, in any format. core/operators/kinds lists them.
struct Kind {
    /// In lower case, with underscores. An entry of the catalogue may give several, parted by spaces.
    std::string_view name;
    Category category = Category::Other;
    const char* description = nullptr; ///< Not yet translated.
    /// The roles of its operands. "bias?" may be left out, and "input*" stands for any number.
    std::string_view inputs = "input";
    /// The roles of its results. After a colon come the sources of the element type, of which the first that exists
    /// counts: a type, an operand or an attribute. Without them, it is that of "input" or else of the first operand.
    std::string_view outputs = "output";
    /// Its normalized attributes. A format may give any of them as an operand with that role instead.
    std::string_view attributes;
    /// Gives the results their shapes and values, and tests the constraints. Null if the results must be stored.
    void (*rule)(Operation&) = nullptr;
    /// Multiply-accumulates, once the results are known. Null for none.
    Dim (*macs)(Operation&) = nullptr;
    /// Of an element-wise operator: one result from the values of its operands. A single operand comes twice.
    Dim (*value)(Dim, Dim) = nullptr;
    /// The operands or attributes that spell out sizes of the result, and so must follow when a model is resized.
    std::string_view spellsShape;
    /// Kinds that converters put in each other's place have the same one. Empty means its own name.
    std::string_view family;
    /// It changes state, or may do so in a graph that it runs, so it is needed even if nothing reads its results.
    bool hasSideEffects = false;
};

} // namespace ops
} // namespace tomo
