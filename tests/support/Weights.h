#pragma once

#include "core/model/ModelBuilder.h"

namespace tomo {

template <typename T>
Bytes bytesOfList(const std::vector<T>& values)
{
    return Bytes(QByteArray(reinterpret_cast<const char*>(values.data()), std::ssize(values) * sizeof(T)));
}

WeightSpec weightOf(ElementType element, const Shape& shape, const Bytes& data, const QString& layout = {});
/// Float32 values that count from 1.
WeightSpec countingWeight(const Shape& shape, const QString& layout = {});
/// Gives the weight a tensor, and makes its bytes a file of the model.
WeightId addWeight(ModelBuilder& model, WeightSpec weight, const std::optional<Quantization>& quantization = {});
/// Its one weight is `onlyWeight`.
ModelBuilder modelOfWeight(WeightSpec weight, const std::optional<Quantization>& quantization = {});
inline constexpr WeightId onlyWeight{0};

struct TensorForm;
/// All values, or none if the weight does not have that form.
std::vector<double> allValues(const Model& model, const TensorForm& form, WeightId weight = onlyWeight);

/// Runs a script in `folder`, with NumPy as `np`. Returns all that it printed, and a failed assertion too.
QString runNumpy(const QString& folder, const QString& script);

} // namespace tomo
