#include "app/tomo/Command.h"
#include "core/analysis/diff/DiffReport.h"

namespace tomo {
namespace {

std::vector<Table> diffTables(const Diff& diff, const Invocation& invocation)
{
    Table list{{Text::tr("Change"), Text::tr("Kind"), Text::tr("Name"), Text::tr("Details")}};
    const bool asCsv = invocation.has("--csv");
    const bool listed = asCsv || invocation.has("--all") || !diff.haveLittleInCommon();
    for (std::size_t at = 0; listed && at < diff.differences.size(); ++at) {
        const Difference& difference = diff.differences[at];
        list.rows.push_back(
            {titleOf(difference.change), titleOf(difference.kind), difference.name, textOf(difference)});
    }
    for (std::size_t at = 0; invocation.has("--all") && at < diff.sideEffects.size(); ++at) {
        const Difference& effect = diff.sideEffects[at];
        list.rows.push_back({Text::tr("Side effect"), titleOf(effect.kind), effect.name, textOf(effect)});
    }
    if (asCsv)
        return {list};
    Table summary;
    for (const QString& sentence : summaryOf(diff))
        summary.rows.push_back({sentence});
    if (!listed)
        summary.rows.push_back({Text::tr("--all lists the differences.")});
    Table totals;
    for (const Total& total : diff.totals) {
        if (total.before != total.after)
            totals.rows.push_back({total.title, textOf(total)});
    }
    return {summary, totals, list};
}

Result<Outcome> runDiff(Invocation& invocation)
{
    ModelPtr models[2];
    for (const int side : {0, 1}) {
        const QString& path = invocation.models()[side];
        const auto model = invocation.open(path);
        if (!model)
            return failure(model.error());
        models[side] = *model;
        if (models[side]->isDamaged())
            Invocation::tell(Text::tr("%1 is damaged, and is compared as far as it can be read.").arg(path));
    }
    return compareModels(models[0], models[1], invocation.progress()).map([&](const Diff& diff) {
        invocation.print([&] { return reportOf(diff); }, [&] { return diffTables(diff, invocation); });
        const bool isClean = diff.differences.empty() && !models[0]->isDamaged() && !models[1]->isDamaged();
        return isClean ? Outcome::Done : Outcome::Findings;
    });
}

} // namespace

Command diffCommand()
{
    return {.name = "diff",
            .help = Text::tr("List what differs between two models"),
            .minModels = 2,
            .maxModels = 2,
            .options = {{"--all",
                         {},
                         Text::tr("Also list side effects, and the differences of models that have little in common")}},
            .run = runDiff};
}

} // namespace tomo
