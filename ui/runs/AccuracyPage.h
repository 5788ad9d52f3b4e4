#pragma once

#include "core/jobs/Job.h"
#include "ui/runs/RunPage.h"

namespace tomo {

class ChartView;
class ReportView;
class RunLauncher;

/// Where two sides part: the first bad node and its causes, the error along the graph, and that of one tensor.
class AccuracyPage : public RunPage {
    Q_OBJECT
public:
    AccuracyPage(Workspace& workspace, RunLauncher& launcher);

private:
    QWidget* makeBody();
    void present();
    void showRow(std::size_t row);

    AccuracyPtr m_accuracy;
    std::optional<std::size_t> m_shownRow;
    QAction* m_check = nullptr;
    QAction* m_showOnGraph = nullptr;
    QLabel* m_causes;
    ChartView* m_course;
    ChartView* m_channels;
    ChartView* m_histograms;
    ReportView* m_rows;
    Job m_detailJob{this};
};

} // namespace tomo
