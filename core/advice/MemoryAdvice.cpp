#include "core/advice/Advisers.h"
#include "core/advice/Replanning.h"
#include "core/analysis/plan/Races.h"
#include "core/edit/Revision.h"
#include "core/packing/Packing.h"
#include "core/text/ItemText.h"
#include "core/text/Readable.h"

namespace tomo::advisers {
namespace {

Advice peakAdvice(const Model& model, const PlanAnalysis& analysis, const std::vector<std::uint32_t>& live)
{
    constexpr std::size_t namedBlocks = 3;
    const Plan& plan = *analysis.plan;
    const ArenaUse& use = analysis.arenas[0];
    const NodeId node = plan.steps[use.peakStep].node;
    QStringList largest;
    for (const std::uint32_t block : std::span(live).first(std::min(live.size(), namedBlocks)))
        largest.append(
            QString("\"%1\" (%2)").arg(blockTitle(model, plan.blocks[block]), sizeText(plan.blocks[block].size)));
    const QString peak = (plan.isPartial ? "≥ " : "") + sizeText(use.peakLive);
    const QString where = (plan.estimated ? Text::tr("The estimated peak of %1 is at %2 \"%3\".")
                                          : Text::tr("The peak of %1 is at %2 \"%3\"."))
                              .arg(peak, itemDetail(model, node), itemTitle(model, node));
    return {"peak", where + ' ' + Text::tr("To lower it, shrink what is largest there: %1.").arg(largest.join(", ")),
            itemOf(plan.blocks[live[0]]), node == NodeId::None ? std::vector<NodeId>() : std::vector{node},
            use.peakLive};
}

std::optional<Advice> paddingAdvice(const Model& model, const PlanBlock& block)
{
    if (block.kind != PlanBlock::Kind::Tensor || block.tensor == TensorId::None)
        return std::nullopt;
    const TensorType& type = model[block.tensor].type();
    const auto count = type.logicalShape ? elementCount(*type.logicalShape) : std::nullopt;
    const auto real = count ? byteSizeOf(type.element, *count) : std::nullopt;
    if (!type.layout.blocking() || !type.shape || !real || *real == 0 || *real >= block.size)
        return std::nullopt;
    const std::uint64_t padding = block.size - *real;
    QString message = Text::tr("%1 of the %2 that \"%3\" takes at the peak are block padding.")
                          .arg(sizeText(padding), sizeText(block.size), itemTitle(model, block.tensor));
    const qsizetype channelAxis = type.logicalLayout.axesAtRank(type.logicalShape->size()).indexOf('C');
    if (type.layout.blocking() == TensorLayout::Blocking::Nc1hwc0 && type.shape->size() == 5 && channelAxis >= 0
        && elementCount(*type.shape)) {
        message += ' '
            + Text::tr("Its %1 channels are padded to %2. More channels on fewer pixels would waste less.")
                  .arg((*type.logicalShape)[channelAxis])
                  .arg((*type.shape)[1] * (*type.shape)[4]);
    } else {
        message += ' '
            + Text::tr("It stores %1 as %2 in the layout %3.")
                  .arg(shapeText(*type.logicalShape), shapeText(*type.shape), type.layout.name());
    }
    return Advice{"peak-padding", message, block.tensor,
                  block.node == NodeId::None ? std::vector<NodeId>() : std::vector{block.node}, padding};
}

/// For a file that could store a plan, and has none.
std::optional<Advice> missingPlanAdvice(const Subject& subject, const Plan& plan)
{
    if (!plan.estimated || plan.isPartial || !subject.model->format
        || !judgeEdit(*subject.model, edits::Replan()).refusal.isEmpty())
        return std::nullopt;
    std::vector<packing::Block> blocks;
    for (auto block = plan.blocks.rbegin(); block != plan.blocks.rend(); ++block)
        blocks.push_back({block->size, block->firstStep, block->lastStep});
    const auto usual = packing::largestFirst(blocks, subject.progress);
    if (!usual || usual->size <= plan.arenas[0].size)
        return std::nullopt;
    return Advice{.code = "no-plan",
                  .message = Text::tr("The file stores no plan. A micro runtime that places the largest tensor first "
                                      "needs about %1, where %2 is enough.")
                                 .arg(sizeText(usual->size), sizeText(plan.arenas[0].size))
                      + ' ' + Text::tr("Re-plan, or \"tomo edit --replan\", writes such a plan."),
                  .bytes = usual->size - plan.arenas[0].size};
}

} // namespace

std::vector<Advice> onMemory(const Subject& subject)
{
    const Model& model = *subject.model;
    const PlanAnalysis analysis = analysePlan(planOf(model, subject.assumptions, subject.progress), subject.progress);
    const Plan& plan = *analysis.plan;
    if (plan.arenas.empty() || analysis.arenas[0].peakLive == 0 || subject.progress.isCancelled())
        return {};
    const std::vector<std::uint32_t> live = analysis.liveAt(0, analysis.arenas[0].peakStep);
    std::vector<Advice> all{peakAdvice(model, analysis, live)};
    for (const std::uint32_t block : live) {
        if (auto advice = paddingAdvice(model, plan.blocks[block]))
            all.push_back(std::move(*advice));
    }
    if (const ArenaSaving saving = arenaSaving(subject.model, analysis, subject.progress); saving.bytes > 0)
        all.push_back({.code = "arena-waste", .message = saving.sentence, .bytes = saving.bytes});
    if (auto advice = missingPlanAdvice(subject, plan))
        all.push_back(std::move(*advice));
    for (const StreamRace& race : findRaces(model, analysis, subject.progress).races)
        all.push_back({raceCode, raceText(model, plan, race), race.later, {race.earlier, race.later}, race.bytes});
    return all;
}

} // namespace tomo::advisers
