#pragma once

#include "core/formats/Recordings.h"
#include "core/tensor/TensorValues.h"

#include <map>

namespace tomo {

/// The values of a model's tensors in one run.
struct Values {
    ModelPtr model;
    /// Its weights are the values, with the layouts and scales of their tensors. Their bytes are mapped.
    ModelPtr arrays;
    QString title; ///< A dump's name, or a runtime's.
    std::vector<WeightId> ofTensor; ///< By TensorId.
    std::vector<TensorId> ofArray; ///< By WeightId of `arrays`; None for what matches no tensor.
    std::map<TensorId, TensorValues> inputs; ///< The real values that a run was given, before they were quantized.
    QStringList notes;

    bool has(TensorId tensor) const { return tensor != TensorId::None && ofTensor[indexOf(tensor)] != WeightId::None; }
    /// Unblocked and dequantized.
    Result<TensorValues> real(TensorId tensor) const;
    std::size_t unmatchedCount() const;
};

using ValuesPtr = std::shared_ptr<const Values>;

/// `tensors` gives the tensor of each array.
Values valuesOf(const ModelPtr& model, const Model& arrays, std::vector<TensorId> tensors, const QString& title);
/// Finds the tensors by the keys of the arrays. Fails if `arrays` is an ordinary model, or nothing matches.
Result<Values> matchValues(const ModelPtr& model, const ModelPtr& arrays);

/// The ways to see `values` in `shape`: as they are, or with the channels moved between the second axis and the last.
std::vector<TensorValues> alignedTo(const TensorValues& values, const Shape& shape);

} // namespace tomo
