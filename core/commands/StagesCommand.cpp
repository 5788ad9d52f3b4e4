#include "core/analysis/diff/Diff.h"
#include "core/commands/Command.h"
#include "core/formats/Formats.h"
#include "core/formats/Recordings.h"
#include "core/reports/ReportBuilder.h"

namespace tomo {
namespace {

struct StageStep {
    CompilerStage stage;
    std::optional<std::size_t> nodes;
    std::array<std::optional<std::size_t>, 4> changes; ///< By Difference::Change, since the stage before.
};

Result<Outcome> runStages(Invocation& invocation)
{
    std::vector<StageStep> steps;
    ModelPtr before;
    for (const CompilerStage& stage : compilerStagesAt(invocation.models()[0])) {
        StageStep& step = steps.emplace_back(StageStep{stage});
        const auto model = openModel(stage.path);
        if (!model) {
            invocation.tell(model.error().text());
            invocation.noteDamage();
            continue;
        }
        step.nodes = (*model)->nodes.size();
        if (const auto diff = before ? compareModels(before, *model, invocation.progress()) : cancelled()) {
            for (std::size_t change = 0; change < step.changes.size(); ++change)
                step.changes[change] = diff->count(Difference::Kind::Node, static_cast<Difference::Change>(change));
        }
        before = *model;
    }
    if (steps.empty())
        return failure(Error{.message = Text::tr("No graphs of a compiler's stages were found there."),
                             .file = invocation.models()[0]});

    ReportBuilder table(std::move(steps));
    table.words("stage", Heading::tr("Stage"), [](const StageStep& step) { return step.stage.title; });
    table.field("path", [](const StageStep& step) { return step.stage.path; });
    table.column("nodes", Heading::tr("Nodes"), Column::Count, &StageStep::nodes);
    const std::pair<const char*, Heading> changes[] = {{"added", Heading::tr("Added")},
                                                       {"removed", Heading::tr("Removed")},
                                                       {"renamed", Heading::tr("Renamed")},
                                                       {"changed", Heading::tr("Changed")}};
    for (std::size_t change = 0; change < std::size(changes); ++change)
        table.column(changes[change].first, changes[change].second, Column::Count,
                     [change](const StageStep& step) { return step.changes[change]; });
    Listing listing;
    listing.addRows("stages", table.take());
    invocation.print(listing);
    return Outcome::Done;
}

} // namespace

Command stagesCommand()
{
    return {.name = "stages",
            .help = Text::tr("Count what each stage of a compiler did, in a folder of its graphs"),
            .run = runStages};
}

} // namespace tomo
