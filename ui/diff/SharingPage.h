#pragma once

#include "core/jobs/Job.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QLabel;

namespace tomo {

class ReportView;

/// Which weights the document and other files of one set share, and which of those differ.
class SharingPage : public QWidget {
    Q_OBJECT

public:
    explicit SharingPage(Workspace& workspace);

    /// The document is the first of the set. Does nothing if it shows this set already.
    void compare(const std::vector<ModelPtr>& others);
    void step(int direction);

private:
    Workspace& m_workspace;
    std::vector<ModelPtr> m_set;
    QLabel* m_summary;
    ReportView* m_list;
    Job m_job{this};
};

} // namespace tomo
