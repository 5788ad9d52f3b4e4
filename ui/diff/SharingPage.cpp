#include "ui/diff/SharingPage.h"

#include "core/reports/DiffReports.h"
#include "ui/diff/LinkedGraphs.h"
#include "ui/diff/Page.h"
#include "ui/report/ReportView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace tomo {

SharingPage::SharingPage(Workspace& workspace)
    : m_workspace(workspace)
    , m_summary(makePlainLabel("sharing-summary"))
    , m_list(new ReportView(workspace, "shared-weights", tr("Weights that several files have")))
{
    auto* below = new QWidget;
    auto* layout = new QVBoxLayout(below);
    layout->setContentsMargins({});
    layout->addWidget(makeFilterField({m_list}));
    layout->addWidget(m_list);
    layOutPage(*this, m_summary, nullptr, below);
    connect(&workspace, &Workspace::modelChanged, &m_job, &Job::cancel);
}

void SharingPage::compare(const std::vector<ModelPtr>& others)
{
    std::vector<ModelPtr> set{m_workspace.model()};
    set.insert(set.end(), others.begin(), others.end());
    if (std::exchange(m_set, set) == set)
        return;
    m_summary->setText(tr("Comparing…"));
    m_job.restart([set](Progress& progress) { return sharedWeights(set, progress); },
                  [this](Result<std::vector<SharedWeight>> shared) {
                      if (!shared)
                          return;
                      QStringList titles;
                      for (const ModelPtr& model : m_set)
                          titles.append(fileTitleOf(*model));
                      m_summary->setText(
                          tr("Weights that several of these files have: %1. Of those, %2 differ. A runtime "
                             "that loads the files as one set takes each weight from the first that has it.")
                              .arg(shared->size())
                              .arg(std::ranges::count_if(*shared, &SharedWeight::differs)));
                      m_list->present(sharedWeightsReport(m_set, titles, std::move(*shared)),
                                      tr("No two of these files have a weight with the same name."));
                  });
}

void SharingPage::step(int direction)
{
    stepThrough(*m_list, direction);
}

} // namespace tomo
