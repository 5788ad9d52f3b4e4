#include "core/commands/Command.h"
#include "core/reports/WeightReports.h"

namespace tomo {
namespace {

Result<Outcome> runWeights(Invocation& invocation)
{
    return invocation.list([&](const ModelPtr& model, GraphId graph) {
        return weightsListing(model, {graph, invocation.has("--stats"), invocation.has("--sha256")},
                              invocation.progress());
    });
}

} // namespace

Command weightsCommand()
{
    return {.name = "weights",
            .help = Text::tr("List weights"),
            .options = {{"--sha256", {}, Text::tr("Add a hash of the stored bytes")},
                        {"--stats", {}, Text::tr("Add statistics of the stored values")}},
            .run = runWeights};
}

} // namespace tomo
