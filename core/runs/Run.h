#pragma once

#include "core/formats/Runtimes.h"
#include "core/runs/Inputs.h"
#include "core/runs/Values.h"

namespace tomo {

struct RunRequest {
    InputRequest inputs;
    bool keepsEveryResult = true; ///< Otherwise only the outputs.
    QString runtime; ///< The id of the only one to try.
};

struct Run {
    Values values; ///< With those of the inputs.
    std::vector<TensorId> results; ///< What was asked for and computed, in the order of the graph.
    bool usedNoise = false;
};

/// Those that can run the model, the preferred one first. Fails if there is none.
Result<std::vector<Runtime>> runtimesFor(const ModelPtr& model);
/// Computes the main graph once, in the first runtime that is installed and takes the model. The values of a secret
/// model stay in memory; all others are mapped from a temporary file.
Result<Run> runModel(const ModelPtr& model, const RunRequest& request, Progress& progress);

} // namespace tomo
