#include "ui/runs/ScalesPage.h"

#include "core/analysis/Colourings.h"
#include "core/reports/runs/ScaleReports.h"
#include "ui/report/ReportView.h"

#include <QAction>
#include <QLineEdit>

namespace tomo {

ScalesPage::ScalesPage(Workspace& workspace)
    : RunPage(workspace)
    , m_rows(new ReportView(workspace, "scales", tr("Scales and zero points")))
{
    m_showOnGraph = addGraphButton([this] {
        Progress quick;
        return *makeColouring(*m_workspace.model(), Measure::Scale, quick);
    });
    addTool(makeFilterField({m_rows}));
    setBody(m_rows);
    connect(&workspace, &Workspace::modelChanged, this, &ScalesPage::analyse);
    analyse();
}

void ScalesPage::analyse()
{
    const ModelPtr model = m_workspace.model();
    m_job.restart([model](Progress&) { return scaledTensors(*model); },
                  [this, model](const std::vector<ScaledTensor>& tensors) {
                      const QStringList sentences = scalesSummary(*model, tensors);
                      m_showOnGraph->setEnabled(!tensors.empty());
                      if (tensors.empty())
                          return invite(sentences[0]);
                      answer(sentences[0], sentences.mid(1));
                      m_rows->present(scalesReport(model, tensors));
                      if (const auto outlier = std::ranges::find(tensors, true, &ScaledTensor::isOutlier);
                          outlier != tensors.end())
                          m_rows->showEntry(outlier - tensors.begin());
                  });
}

} // namespace tomo
