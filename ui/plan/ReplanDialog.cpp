#include "ui/plan/ReplanDialog.h"

#include "core/formats/Formats.h"
#include "core/jobs/Job.h"
#include "core/text/Readable.h"
#include "ui/report/ReportView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace tomo {
namespace {

QString bytesText(std::uint64_t bytes)
{
    return ReplanDialog::tr("%1 bytes").arg(QLocale().toString(qulonglong(bytes)));
}

} // namespace

ReplanDialog::ReplanDialog(Workspace& workspace, PlanScenePtr scene, QWidget* parent)
    : QDialog(parent)
    , m_scene(std::move(scene))
    , m_job(new Job(this))
    , m_target(new QComboBox)
    , m_reorders(new QCheckBox(tr("Also reorder operators to lower the peak")))
    , m_arenaAfter(makePlainLabel("arenaAfter"))
    , m_peakAfter(makePlainLabel("peakAfter"))
    , m_verdict(makePlainLabel("verdict"))
    , m_notes(makePlainLabel("notes", true))
    , m_progress(new QProgressBar)
{
    setWindowTitle(tr("Re-plan"));
    const Plan& plan = m_scene->plan();
    const std::vector<PlanTarget> targets = dialectOf(*m_scene->model).planTargets;
    if (!plan.estimated || targets.empty())
        m_target->addItem(tr("For the runtime of the stored plan"), QString());
    for (const PlanTarget& target : targets)
        m_target->addItem(tr("For %1").arg(target.title), target.id);
    m_target->setAccessibleName(tr("Runtime"));
    m_progress->setTextVisible(false);
    QFont bold = font();
    bold.setBold(true);
    m_verdict->setFont(bold);

    auto* figures = new QGridLayout;
    const auto addRow = [&](int row, const QString& title, const QString& before, QLabel* after) {
        figures->addWidget(new QLabel(title), row, 0);
        auto* now = new QLabel(before);
        for (QLabel* label : {now, after}) {
            label->setAlignment(Qt::AlignRight);
            figures->addWidget(label, row, label == now ? 1 : 2);
        }
    };
    const bool hasArena = !plan.arenas.empty();
    addRow(0, {}, tr("Before"), new QLabel(tr("After")));
    addRow(1, tr("Arena"), plan.estimated || !hasArena ? tr("No stored plan") : bytesText(plan.arenas[0].size),
           m_arenaAfter);
    addRow(2, tr("Live tensors at the peak"), hasArena ? bytesText(m_scene->analysis.arenas[0].peakLive) : "?",
           m_peakAfter);
    for (const int column : {0, 1, 2})
        figures->setColumnStretch(column, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_write = buttons->addButton(tr("Write the Plan"), QDialogButtonBox::AcceptRole);
    m_write->setObjectName("write");
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_target);
    layout->addWidget(m_reorders);
    layout->addLayout(figures);
    layout->addWidget(m_progress);
    layout->addWidget(m_verdict);
    layout->addWidget(m_notes);
    layout->addStretch();
    layout->addWidget(buttons);
    const bool isAllowed = judgeEdit(*m_scene->model, chosenEdit()).refusal.isEmpty();
    for (QWidget* choice : std::initializer_list<QWidget*>{m_target, m_reorders, m_write})
        choice->setVisible(isAllowed);
    setMinimumSize(540, 18 * fontMetrics().height());

    auto* ticks = new QTimer(this);
    connect(ticks, &QTimer::timeout, this, [this] { m_progress->setValue(qRound(100 * m_job->fraction())); });
    ticks->start(100);
    connect(m_target, &QComboBox::currentIndexChanged, this, &ReplanDialog::tryOut);
    connect(m_reorders, &QCheckBox::toggled, this, &ReplanDialog::tryOut);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, m_job, &Job::cancel);
    connect(&workspace, &Workspace::modelChanged, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &workspace, [this, &workspace] { emit workspace.editRequested(chosenEdit()); });
    tryOut();
}

edits::Replan ReplanDialog::chosenEdit() const
{
    return {m_target->currentData().toString(), m_reorders->isChecked()};
}

void ReplanDialog::tryOut()
{
    for (QLabel* label : {m_arenaAfter, m_peakAfter, m_verdict, m_notes})
        label->clear();
    m_write->setEnabled(false);
    m_progress->show();
    m_job->restart([scene = m_scene, edit = chosenEdit()](
                       Progress& progress) { return tryReplanning(scene->model, scene->analysis, edit, progress); },
                   [this](const Result<Replanning>& trial) { present(trial); });
}

void ReplanDialog::present(const Result<Replanning>& trial)
{
    m_progress->hide();
    if (!trial) {
        m_verdict->setText(trial.error().message);
        return;
    }
    m_arenaAfter->setText(bytesText(trial->arena));
    m_peakAfter->setText(bytesText(trial->peak));
    m_notes->setText(trial->notes.join(' '));
    m_write->setEnabled(trial->canBeWritten);
    const Plan& plan = m_scene->plan();
    if (plan.estimated || plan.arenas.empty())
        m_verdict->setText(tr("The new plan takes %1.").arg(sizeText(trial->arena)));
    else if (const std::uint64_t before = plan.arenas[0].size; trial->arena < before)
        m_verdict->setText(tr("The new plan saves %1 (%2).")
                               .arg(sizeText(before - trial->arena), shareText(before - trial->arena, before)));
    else
        m_verdict->setText(tr("The new plan is no smaller than the stored one."));
}

} // namespace tomo
