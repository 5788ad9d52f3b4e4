#include "ui/plan/PlanView.h"

#include "core/formats/Format.h"
#include "core/jobs/Job.h"
#include "core/text/Readable.h"
#include "ui/assumptions/AssumptionsDialog.h"
#include "ui/plan/AdvicePage.h"
#include "ui/plan/MemoryMap.h"
#include "ui/plan/MemoryPage.h"
#include "ui/plan/ReplanDialog.h"
#include "ui/plan/StreamLanes.h"
#include "ui/plan/StreamsPage.h"
#include "ui/report/ReportView.h"
#include "ui/theme/Look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace tomo {
namespace {

bool takesNewOffsets(const PlanScene& scene)
{
    const Model& model = *scene.model;
    const std::vector<PlanStep>& steps = scene.plan().steps;
    return !scene.plan().estimated && model.format && !steps.empty()
        && model.format->judge(model, edits::SetPlanOffsets{steps[0].node, steps[0].offsets}).refusal.isEmpty();
}

QString arenaSummary(const PlanScene& scene, std::uint32_t index)
{
    const Arena& arena = scene.plan().arenas[index];
    const ArenaUse& use = scene.analysis.arenas[index];
    if (scene.plan().estimated)
        return PlanView::tr("Estimated peak: %1 at step %2")
            .arg((scene.plan().isPartial ? "≥ " : "") + sizeText(use.peakLive))
            .arg(use.peakStep);
    const std::uint64_t waste = scene.analysis.waste(index);
    const double percent = waste == 0 ? 0 : 100 * static_cast<double>(waste) / static_cast<double>(arena.size);
    return (arena.sizeIsStored ? PlanView::tr("Arena: %1  ·  Peak: %2 at step %3  ·  Waste: %4 (%5%)")
                               : PlanView::tr("Arena: at least %1  ·  Peak: %2 at step %3  ·  Waste: %4 (%5%)"))
        .arg(sizeText(arena.size), sizeText(use.peakLive), QString::number(use.peakStep), sizeText(waste),
             QString::number(qRound(percent)));
}

} // namespace

PlanView::PlanView(Workspace& workspace, QWidget* parent)
    : ModelView(workspace, parent)
    , m_job(new Job(this))
    , m_lanesJob(new Job(this))
    , m_arenas(new QComboBox)
    , m_hideCacheTasks(new QCheckBox(tr("Hide cache maintenance")))
    , m_replan(new QPushButton(tr("Re-plan…")))
    , m_summary(makePlainLabel("summary"))
    , m_notes(makePlainLabel("notes", true))
    , m_pages(new QStackedWidget)
    , m_memory(new MemoryPage(workspace))
    , m_streams(new StreamsPage(workspace))
    , m_steps(new ReportView(workspace, "steps", tr("Steps")))
    , m_advice(new AdvicePage(workspace))
{
    m_replan->setObjectName("replan");
    m_arenas->setAccessibleName(tr("Arena"));
    m_arenas->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_arenas->setMaximumWidth(260);
    for (QWidget* page : std::initializer_list<QWidget*>{m_memory, m_streams, m_steps, m_advice})
        m_pages->addWidget(page);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addLayout(makeBar());
    auto* figures = new QHBoxLayout;
    figures->addWidget(m_summary, 1);
    figures->addWidget(m_arenas);
    figures->addWidget(m_hideCacheTasks);
    layout->addLayout(figures);
    layout->addWidget(m_notes);
    layout->addWidget(m_pages, 1);

    connect(m_pages, &QStackedWidget::currentChanged, this, &PlanView::describePage);
    connect(m_arenas, &QComboBox::currentIndexChanged, this, &PlanView::showArena);
    connect(m_memory, &MemoryPage::arenaRequested, m_arenas, &QComboBox::setCurrentIndex);
    connect(m_replan, &QPushButton::clicked, this, &PlanView::offerNewPlan);
    connect(m_hideCacheTasks, &QCheckBox::toggled, this, &PlanView::layOutLanes);
    connect(&workspace, &Workspace::modelChanged, this, &PlanView::analyse);
    connect(&workspace, &Workspace::assumptionsChanged, this, &PlanView::analyse);
    analyse();
}

QLayout* PlanView::makeBar()
{
    auto* tabs = new QTabBar;
    tabs->setObjectName("pages");
    tabs->setAccessibleName(tr("Pages of the plan"));
    tabs->setDrawBase(false);
    for (const QString& title : {tr("Memory"), tr("Streams"), tr("Steps"), tr("Advice")})
        tabs->addTab(title);
    connect(tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_pages, &QStackedWidget::currentChanged, tabs, &QTabBar::setCurrentIndex);

    auto* bar = new QHBoxLayout;
    bar->addWidget(tabs);
    bar->addStretch();
    bar->addWidget(makeAssumptionsButton(m_workspace));
    bar->addWidget(m_replan);
    const auto command = [&](const QString& iconName, const QString& text, const std::function<void()>& run) {
        QAction* action = addAction(icon(iconName), text, this, run);
        action->setObjectName(iconName);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        bar->addWidget(button);
    };
    command("up", tr("Go to the Peak"), [this] {
        m_pages->setCurrentWidget(m_memory);
        m_memory->showPeak();
    });
    command("zoom-in", tr("Zoom In"), [this] { currentPane().zoom(2, 1); });
    command("zoom-out", tr("Zoom Out"), [this] { currentPane().zoom(0.5, 0.5); });
    command("fit", tr("Show All"), [this] { currentPane().fit(); });
    return bar;
}

TimelinePane& PlanView::currentPane() const
{
    return m_pages->currentWidget() == m_streams ? static_cast<TimelinePane&>(m_streams->lanes()) : m_memory->map();
}

void PlanView::analyse()
{
    m_scene.reset();
    m_memory->present(nullptr, 0);
    m_streams->present(nullptr, {});
    m_job->restart([model = m_workspace.model(), assumptions = m_workspace.assumptions()](
                       Progress& progress) { return makePlanScene(model, progress, assumptions); },
                   [this](PlanScenePtr scene) {
                       m_scene = std::move(scene);
                       showScene();
                   });
    layOutLanes();
    describePage();
}

void PlanView::layOutLanes()
{
    m_lanesJob->restart([model = m_workspace.model(),
                         hide = m_hideCacheTasks->isChecked()](Progress&) { return layOutStreams(*model, hide); },
                        [this](StreamLayout layout) {
                            m_streams->present(m_workspace.model(), std::move(layout));
                            describePage();
                        });
}

void PlanView::showScene()
{
    {
        const QSignalBlocker blocker(m_arenas);
        const int previous = m_arenas->currentIndex();
        m_arenas->clear();
        for (const Arena& arena : m_scene->plan().arenas)
            m_arenas->addItem(printable(arena.name));
        m_arenas->setCurrentIndex(previous > 0 && previous < m_arenas->count() ? previous : 0);
    }
    showArena();
    showSteps();
}

void PlanView::showArena()
{
    m_memory->present(m_scene, std::max(0, m_arenas->currentIndex()));
    describePage();
}

void PlanView::showSteps()
{
    const Plan& plan = m_scene->plan();
    QStringList keys{"step", "node", "type"};
    if (!plan.arenas.empty() && !m_scene->analysis.arenas[0].liveBytes.empty())
        keys.append("live_bytes");
    if (std::ranges::any_of(plan.steps, [](const PlanStep& step) { return step.stream.has_value(); }))
        keys.append("stream");
    if (!plan.estimated)
        keys += {"order", "offsets"};
    Report report = stepsReport(m_scene->model, analysisOf(m_scene)).picked(keys);
    if (takesNewOffsets(*m_scene)) {
        report.column(u"offsets").edit = [this, scene = m_scene](std::size_t at, const QString& text) {
            editOffsets(scene->plan().steps[at].node, text);
        };
    }
    m_steps->present(std::move(report), tr("This model has no operators."));
}

void PlanView::offerNewPlan()
{
    auto* dialog = new ReplanDialog(m_workspace, m_scene, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void PlanView::editOffsets(NodeId node, const QString& text)
{
    std::vector<std::int64_t> offsets;
    for (const QString& word : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        offsets.push_back(word.toLongLong(&isNumber, word.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10));
        if (!isNumber) {
            emit m_workspace.failed(
                {tr("\"%1\" is not an offset. Give whole numbers, separated by commas.").arg(word)});
            return;
        }
    }
    emit m_workspace.editRequested(edits::SetPlanOffsets{node, std::move(offsets)});
}

void PlanView::describePage()
{
    const Model& model = *m_workspace.model();
    const QWidget* page = m_pages->currentWidget();
    m_arenas->setVisible(page == m_memory && m_arenas->count() > 1);
    m_hideCacheTasks->setVisible(page == m_streams
                                 && std::ranges::count(model.tasks, Task::Kind::CacheMaintenance, &Task::kind) > 0);
    for (QAction* action : actions())
        action->setEnabled(page == m_memory || page == m_streams);
    m_replan->setEnabled(m_scene != nullptr);
    if (!m_scene)
        return;

    m_replan->setVisible(!m_scene->plan().estimated || judgeEdit(model, edits::Replan()).refusal.isEmpty());
    const Plan& plan = m_scene->plan();
    QStringList notes = plan.notes;
    if (page == m_streams) {
        const auto streams = std::ranges::count_if(m_streams->lanes().streams().lanes,
                                                   [](const auto& lane) { return lane.stream.has_value(); });
        m_summary->setText(tr("Streams: %1  ·  Tasks: %2  ·  HCCL follow streams: %3")
                               .arg(streams)
                               .arg(model.tasks.size())
                               .arg(plan.followStreams));
        notes = QStringList{tr("Columns show order, not time. A solid arrow leads from an event's record to its wait, "
                               "and a dashed one starts a stream.")};
    } else {
        m_summary->setText(plan.arenas.empty() ? tr("The peak is unknown.")
                                               : arenaSummary(*m_scene, std::max(0, m_arenas->currentIndex())));
        if (!m_scene->analysis.isComplete)
            notes.append(incompleteText());
        if (page == m_steps && takesNewOffsets(*m_scene))
            notes.append(tr("Double-click a step's offsets, or press F2 on them, to change them."));
    }
    const bool isBlank = page == m_streams && model.tasks.empty();
    m_summary->setVisible(!isBlank);
    m_notes->setText(notes.join(' '));
    m_notes->setVisible(!isBlank && !notes.isEmpty() && page != m_advice);
}

} // namespace tomo
