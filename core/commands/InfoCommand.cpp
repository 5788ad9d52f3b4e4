#include "core/commands/Command.h"
#include "core/reports/InfoReports.h"

namespace tomo {
namespace {

/// A file that does not open is a row too, so that one bad file does not hide the others.
Result<Outcome> listInventory(Invocation& invocation)
{
    std::vector<ModelSummary> summaries;
    bool areAllRead = true;
    for (const QString& path : invocation.models()) {
        const auto model = invocation.open(path);
        areAllRead &= model.has_value();
        if (model && (*model)->isDamaged())
            invocation.noteDamage();
        summaries.push_back(model ? summarize(**model, GraphId::None, invocation.assumptions(), invocation.progress())
                                  : ModelSummary{.verdict = model.error().message,
                                                 .costs = {.all = {.parameters = {0, 1}, .macs = {0, 1}}}});
        summaries.back().path = path;
    }
    invocation.print(inventoryListing(std::move(summaries)));
    return areAllRead ? Result<Outcome>(Outcome::Done) : failure(Text::tr("Not every file could be read."));
}

Result<Outcome> runInfo(Invocation& invocation)
{
    if (invocation.models().size() > 1)
        return listInventory(invocation);
    return invocation.list([&](const ModelPtr& model, GraphId graph) {
        return infoListing(model, graph, summarize(*model, graph, invocation.assumptions(), invocation.progress()));
    });
}

} // namespace

Command infoCommand()
{
    return {.name = "info", .help = Text::tr("Summarize a model, or list several"), .maxModels = -1, .run = runInfo};
}

} // namespace tomo
