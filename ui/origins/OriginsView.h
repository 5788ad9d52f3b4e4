#pragma once

#include "ui/view/ModelView.h"

class QLabel;

namespace tomo {

class Job;
class ReportView;

/// Both ways between a model's nodes and the source operators that they came from.
class OriginsView : public ModelView {
    Q_OBJECT

public:
    explicit OriginsView(Workspace& workspace, QWidget* parent = nullptr);

private:
    struct Record;

    void gather();
    void showRecord();
    void followSelection();
    void showNodesOf(std::size_t source);

    Job* m_job;
    QLabel* m_summary;
    QLabel* m_note;
    ReportView* m_nodes;
    ReportView* m_sources;
    ReportView* m_origins; ///< Of the selected node.
    ReportView* m_successors; ///< Of the chosen source operator.
    std::shared_ptr<const Record> m_record;
    std::vector<std::uint32_t> m_originsShown;
    std::optional<std::size_t> m_chosenSource;
};

} // namespace tomo
