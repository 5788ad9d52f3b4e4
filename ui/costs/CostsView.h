#pragma once

#include "core/analysis/Colourings.h"
#include "ui/view/ModelView.h"

class QLabel;

namespace tomo {

class Job;
class ReportView;

/// Parameters, MACs and output bytes, for each node and in totals by type.
class CostsView : public ModelView {
    Q_OBJECT

public:
    explicit CostsView(Workspace& workspace, QWidget* parent = nullptr);

private:
    struct Figures;

    void measure();
    void showTotals();
    /// Of one type, or of all.
    void showNodes(const std::optional<QString>& type);
    void colourGraph(Measure measure);

    Job* m_job;
    Job* m_colourJob;
    QLabel* m_summary;
    QLabel* m_caveat;
    QLabel* m_nodesCaption;
    ReportView* m_types;
    ReportView* m_nodes;
    std::shared_ptr<const Figures> m_figures;
};

} // namespace tomo
