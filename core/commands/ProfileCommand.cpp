#include "core/commands/Command.h"
#include "core/reports/runs/TimingReports.h"

namespace tomo {
namespace {

Result<Outcome> runProfile(Invocation& invocation)
{
    if (!invocation.has("--from"))
        return failure(Text::tr("Name the profile with --from."));
    return invocation.list([&](const ModelPtr& model, GraphId graph) -> Result<Listing> {
        std::vector<TimingPtr> timings;
        for (const char* flag : {"--from", "--against"}) {
            const auto path = invocation.value(flag);
            const auto timing = path ? readTiming(model, *path, invocation.progress()) : TimingPtr();
            if (!timing)
                return failure(timing.error());
            if (timings.emplace_back(*timing))
                invocation.tell((*timing)->profile->notes);
        }
        return timingListing(timings[0], timings[1], graph);
    });
}

} // namespace

Command profileCommand()
{
    return {.name = "profile",
            .help = Text::tr("Show where a profiler found the time to go"),
            .options = {{"--from", {"PATH"}, Text::tr("A profiler's file or folder")},
                        {"--against", {"PATH"}, Text::tr("A second profile, to set beside the first")}},
            .run = runProfile};
}

} // namespace tomo
