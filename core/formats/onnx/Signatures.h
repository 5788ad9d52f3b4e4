#pragma once

#include "core/formats/onnx/Schema.h"
#include "core/model/Value.h"

#include <map>

namespace tomo::onnx {

/// The operands and attributes that a standard operator takes. Runtimes refuse any other, and one of another type.
struct Signature {
    struct Operand {
        std::size_t leader = 0; ///< The first operand that must have the same element type.
        std::uint64_t dataTypes = 0; ///< A bit for each that it may have.
        bool isOptional = false;
        bool repeats = false;
    };
    struct Entry {
        AttributeProto::AttributeType type = AttributeProto::UNDEFINED; ///< Undefined for graphs and types.
        bool isRequired = false;
    };

    std::vector<Operand> operands;
    std::map<QString, Entry> attributes;
    bool isWithdrawn = false;
};

/// Null for a type that this operator set does not have. A set that is newer than our table gets the newest.
const Signature* signatureOf(const QString& type, std::int64_t operatorSet);
/// The standard operator that `typed` spells in any case; empty if there is none.
QString standardType(const QString& typed, std::int64_t operatorSet);
bool isKnownOperatorSet(std::int64_t operatorSet);

/// Holds an attribute, or its removal, to the definition of a standard operator, and gives the type that this demands.
/// That is undefined where nothing is known.
Result<AttributeProto::AttributeType> demandedType(const QString& type, std::int64_t operatorSet, const QString& name,
                                                   const std::optional<Value>& value);
/// Why the operator does not take operands of these types; empty if it does. Nothing stands for one that is left out.
QString whyNotTaken(const Signature& signature, const std::vector<std::optional<ElementType>>& operands);

} // namespace tomo::onnx
