#include "core/analysis/Search.h"
#include "core/commands/Command.h"
#include "core/reports/SearchReports.h"

namespace tomo {
namespace {

Result<Outcome> runSearch(Invocation& invocation)
{
    const auto query = invocation.value("--query");
    if (!query)
        return failure(Text::tr("Say what to look for with --query."));
    return invocation.list([&](const ModelPtr& model, GraphId graph) {
        return search(*model, *query, invocation.progress(), invocation.assumptions()).map([&](const auto& hits) {
            if (!hits.suggestion.isEmpty())
                invocation.tell(hits.suggestion);
            return hitsListing(model, hits.items, graph);
        });
    });
}

} // namespace

Command searchCommand()
{
    return {.name = "search",
            .help = Text::tr("Find nodes, inputs and weights"),
            .options = {{"--query", {"QUERY"}, Text::tr("Such as \"type:Conv2D dtype:int8 origin:bn2 macs>1M\"")}},
            .run = runSearch};
}

} // namespace tomo
