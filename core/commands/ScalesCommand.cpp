#include "core/commands/Command.h"
#include "core/reports/runs/ScaleReports.h"

namespace tomo {

Command scalesCommand()
{
    return {.name = "scales",
            .help = Text::tr("List scales and zero points, and their outliers"),
            .run = [](Invocation& invocation) { return invocation.list(scalesListing); }};
}

} // namespace tomo
