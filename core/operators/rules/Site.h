#pragma once

#include "core/model/Value.h"
#include "core/operators/rules/Fact.h"

namespace tomo::ops {

/// What a rule may ask about the place of its node in a model.
class Site {
public:
    /// Whether a graph that an operator holds is run when the operator is.
    enum class Reach : std::uint8_t {
        Always,
        Perhaps,
        Never,
        Again, ///< A further round of a loop, which adds no cost.
    };
    struct Run {
        std::vector<Fact> results;
        bool fails = false; ///< One of its operators refuses its operands.
        double knownMacs = 0;
        bool hasUnknownMacs = false;
        std::pair<std::size_t, std::size_t> record; ///< For discount().
    };

    virtual ~Site() = default;

    /// Whether all results are parts of one tuple.
    virtual bool packsResults() const = 0;
    /// As stored.
    virtual const Attributes& attributes() = 0;
    /// The values of an operand that is a weight of at most `maxCount` elements.
    virtual std::optional<Dims> constant(std::size_t input, std::size_t maxCount) = 0;
    /// A number, a list or a tensor that an attribute holds.
    virtual Fact literal(const Value& value) = 0;
    /// The element type that an attribute names.
    virtual ElementType element(const Value& value) = 0;
    /// The axis order that the file states for an operand or a result, if the format goes by that.
    virtual QString layout(bool ofInput, std::size_t position) = 0;

    virtual std::vector<GraphId> graphs() = 0;
    /// With `passesAttributes`, the graph's nodes may refer to the attributes of this one.
    virtual Run run(GraphId graph, const std::vector<Fact>& arguments, Reach reach, bool passesAttributes = false) = 0;
    /// Leaves a run out of the totals, because a larger one excludes it.
    virtual void discount(const Run& run) = 0;
    /// A number that stands for the variable with this name.
    virtual std::size_t variableNamed(const QString& name) = 0;
    /// What was last assigned to it; null if there is no such variable.
    virtual Fact* variable(std::size_t number) = 0;
};

} // namespace tomo::ops
