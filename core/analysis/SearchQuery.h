#pragma once

#include "core/bytes/Result.h"

#include <QRegularExpression>
#include <vector>

namespace tomo {

struct SearchTerm {
    // The cheapest to test come first.
    enum class Field : std::uint8_t {
        Type,
        Backend,
        Stream,
        Scale,
        ZeroPoint,
        Name,
        Scope,
        Origin,
        Kernel,
        Layout,
        ElementType,
        Shape,
        Any,
        Macs,
        Parameters,
        Bytes,
        Attribute,
    };

    Field field = Field::Any;
    bool negated = false;
    QString text; ///< Empty if only the expression counts.
    std::optional<QRegularExpression> expression;
    std::vector<std::int64_t> shape; ///< If the text can be read as one; -1 is unknown.
    QString comparison; ///< Of a figure: "<", "<=", "=", ">=" or ">".
    double number = 0;

    bool matches(const QString& candidate) const;
    /// An unknown figure satisfies no comparison.
    bool holdsFor(std::optional<double> figure) const;
};

Result<std::vector<SearchTerm>> parseSearch(const QString& query);

} // namespace tomo
