#pragma once

#include "core/model/Model.h"

#include <map>

namespace tomo {

namespace errors {
inline constexpr QLatin1StringView badAssumption("bad-assumption");
}

/// Sizes that a user takes for granted, without changing the file. They go by names, and so survive edits.
struct Assumptions {
    std::map<QString, Shape> inputs; ///< A negative size stays open.
    std::map<QString, std::int64_t> dimensions;

    /// Takes "INPUT=1,3,224,224" or "batch=4". Fails for a name that the model lacks, or a shape that it cannot have.
    Result<void> add(const Model& model, const QString& text);
    /// Each as add() takes it.
    QStringList texts() const;
    bool isEmpty() const { return inputs.empty() && dimensions.empty(); }
    bool operator==(const Assumptions&) const = default;
};

/// An input of a graph that no operator calls.
struct ModelInput {
    TensorId tensor = TensorId::None;
    QString name;
    /// For each dimension: the name of one that is open, which may be empty. An open batch without one is "batch".
    QStringList dimensionNames;
    std::vector<bool> isBatch; ///< For each dimension: whether it is an open batch.
};

/// The graphs that no operator calls, without an overview.
std::vector<GraphId> entryGraphs(const Model& model);
std::vector<ModelInput> modelInputs(const Model& model);
/// The stored shape with its dimensions' names: numbers, texts, and null for a dimension or a rank that is unknown.
Value declaredShape(const Model& model, TensorId tensor);

} // namespace tomo
