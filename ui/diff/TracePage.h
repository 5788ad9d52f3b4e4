#pragma once

#include "core/analysis/diff/Trace.h"
#include "core/jobs/Job.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace tomo {

class LinkedGraphs;
class ReportView;

/// A source model beside the document's, and what became of each of its operators.
class TracePage : public QWidget {
    Q_OBJECT

public:
    explicit TracePage(Workspace& workspace);

    /// Does nothing if it shows these two already.
    void trace(const ModelPtr& source);
    void step(int direction);

private:
    void present(const std::shared_ptr<const Trace>& trace);
    void listOperators();
    void followPick();

    Workspace& m_workspace;
    ModelPtr m_compiled;
    ModelPtr m_source;
    std::shared_ptr<const Trace> m_trace;
    std::vector<std::uint32_t> m_listed;
    QLabel* m_summary;
    LinkedGraphs* m_graphs;
    ReportView* m_list;
    QCheckBox* m_showKept;
    Job m_job{this};
};

} // namespace tomo
