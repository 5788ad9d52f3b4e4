#pragma once

#include "core/tensor/Encode.h"

namespace tomo {

Result<WeightChange> weightFromFile(const Model& model, WeightId weight, const QString& npyPath,
                                    const ArrayMeaning& meaning, Progress& progress);
/// `position` is an index for each axis of the weight in `form`, or one flat index.
Result<WeightChange> weightWithValue(const Model& model, WeightId weight, const TensorForm& form,
                                     const QString& position, const QString& value);

} // namespace tomo
