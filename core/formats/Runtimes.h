#pragma once

#include "core/bytes/Splice.h"
#include "core/model/Model.h"

namespace tomo {

/// A vendor's runtime, as the runner script knows it.
struct Runtime {
    QString id;
    QString title;
    QStringList packages; ///< As pip takes them.
    QStringList formatIds; ///< What it runs as it is.
    QStringList convertedIds; ///< What it runs once that is converted to the first of `formatIds`.
    bool returnsOnlyOutputs = false;
};

/// Of those that run one format, the preferred one comes first.
const std::vector<Runtime>& runtimes();
/// Python source. Its first lines describe what it reads and writes.
QString runnerScript();

/// The model inside an encrypted file or a package of one model; otherwise `model` itself.
ModelPtr unwrapped(const ModelPtr& model);
/// The main file of an unwrapped model, such that its runtime hands out `results`.
Pieces mainFileToRun(const Model& model, std::span<const TensorId> results);

} // namespace tomo
