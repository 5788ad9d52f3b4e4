#include "core/commands/Command.h"
#include "core/commands/RunFlags.h"
#include "core/reports/page/ReportPage.h"

namespace tomo {
namespace {

Result<void> writeReport(Invocation& invocation, const ModelPtr& model)
{
    const auto profile = invocation.value("--profile");
    const auto timing = profile ? readTiming(model, *profile, invocation.progress()) : Result<TimingPtr>();
    if (!timing)
        return failure(timing.error());
    return (invocation.has("--reference") ? accuracyOf(invocation, model) : Result<AccuracyPtr>())
        .and_then([&](const AccuracyPtr& accuracy) {
            return writeReportPage(invocation.value("--output").value_or(QString()),
                                   {model, invocation.exportSource(), invocation.assumptions(), accuracy, *timing},
                                   invocation.progress());
        });
}

Result<Outcome> runReport(Invocation& invocation)
{
    return invocation.open().and_then(std::bind_front(writeReport, std::ref(invocation))).map([] {
        return Outcome::Done;
    });
}

} // namespace

Command reportCommand()
{
    std::vector<Option> options = accuracyOptions();
    options.push_back({"--profile", {"PATH"}, Text::tr("A profile to include")});
    return {.name = "report",
            .help = Text::tr("Write one HTML page about a model, to share"),
            .writesFile = true,
            .paints = true,
            .options = options,
            .run = runReport};
}

} // namespace tomo
