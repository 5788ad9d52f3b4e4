#pragma once

#include "core/tensor/Encode.h"

namespace tomo {

struct WeightEdit {
    Edit edit;
    QStringList notes;
};

/// A copy, for the file may change while the edit waits in the history.
Constant constantFromArray(const StoredTensor& array);
/// Where the weight's scales cannot reach the values, it gets new ones, or the edit fails.
Result<WeightEdit> weightFromArray(const Model& model, WeightId weight, const StoredTensor& array,
                                   const ArrayMeaning& meaning, Progress& progress);
/// `position` is an index for each axis of the weight in `form`, or one flat index.
Result<WeightEdit> weightWithValue(const Model& model, WeightId weight, const TensorForm& form, const QString& position,
                                   const QString& value);

} // namespace tomo
