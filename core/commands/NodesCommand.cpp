#include "core/commands/Command.h"
#include "core/reports/NodeReports.h"

namespace tomo {
namespace {

Result<Outcome> runNodes(Invocation& invocation)
{
    const QRegularExpression pattern(invocation.value("--match").value_or(""));
    if (!pattern.isValid())
        return failure(Text::tr("The regular expression is not valid: %1.").arg(pattern.errorString()));
    return invocation.list([&](const ModelPtr& model, GraphId graph) {
        return nodesListing(model, {graph, pattern, invocation.has("--totals"), invocation.assumptions()},
                            invocation.progress());
    });
}

} // namespace

Command nodesCommand()
{
    return {.name = "nodes",
            .help = Text::tr("List nodes with their attributes and costs"),
            .options = {{"--match", {"REGEX"}, Text::tr("Only nodes whose name or type matches")},
                        {"--totals", {}, Text::tr("Only the table of totals by type")}},
            .run = runNodes};
}

} // namespace tomo
