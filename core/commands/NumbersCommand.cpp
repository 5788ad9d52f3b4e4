#include "core/commands/Command.h"
#include "core/reports/SearchReports.h"

namespace tomo {
namespace {

Result<Outcome> runNumbers(Invocation& invocation)
{
    const auto path = invocation.value("--from");
    if (!path)
        return failure(Text::tr("Name the CSV file with --from."));
    return invocation.list([&](const ModelPtr& model, GraphId graph) {
        return readUserNumbers(*path, *model).map([&](UserNumbers numbers) {
            invocation.tell(numbers.notes);
            for (const UserNumbers::Unmatched& row : numbers.unmatched)
                invocation.tell(row.text());
            return numbersListing(model, std::make_shared<const UserNumbers>(std::move(numbers)), graph);
        });
    });
}

} // namespace

Command numbersCommand()
{
    return {.name = "numbers",
            .help = Text::tr("Match a CSV of your own figures to the nodes"),
            .options = {{"--from", {"FILE.csv"}, Text::tr("Node or origin names, and columns of numbers")}},
            .run = runNumbers};
}

} // namespace tomo
