#pragma once

#include "core/operators/Inference.h"
#include "core/operators/Vocabulary.h"

#include <QHash>

namespace tomo::ops {

/// What the file and the assumptions say about tensors, before any operator is looked at.
class StoredFacts {
public:
    StoredFacts(const Model& model, const InferenceOptions& options, FactPool& pool);

    /// As stored, with the assumed sizes of named dimensions.
    FactPool::Id of(TensorId tensor);
    FactPool::Id of(const TensorType& type) { return plainOf(type).fact; }
    /// The inputs of the model, as assumed.
    const std::map<TensorId, FactPool::Id>& inputs() const { return m_inputs; }
    const QStringList& assumed() const { return m_assumed; }
    const QStringList& open() const { return m_open; }
    /// The values of a weight, unless it is only the default of an input.
    std::optional<Dims> values(TensorId tensor, std::size_t maxCount) const;

private:
    /// What a type says by itself.
    struct Plain {
        FactPool::Id fact = 0;
        bool isOpen = false; ///< It has a rank, but lacks a size.
    };

    Plain plainOf(const TensorType& type);
    Fact inputFact(const ModelInput& input);
    Dim dimensionNamed(const QString& name);

    const Model& m_model;
    const InferenceOptions& m_options;
    const Vocabulary& m_vocabulary;
    FactPool& m_pool;
    std::map<QString, std::int64_t> m_sizes;
    std::map<TensorId, FactPool::Id> m_inputs;
    QHash<const TensorType*, Plain> m_byType;
    QStringList m_assumed;
    QStringList m_open;
};

} // namespace tomo::ops
