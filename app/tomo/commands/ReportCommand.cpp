#include "app/tomo/Command.h"
#include "ui/share/ReportPage.h"

namespace tomo {
namespace {

Result<Outcome> runReport(Invocation& invocation)
{
    return invocation.open()
        .and_then([&](const ModelPtr& model) {
            return writeReportPage(invocation.value("--output").value_or(QString()), {model, invocation.assumptions()},
                                   invocation.progress());
        })
        .map([] { return Outcome::Done; });
}

} // namespace

Command reportCommand()
{
    return {.name = "report",
            .help = Text::tr("Write one HTML page about a model, to share"),
            .writesFile = true,
            .paints = true,
            .run = runReport};
}

} // namespace tomo
