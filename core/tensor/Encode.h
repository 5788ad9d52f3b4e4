#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Edit.h"
#include "core/tensor/Npy.h"
#include "core/tensor/TensorValues.h"

namespace tomo {

/// What the values in an array are. Whatever is left open follows from the array's shape and type.
struct ArrayMeaning {
    /// Open: stored if the array has the stored shape, and otherwise logical.
    std::optional<bool> logical;
    /// Real values may have any type, and are quantized or rounded. Stored ones must have the stored type.
    /// Open: real if the array is float32 and the weight is quantized or a narrower float, and otherwise stored.
    std::optional<bool> real;
};

struct WeightChange {
    edits::SetWeight edit;
    QStringList notes; ///< For the user: how the array was taken, and how many values were rounded or clipped.
    std::int64_t beyondScales = 0; ///< How many values the weight's scales could not reach.
};

/// New stored bytes from an array such as readNpyFile() gives. Padding, spare bytes and scales stay as they are.
Result<WeightChange> encodeArray(const Model& model, WeightId weight, const StoredTensor& array,
                                 const ArrayMeaning& meaning, Progress& progress);
/// Sets element `index` of the weight in `form` to a number that the user typed.
Result<WeightChange> encodeValue(const Model& model, WeightId weight, const TensorForm& form, std::int64_t index,
                                 const QString& text);

} // namespace tomo
