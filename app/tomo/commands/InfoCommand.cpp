#include "app/tomo/Command.h"
#include "core/reports/InfoReports.h"

namespace tomo {
namespace {

Result<Outcome> runInfo(Invocation& invocation)
{
    return invocation.list(infoListing);
}

} // namespace

Command infoCommand()
{
    return {.name = "info", .help = Text::tr("Summarize a model"), .run = runInfo};
}

} // namespace tomo
