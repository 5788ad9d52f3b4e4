#pragma once

#include "core/bytes/Result.h"
#include "core/model/TensorType.h"
#include "core/model/Value.h"

/// The operators that can be added to a MindIR model, in the form that MindSpore 2.10 takes.
namespace tomo::mindir {

/// What an operator takes besides tensors.
struct Argument {
    enum class Form : std::uint8_t { Integer, Real, Flag, Integers, Pairs, Window, Word, Element };
    enum class Place : std::uint8_t {
        Operand,
        Setting, ///< An attribute, except in a file whose primitives are functions, where it follows the operands.
        Attribute,
    };

    const char* name;
    Form form;
    Place place;
    Value fallback; ///< Null if it must be given. Of a Word, the list of choices, of which the first counts.
};

struct AddablePrimitive {
    std::string_view types;
    /// A letter for each tensor: f(loat), n(umber), a(ny element), b(ool) or i(ndices). The first three have one type.
    /// "*" stands for any number of the one before.
    std::string_view tensors;
    std::vector<Argument> arguments;
};

/// A Concat that lists its tensors, and not yet a tuple of them. MindSpore's Python calls it so too.
inline constexpr QLatin1StringView listingConcat("Cat");

QStringList addableTypes();
/// In the stored spelling; empty if it cannot be added.
QString addableType(const QString& typed);
const AddablePrimitive& addablePrimitive(const QString& type);
/// Fails with what the argument takes. A window comes back with four sizes.
Result<Value> fitted(const Argument& argument, const Value& value);
/// All that are no operands in every file, with defaults for those that are not given.
Result<Attributes> completeAttributes(const QString& type, const Attributes& given);
/// The number that stands for a word or an element type where it is an operand.
std::optional<std::int64_t> numberOfWord(const QString& word);

} // namespace tomo::mindir
