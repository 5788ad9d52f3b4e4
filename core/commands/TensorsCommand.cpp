#include "core/commands/Command.h"
#include "core/reports/TensorReports.h"

namespace tomo {
namespace {

Result<Outcome> runTensors(Invocation& invocation)
{
    return invocation.list([&](const ModelPtr& model, GraphId graph) {
        const InferenceOptions options{invocation.assumptions(), true, invocation.has("--ignore-stored")};
        return tensorsListing(model, infer(*model, options, invocation.progress()), graph);
    });
}

} // namespace

Command tensorsCommand()
{
    return {
        .name = "tensors",
        .help = Text::tr("List tensors with their types, shapes and quantization"),
        .options = {{"--ignore-stored", {}, Text::tr("Infer every result's shape, also where the file stores one")}},
        .run = runTensors};
}

} // namespace tomo
