#include "core/advice/Replanning.h"

#include "core/analysis/plan/Repacking.h"
#include "core/edit/Revision.h"
#include "core/text/Readable.h"

#include <QDir>

namespace tomo {

Result<Replanning> tryReplanning(const ModelPtr& model, const PlanAnalysis& present, const edits::Replan& edit,
                                 Progress& progress)
{
    const Plan& plan = *present.plan;
    const QString refusal = judgeEdit(*model, edit).refusal;
    if (refusal.isEmpty()) {
        return Revision(model, QDir::tempPath())
            .after(edit, progress)
            .and_then([&](const Revision& next) -> Result<Replanning> {
                const PlanAnalysis after = analysePlan(planOf(*next.model(), {}, progress), progress);
                if (progress.isCancelled())
                    return cancelled();
                const bool hasArena = !after.arenas.empty();
                return Replanning{hasArena ? after.plan->arenas[0].size : 0, hasArena ? after.arenas[0].peakLive : 0,
                                  true, next.warnings()};
            });
    }
    if (plan.arenas.empty() || !plan.arenas[0].sizeIsStored)
        return failure(refusal);
    QStringList notes{Text::tr("This is only an estimate, and nothing is written: the addresses are compiled into the "
                               "tasks, and only a device could confirm new ones.")};
    if (std::ranges::any_of(plan.steps, [](const PlanStep& step) { return step.stream > 0; }))
        notes.append(Text::tr("It holds only if the streams do not run at the same time."));
    return Replanning{repackedSize(present, 0, progress), present.arenas[0].peakLive, false, notes};
}

ArenaSaving arenaSaving(const ModelPtr& model, const PlanAnalysis& present, Progress& progress)
{
    const Plan& plan = *present.plan;
    if (plan.estimated || plan.arenas.empty() || present.waste(0) == 0)
        return {};
    const auto trial = tryReplanning(model, present, {}, progress);
    if (!trial || trial->arena >= plan.arenas[0].size)
        return {};
    const std::uint64_t bytes = plan.arenas[0].size - trial->arena;
    const QString sentence = Text::tr("With other addresses the arena would take %1 and not %2, which saves %3.")
                                 .arg(sizeText(trial->arena), sizeText(plan.arenas[0].size), sizeText(bytes));
    return {bytes,
            sentence + ' '
                + (trial->canBeWritten ? Text::tr("Re-plan, or \"tomo edit --replan\", writes them.")
                                       : trial->notes.join(' '))};
}

} // namespace tomo
