#pragma once

#include "core/formats/onnx/Patch.h"

#include <QHash>
#include <QSet>

namespace tomo::onnx {

/// What some names mean in each graph. Values refer to each other by name, and a graph sees those of the graphs around
/// it.
class ValueScopes {
public:
    ValueScopes(const Patch& patch, const QSet<QString>& names);

    /// Nothing if no value of this name is in sight, and None for a claimed name.
    std::optional<TensorId> meaningOf(const QString& name, GraphId graph) const;
    bool isDefinedTwice(const QString& name, GraphId graph) const { return m_definitions[name].count(graph) > 1; }
    /// Sibling graphs may share a name, but ONNX forbids one that hides an outer value.
    Result<void> claim(const QString& name, GraphId graph);

private:
    bool sees(GraphId inner, GraphId outer) const;

    std::vector<GraphId> m_outer; ///< By GraphId.
    QHash<QString, std::multimap<GraphId, TensorId>> m_definitions;
};

/// Changes each definition of these values, and each reference to them. `scopes` knows their present names.
void followNewNames(Patch& patch, const ValueScopes& scopes, const std::map<TensorId, QString>& newNames);

} // namespace tomo::onnx
