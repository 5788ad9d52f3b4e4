#pragma once

#include "core/model/Model.h"
#include "core/operators/rules/Operation.h"

#include <unordered_map>

namespace tomo::ops {

/// How one format writes the kinds of the catalogue, and what its runtime demands beyond their constraints.
/// A type that no row lists is the kind of the same name. Case and underscores do not matter.
class Vocabulary {
public:
    struct Traits {
        /// A compiler has fixed the types and may have fused other work into any node. So the stored types and axis
        /// orders count, and no constraint is tested.
        bool isCompiled = false;
        bool packsResults = false; ///< A node has one result, which is a tuple where the kind has several.
        Severity staleShape = Severity::Warning; ///< An error only if the runtime does not infer shapes again.
        Severity violation = Severity::Error;
    };
    struct Finding {
        Violation violation;
        Severity severity = Severity::Error;
    };

    /// A later row replaces an earlier one for the same type. The rows' texts must outlive this.
    Vocabulary(std::initializer_list<std::span<const Spelling>> tables, Traits traits);
    virtual ~Vocabulary() = default;
    Q_DISABLE_COPY_MOVE(Vocabulary)

    /// Of the model's format; for a model without one, the kinds under their own names.
    static const Vocabulary& of(const Model& model);

    const Traits& traits() const { return m_traits; }
    /// Null for a type that is not known. One that differs from a known type by a version or a prefix is a guess.
    virtual const Binding* find(QStringView type) const;
    virtual const Binding* bindingOf(const Model& model, NodeId node) const { return find(model[node].type()); }

    /// The types to offer for a new node, which may be more than the format can add.
    virtual QStringList operatorTypes() const;

    /// `caller` is the node whose graph is being run, for attributes that refer to its own.
    virtual Attributes attributes(const Model& model, NodeId node, const Attributes* caller) const;
    virtual Fact literal(const Value& value) const;
    virtual ElementType element(const Value& value) const;
    /// One for each dimension of the stored shape, and empty where it has none; or no names at all.
    virtual QStringList dimensionNames(const Model&, TensorId) const { return {}; }
    /// The sizes that the file stores for an input beside its open dimensions.
    virtual std::optional<Shape> usualShape(const Model&, TensorId) const { return std::nullopt; }
    /// Of the nodes of a graph that have gears, only those of one gear run.
    virtual QString gearOf(const Model&, NodeId) const { return {}; }

    /// Tests what the format's runtime demands of an operation that meets its kind's constraints.
    virtual std::optional<Finding> check(const Model&, NodeId, Operation&) const { return std::nullopt; }
    /// Of a violation of its kind's constraints. A warning if the runtime does not test for it.
    virtual Severity severityOf(Operation&) const { return m_traits.violation; }
    /// Of a result that is stored with another element type than its kind gives it; nothing if that is a choice.
    virtual std::optional<Severity> judgeElement(const Kind&, ElementType /*inferred*/, ElementType /*stored*/) const
    {
        return m_traits.violation;
    }
    /// Whether the operators that read such a result then get the stored type.
    virtual bool keepsStoredElement(const Kind&) const { return m_traits.isCompiled; }
    /// The scale and zero point that the runtime demands of the first result, given its element type and the
    /// quantization of its input, which may be null.
    virtual std::optional<Quantization> requiredQuantization(const Kind&, ElementType, const Quantization*) const
    {
        return std::nullopt;
    }

protected:
    /// Without guessing.
    const Binding* findExactly(QStringView type) const;

private:
    struct Entry {
        Binding exact;
        Binding guess;
        std::string_view type;
    };
    void add(std::string_view type, const Kind& kind, const Spelling& spelling);

    Traits m_traits;
    std::uint64_t m_serial = 0; ///< Unlike its address, no later vocabulary has it.
    std::unordered_map<std::string, Entry> m_entries;
};

/// Whether it takes one tensor, needs no sizes, and gives one of the same type and shape.
bool keepsType(const Binding& binding);

} // namespace tomo::ops
