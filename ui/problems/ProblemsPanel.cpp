#include "ui/problems/ProblemsPanel.h"

#include "core/analysis/Checks.h"
#include "core/analysis/WeightChecks.h"
#include "core/reports/ProblemReports.h"
#include "ui/theme/TwoLineDelegate.h"

#include "core/analysis/Verdict.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

namespace tomo {

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_rows(new QTreeView)
    , m_message(new QLabel)
    , m_scanWeights(new QCheckBox(tr("Also scan the weights")))
    , m_repair(new QPushButton(tr("Repair")))
{
    m_rows->setAccessibleName(tr("Problems"));
    m_rows->setModel(&m_table);
    m_rows->setItemDelegate(new TwoLineDelegate(m_rows));
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setDefaultSectionSize(190);
    m_message->setTextFormat(Qt::PlainText);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setWordWrap(true);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_message, 1);
    bar->addWidget(m_scanWeights);
    bar->addWidget(m_repair);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(4);
    layout->addWidget(m_rows, 1);
    layout->addLayout(bar);
    setFocusProxy(m_rows);

    connect(m_rows->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ProblemsPanel::updateDetails);
    const auto reveal = [this] {
        if (const Problem* problem = currentProblem())
            m_workspace.reveal(problem->item);
    };
    connect(m_rows, &QTreeView::clicked, this, reveal);
    connect(m_rows, &QTreeView::activated, this, reveal);
    connect(m_repair, &QPushButton::clicked, this, [this] {
        const Problem* problem = currentProblem();
        emit m_workspace.editRequested(edits::Repair{problem ? problem->code : QString()});
    });
    connect(m_scanWeights, &QCheckBox::toggled, this, &ProblemsPanel::check);
    connect(&workspace, &Workspace::modelChanged, this, &ProblemsPanel::check);
    connect(&workspace, &Workspace::assumptionsChanged, this, &ProblemsPanel::check);
    check();
}

int ProblemsPanel::count() const
{
    return static_cast<int>(std::ssize(m_problems)
                            - std::ranges::count(m_problems, Severity::Note, &Problem::severity));
}

bool ProblemsPanel::hasErrors() const
{
    return std::ranges::count(m_problems, Severity::Error, &Problem::severity) > 0;
}

void ProblemsPanel::check()
{
    const ModelPtr model = m_workspace.model();
    present(*model, {});
    m_job.restart(
        [model, assumptions = m_workspace.assumptions(), scanWeights = m_scanWeights->isChecked()](Progress& progress) {
            std::vector<Problem> problems = checkModel(*model, progress, assumptions);
            if (scanWeights)
                std::ranges::move(checkWeights(*model, progress), std::back_inserter(problems));
            std::ranges::stable_sort(problems, {}, &Problem::severity);
            return std::pair(verdictOn(*model, problems), problems);
        },
        [this, model](std::pair<QString, std::vector<Problem>> found) {
            m_verdict = found.first;
            present(*model, std::move(found.second));
            updateDetails();
            emit checked();
        });
    updateDetails();
}

void ProblemsPanel::present(const Model& model, std::vector<Problem> problems)
{
    std::vector<Finding> findings;
    findings.reserve(problems.size());
    for (const Problem& problem : problems)
        findings.push_back(findingOf({}, model, problem));
    m_problems = std::move(problems);
    m_table.present(problemsReport(std::move(findings)).picked({"severity", "message", "item", "code"}));
    m_rows->header()->resizeSection(0, 100);
    m_rows->header()->setSectionResizeMode(1, QHeaderView::Stretch);
}

const Problem* ProblemsPanel::currentProblem() const
{
    const QModelIndex row = m_rows->currentIndex();
    return row.isValid() ? &m_problems[row.row()] : nullptr;
}

void ProblemsPanel::updateDetails()
{
    const Problem* problem = currentProblem();
    m_repair->setEnabled(problem ? problem->repairable : std::ranges::any_of(m_problems, &Problem::repairable));
    if (problem)
        m_message->setText(problem->message);
    else
        m_message->setText(m_job.isRunning() ? tr("Checking…") : m_verdict);
}

} // namespace tomo
