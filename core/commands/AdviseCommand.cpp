#include "core/commands/Command.h"
#include "core/reports/AdviceReports.h"
#include "core/reports/ModelRows.h"
#include "core/runs/timing/Timing.h"

namespace tomo {
namespace {

Result<Outcome> runAdvise(Invocation& invocation)
{
    return invocation.list([&](const ModelPtr& model, GraphId graph) {
        const auto profile = invocation.value("--profile");
        const Result<TimingPtr> timing = profile ? readTiming(model, *profile, invocation.progress()) : TimingPtr();
        return timing.map([&](const TimingPtr& times) {
            std::vector<Advice> advice = advise(model, invocation.assumptions(), times.get(), invocation.progress());
            std::erase_if(advice, [&](const Advice& each) { return !belongsTo(*model, each.item, graph); });
            return adviceListing(model, std::move(advice), invocation.has("--all"));
        });
    });
}

} // namespace

Command adviseCommand()
{
    return {.name = "advise",
            .help = Text::tr("List what is worth changing, the largest first"),
            .options = {{"--profile", {"PATH"}, Text::tr("A profile that gives the time of operators")},
                        {"--all", {}, Text::tr("Also list the smallest")}},
            .run = runAdvise};
}

} // namespace tomo
