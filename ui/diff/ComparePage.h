#pragma once

#include "core/jobs/Job.h"
#include "core/reports/DiffReports.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace tomo {

class ChartView;
class LinkedGraphs;
class ReportView;

/// The differences between two models: a summary, two canvases, a list, and the errors of weights.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(Workspace& workspace);

    /// Does nothing if it shows these two already.
    void compare(const ModelPtr& first, const ModelPtr& second, const QStringList& titles);
    /// To the next (1) or previous (-1) row of the list that is shown, going round at its ends.
    void step(int direction);

private:
    void present(const DiffPtr& diff, const QStringList& titles);
    void showDifference(std::size_t position);
    void describe(std::optional<std::size_t> position);
    void showHistograms(const Difference* difference);
    void followPick(int side, const Item& item);

    ModelPtr m_requested[2];
    DiffPtr m_diff;
    std::vector<std::size_t> m_changedWeights;
    QLabel* m_summary;
    LinkedGraphs* m_graphs;
    QTabWidget* m_tabs;
    ReportView* m_list;
    ReportView* m_details;
    ReportView* m_weights;
    ChartView* m_chart;
    Job m_job{this};
    Job m_histogramJob{this};
};

} // namespace tomo
