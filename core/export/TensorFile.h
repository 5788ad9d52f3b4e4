#pragma once

#include "core/bytes/Progress.h"
#include "core/export/WriteFile.h"
#include "core/tensor/TensorValues.h"

#include <QIODevice>

namespace tomo {

/// Writes one weight as .npy, .csv or .bin, by the ending of `path`. Returns what the user should know about it.
/// Data that cannot be decoded can still be written as .bin.
Result<QStringList> exportTensor(const Model& model, WeightId weight, const TensorForm& form, const QString& path,
                                 Progress& progress);

/// Told of each part that has been written; returns false to stop.
using Advance = std::function<bool(std::int64_t elements)>;

/// Streams all elements as `type`, which is their own or its NumPy type.
Result<void> writeElements(QIODevice& device, const TensorValues& values, ElementType type, const Advance& advance);
/// Fails where the values would come in another layout than was asked for.
Result<TensorValues> valuesToExport(const Model& model, WeightId weight, const TensorForm& form);
Result<void> writeNpy(QIODevice& device, const TensorValues& values, const Advance& advance);

} // namespace tomo
