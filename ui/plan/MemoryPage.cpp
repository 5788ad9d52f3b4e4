#include "ui/plan/MemoryPage.h"

#include "ui/plan/LiveBytesChart.h"
#include "ui/plan/MemoryMap.h"
#include "ui/report/ReportView.h"
#include "ui/theme/Look.h"

#include <QTabWidget>

namespace tomo {

MemoryPage::MemoryPage(Workspace& workspace)
    : QSplitter(Qt::Vertical)
    , m_map(new MemoryMap(workspace))
    , m_chart(new LiveBytesChart(*m_map))
    , m_lists(new QTabWidget)
    , m_live(new ReportView(workspace, "live", tr("Live tensors")))
    , m_errors(new ReportView(workspace, "errors", tr("Errors")))
    , m_sharing(new ReportView(workspace, "sharing", tr("Shared on purpose")))
{
    m_lists->setObjectName("lists");
    m_lists->setDocumentMode(true);
    for (ReportView* list : {m_live, m_errors, m_sharing})
        m_lists->addTab(list, list->accessibleName());
    addWidget(m_chart);
    addWidget(m_map);
    addWidget(m_lists);
    setSizes({2200, 5000, 2600});

    connect(m_chart, &LiveBytesChart::stepClicked, this, &MemoryPage::showStep);
    connect(m_live, &ReportView::entryChosen, this, [this](std::size_t entry) { showBlock(m_liveBlocks[entry]); });
    connect(m_errors, &ReportView::entryChosen, this,
            [this](std::size_t entry) { showBlock(blockAtFault(m_scene->analysis, entry)); });
    connect(m_sharing, &ReportView::entryChosen, this,
            [this](std::size_t entry) { showBlock(m_scene->analysis.sharing[entry]); });
}

void MemoryPage::present(const PlanScenePtr& scene, std::uint32_t arena)
{
    const bool isNew = std::exchange(m_scene, scene) != scene;
    m_arena = arena;
    m_map->present(scene, arena);
    m_chart->plot(scene, arena);
    if (!scene)
        return;
    m_chart->setVisible(!scene->plan().arenas.empty());
    m_lists->setVisible(!scene->plan().arenas.empty());
    if (arena < scene->plan().arenas.size())
        listLive(scene->analysis.arenas[arena].peakStep);
    if (isNew)
        listFindings();
}

void MemoryPage::showPeak()
{
    if (m_scene && m_arena < m_scene->plan().arenas.size())
        showStep(m_scene->analysis.arenas[m_arena].peakStep);
}

void MemoryPage::showStep(std::uint32_t step)
{
    listLive(step);
    m_lists->setCurrentWidget(m_live);
    m_map->revealStep(step);
}

void MemoryPage::listLive(std::uint32_t step)
{
    const ArenaUse& use = m_scene->analysis.arenas[m_arena];
    m_liveBlocks = m_scene->analysis.liveAt(m_arena, step);
    Report live = blocksReport(m_scene->model, analysisOf(m_scene), m_liveBlocks);
    live.column(u"bytes").barMaximum = use.peakLive;
    m_live->present(std::move(live), tr("Nothing is live at this step."));
    m_lists->setTabText(0,
                        (step == use.peakStep ? tr("Live at the peak, step %1 (%2)") : tr("Live at step %1 (%2)"))
                            .arg(step)
                            .arg(m_liveBlocks.size()));
    m_map->markStep(step);
}

void MemoryPage::listFindings()
{
    const PlanScenePtr scene = m_scene;
    const PlanAnalysis& analysis = scene->analysis;
    const std::size_t errors = analysis.conflicts.size() + analysis.outside.size();
    m_errors->present(planErrorsReport(scene->model, analysisOf(scene)),
                      scene->plan().estimated
                          ? tr("An estimate has no stored addresses to check.")
                          : tr("No live tensors share bytes without a reason, and all lie inside their arena."));
    m_lists->setTabText(1, tr("Errors (%1)").arg(errors));
    m_lists->setTabIcon(1, errors > 0 ? icon("error") : QIcon());
    if (errors > 0)
        m_lists->setCurrentWidget(m_errors);

    const Report sharing = blocksReport(scene->model, analysisOf(scene), analysis.sharing);
    m_sharing->present(sharing.picked({"tensor", "bytes", "address", "reason"}),
                       tr("No live tensors share bytes on purpose."));
    m_lists->setTabText(2, tr("Shared on purpose (%1)").arg(analysis.sharing.size()));
}

void MemoryPage::showBlock(std::uint32_t block)
{
    if (m_scene->block(block).arena != m_arena)
        emit arenaRequested(m_scene->block(block).arena);
    m_map->showBlock(block);
}

} // namespace tomo
