#pragma once

#include "core/model/TensorType.h"
#include "core/model/Value.h"
#include "core/operators/rules/Kind.h"

#include <functional>
#include <optional>

namespace tomo::ops {

/// A row of a format's table: how the format writes a kind. Only what differs from the kind is given.
struct Spelling {
    std::string_view types; ///< Parted by spaces.
    std::string_view kind;
    /// "NAME=SOURCE|SOURCE" for each attribute that is not stored under its normalized name. The first source that
    /// exists counts: a stored attribute, several joined by commas, a number or a 'text'. "{5:valid,6:same}" may
    /// follow, to turn stored words or numbers into the kind's words.
    std::string_view attributes;
    std::string_view inputs;
    std::string_view outputs;
};

struct Role {
    std::string_view name;
    bool isOptional = false;
    bool isRepeated = false;
    std::vector<std::string_view> elementSources;
};

/// The roles of a node's operands or results.
class Roles {
public:
    explicit Roles(std::string_view list);

    const std::vector<Role>& all() const { return m_roles; }
    /// The first position and the number of the ports that have this role, among `count` ports.
    std::pair<std::size_t, std::size_t> find(std::string_view name, std::size_t count) const;
    /// Null for a port that has no role.
    const Role* at(std::size_t position, std::size_t count) const;

private:
    std::size_t widthOf(const Role& role, std::size_t count) const;

    std::vector<Role> m_roles;
};

/// A kind as one format writes it.
class Binding {
public:
    Binding(const Kind& kind, const Spelling& spelling);

    /// Of a normalized attribute; null if the node has none. `stored` is called only if it is needed.
    Value value(std::string_view name, const std::function<const Attributes&()>& stored) const;
    /// The value that it has in every node of this type, or null.
    Value fixed(std::string_view name) const;
    /// The stored attributes that may hold it.
    QStringList storedNames(std::string_view name) const;
    /// The kind's word, in lower case, for a stored word or number.
    QString word(std::string_view name, const Value& value) const;

    const Kind* kind;
    Roles inputs;
    Roles outputs;
    /// Only the name is like the kind's, as with a version suffix that no row lists. No shape is inferred.
    bool isGuess = false;

private:
    struct Source {
        QStringList attributes;
        Value literal;
    };
    struct Mapping {
        std::string_view name;
        std::vector<Source> sources;
        std::map<QString, QString> words;
    };
    const Mapping* mappingOf(std::string_view name) const;

    std::vector<Mapping> m_mappings;
};

std::vector<std::string_view> wordsOf(std::string_view list, char separator = ' ');
QString textOf(std::string_view word);
/// From "float32", "FLOAT32", "DT_FLOAT" or "Float32".
ElementType elementNamed(const QString& name);

} // namespace tomo::ops
