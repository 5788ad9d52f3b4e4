#pragma once

#include "core/jobs/Job.h"
#include "ui/runs/RunPage.h"

namespace tomo {

class ReportView;

/// Scales and zero points, which need no run.
class ScalesPage : public RunPage {
    Q_OBJECT
public:
    explicit ScalesPage(Workspace& workspace);

private:
    void analyse();

    QAction* m_showOnGraph = nullptr;
    ReportView* m_rows;
    Job m_job{this};
};

} // namespace tomo
