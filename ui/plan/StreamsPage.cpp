#include "ui/plan/StreamsPage.h"

#include "core/reports/PlanReports.h"
#include "ui/plan/StreamLanes.h"
#include "ui/report/ReportView.h"

namespace tomo {

StreamsPage::StreamsPage(Workspace& workspace)
    : QSplitter(Qt::Vertical)
    , m_lanes(new StreamLanes(workspace))
    , m_tasks(new ReportView(workspace, "tasks", tr("Tasks")))
{
    addWidget(m_lanes);
    addWidget(m_tasks);
}

void StreamsPage::present(const ModelPtr& model, StreamLayout layout)
{
    if (model) {
        m_tasks->present(tasksReport(model, layout));
        m_tasks->setVisible(!layout.lanes.empty());
    }
    m_lanes->present(model, std::move(layout));
    shareHeight();
}

void StreamsPage::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    shareHeight();
}

void StreamsPage::shareHeight()
{
    const int lanes = std::min(m_lanes->heightOfAllLanes(), height() * 7 / 10);
    setSizes({lanes, height() - handleWidth() - lanes});
}

} // namespace tomo
