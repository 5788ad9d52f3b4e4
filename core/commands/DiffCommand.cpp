#include "core/commands/Command.h"
#include "core/reports/DiffReports.h"

namespace tomo {
namespace {

Result<Outcome> runDiff(Invocation& invocation)
{
    ModelPtr models[2];
    for (const int side : {0, 1}) {
        const QString& path = invocation.models()[side];
        const auto model = invocation.open(path);
        if (!model)
            return failure(model.error());
        models[side] = *model;
        if (models[side]->isDamaged()) {
            invocation.tell(Text::tr("%1 is damaged, and is compared as far as it can be read.").arg(path));
            invocation.noteDamage();
        }
    }
    const auto graph = invocation.graph(*models[models[0]->graphs.size() < models[1]->graphs.size() ? 1 : 0]);
    if (!graph)
        return failure(graph.error());
    return compareModels(models[0], models[1], invocation.progress()).map([&](Diff found) {
        const auto diff = std::make_shared<const Diff>(std::move(found));
        invocation.print(diffListing(diff, *graph, invocation.has("--all")));
        return diff->differences.empty() ? Outcome::Done : Outcome::Findings;
    });
}

} // namespace

Command diffCommand()
{
    return {.name = "diff",
            .help = Text::tr("List what differs between two models"),
            .minModels = 2,
            .maxModels = 2,
            .options = {{"--all",
                         {},
                         Text::tr("Also list side effects, and the differences of models that have little in common")}},
            .run = runDiff};
}

} // namespace tomo
