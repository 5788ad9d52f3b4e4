#include "ui/plan/PlanScene.h"

#include <QLocale>

namespace tomo {

QString PlanScene::describe(std::uint32_t index) const
{
    constexpr qsizetype maxLines = 9;
    const PlanBlock& shown = block(index);
    QStringList lines{blockTitle(*model, shown)};
    if (shown.tensor != TensorId::None)
        lines.append(sizes ? sizes->text(shown.tensor) : (*model)[shown.tensor].type().text());
    lines.append(Text::tr("%1 bytes at address %2 (0x%3)")
                     .arg(QLocale().toString(qulonglong(shown.size)), QString::number(shown.offset),
                          QString::number(shown.offset, 16).toUpper()));
    lines.append(Text::tr("Live from step %1 to step %2").arg(shown.firstStep).arg(shown.lastStep));
    if (std::ranges::binary_search(analysis.sharing, index))
        lines.append(shown.sharingReason);
    if (std::ranges::binary_search(analysis.outside, index))
        lines.append(outsideText(*model, plan(), index));
    for (const PlanConflict& conflict : analysis.conflicts) {
        if ((conflict.first == index || conflict.second == index) && lines.size() < maxLines)
            lines.append(conflictText(*model, plan(), conflict));
    }
    return lines.join('\n');
}

PlanScenePtr makePlanScene(const ModelPtr& model, Progress& progress, const Assumptions& assumptions)
{
    auto scene =
        std::make_shared<PlanScene>(PlanScene{model, analysePlan(planOf(*model, assumptions, progress), progress)});
    if (scene->plan().estimated)
        scene->sizes = sizesOf(*model, assumptions, progress);
    scene->marks.resize(scene->plan().blocks.size());
    for (const std::uint32_t block : scene->analysis.sharing)
        scene->marks[block] = PlanScene::Mark::Sharing;
    for (const std::uint32_t block : scene->analysis.outside)
        scene->marks[block] = PlanScene::Mark::Faulty;
    for (const PlanConflict& conflict : scene->analysis.conflicts)
        scene->marks[conflict.first] = scene->marks[conflict.second] = PlanScene::Mark::Faulty;
    for (const ArenaUse& use : scene->analysis.arenas) {
        std::ranges::stable_sort(scene->drawingOrder.emplace_back(use.blocks), std::greater(), [&](std::uint32_t at) {
            return std::pair(scene->block(at).size, scene->block(at).lastStep - scene->block(at).firstStep);
        });
    }
    return scene;
}

} // namespace tomo
