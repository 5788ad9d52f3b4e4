#include "core/commands/RunFlags.h"
#include "core/reports/runs/AccuracyReports.h"

namespace tomo {
namespace {

Result<Outcome> runAccuracy(Invocation& invocation)
{
    return invocation.open()
        .and_then([&](const ModelPtr& model) { return accuracyOf(invocation, model); })
        .map([&](const AccuracyPtr& accuracy) {
            invocation.print(accuracyListing(accuracy, invocation.has("--all-metrics"), invocation.progress()));
            return accuracy->firstBad ? Outcome::Findings : Outcome::Done;
        });
}

} // namespace

Command accuracyCommand()
{
    std::vector<Option> options = accuracyOptions();
    options.push_back({"--all-metrics", {}, Text::tr("Also give the relative errors and the KL divergence")});
    return {.name = "accuracy",
            .help = Text::tr("Find the first node whose values are wrong"),
            .options = options,
            .run = runAccuracy};
}

} // namespace tomo
