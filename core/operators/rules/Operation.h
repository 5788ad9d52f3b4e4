#pragma once

#include "core/operators/rules/Binding.h"
#include "core/operators/rules/Site.h"

namespace tomo::ops {

/// Why a runtime would refuse an operator.
struct Violation {
    const char* code; ///< As docs/problems.md lists it.
    QString reason; ///< A translated sentence.
};

/// One node as its kind's rule sees it: operands by role, and attributes by their normalized names.
/// A rule that returns early leaves the shapes unknown.
class Operation {
public:
    using Name = std::string_view;

    /// An operand that is left out is null. `results` has an entry for each result of the node.
    Operation(const Binding& binding, Site& site, std::span<const Fact* const> operands, std::vector<Fact>& results);

    /// Gives the results their element types, and runs the rule.
    void infer();
    const Kind& kind() const { return *m_binding.kind; }
    const Binding& binding() const { return m_binding; }
    Site& site() { return m_site; }
    const std::optional<Violation>& violation() const { return m_violation; }

    // Operands.
    std::span<const Fact* const> operands() const { return m_operands; }
    bool has(Name role) const { return positionOf(role).has_value(); }
    std::optional<std::size_t> positionOf(Name role) const;
    /// Nothing is known about one that is left out.
    const Fact& in(Name role) const;
    /// Null if the rank is unknown, or outside the limits, which is a violation.
    const Dims* shape(Name role, std::size_t lowestRank = 0, std::size_t highestRank = maxRank);
    /// With its values, also if it is a small weight.
    Fact valued(Name role);
    Fact valuedAt(std::size_t position);
    /// Every operand with this role, or the members of the one tuple that has it.
    std::vector<Fact> all(Name role);

    // Attributes, each of which may also be an operand.
    bool isGiven(Name name);
    /// Nothing if it is not given, or of unknown length.
    std::optional<Dims> list(Name name);
    /// These fall back on their default only if it is not given. If its value is unknown, so are all shapes.
    Shape integers(Name name, Shape fallback = {});
    std::int64_t integer(Name name, std::int64_t fallback);
    bool flag(Name name, bool fallback = false) { return integer(name, fallback ? 1 : 0) != 0; }
    /// Unknown if its value is.
    Dim number(Name name, Dim fallback = {});
    /// In lower case; empty if it is not given.
    QString word(Name name);
    Value attribute(Name name);
    /// Counted from the front. One that is out of range is a violation.
    std::optional<std::size_t> axis(Name name, std::int64_t fallback, std::size_t rank);
    /// For each of `rank` axes, whether the list names it.
    std::optional<std::vector<bool>> axes(Name name, std::size_t rank);
    /// The axis order of an operand or a result: as the file states it, or else as this attribute does.
    QString layout(Name role, Name attribute);
    /// The graph that this attribute names, or else the node's graph at this position.
    GraphId graph(Name name, std::size_t position);

    // Results.
    std::size_t resultCount() const { return m_results.size(); }
    /// False if the node has another number of results. One that packs them into a tuple gets as many as it needs.
    bool expectResults(Dim count);
    /// One that the node lacks may be written too.
    Fact& out(std::size_t position = 0);
    void yield(Dims shape, std::size_t position = 0) { out(position).shape = std::move(shape); }
    /// Takes the values of a result from an operand. `source` turns an index of the result into one of the operand.
    void carry(Name role, const std::function<void(Shape& index)>& source, std::size_t position = 0);
    /// The MACs of an operator whose rule finds them on its way.
    std::optional<Dim> macs;

    // Constraints. The first violation counts, and makes the results unknown.
    /// The one that says more. Two different numbers are a violation.
    Dim agree(Dim first, Dim second, Name firstRole, Name secondRole);
    void sameElement(Name firstRole, Name secondRole);
    void mismatch(Name firstRole, Name secondRole);
    void mismatch(Name firstRole, const Fact& first, Name secondRole, const Fact& second);
    void impossible(Name name);
    void unsupported(Name role);
    void refuse(const char* code, const QString& reason);

private:
    void setElements();
    ElementType elementOf(const Role* role);
    std::optional<Dims> valuesAt(std::size_t position);
    QString describe(Name name);
    std::optional<std::size_t> axisAt(Name name, std::int64_t axis, std::size_t rank);

    const Binding& m_binding;
    Site& m_site;
    std::span<const Fact* const> m_operands;
    std::vector<Fact>& m_results;
    Fact m_spare;
    std::optional<Violation> m_violation;
    bool m_isUndecided = false; ///< A value that the rule went by was not known.
};

/// The index after `index` in row-major order; false after the last.
bool advance(Shape& index, const Shape& shape);

} // namespace tomo::ops
