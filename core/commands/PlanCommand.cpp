#include "core/commands/Command.h"
#include "core/reports/PlanReports.h"

namespace tomo {
namespace {

Result<Outcome> runPlan(Invocation& invocation)
{
    return invocation.list([&](const ModelPtr& model, GraphId graph) {
        const auto analysis = std::make_shared<const PlanAnalysis>(
            analysePlan(planOf(*model, invocation.assumptions(), invocation.progress()), invocation.progress()));
        if (!analysis->isComplete)
            invocation.tell(incompleteText());
        if (analysis->plan->estimated && invocation.has("--csv"))
            invocation.tell(analysis->plan->notes.join(' '));
        return planListing(model, analysis, arenaSaving(model, *analysis, invocation.progress()), graph);
    });
}

} // namespace

Command planCommand()
{
    return {.name = "plan", .help = Text::tr("Show the order of execution, and the memory it needs"), .run = runPlan};
}

} // namespace tomo
