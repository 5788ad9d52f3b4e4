#pragma once

#include "core/bytes/Progress.h"
#include "core/tensor/TensorValues.h"

namespace tomo {

/// Streams all weights to .npz or .safetensors, by the ending of `path`. Returns what the user should know: a weight
/// that cannot take the form is written as stored, one that cannot be decoded as bytes, and a missing one not at all.
Result<QStringList> exportWeights(const Model& model, const TensorForm& form, const QString& path, Progress& progress);

/// Writes these weights to an .npz as they are stored, and under their exact names.
Result<void> exportArrays(const Model& model, const std::vector<WeightId>& weights, const QString& path,
                          const Model& from, Progress& progress);

/// `name` as the name of a file on any system: letters, digits and ".-_" only.
QString safeFileName(const QString& name);
/// Safe names that differ even where case is ignored. A name that is safe already stays as it is.
QStringList entryNames(const QStringList& names);

} // namespace tomo
