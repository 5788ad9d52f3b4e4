#pragma once

#include "core/advice/Advice.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QLabel;

namespace tomo {

class Job;
class ReportView;

/// What is worth doing, above the whole text of the current entry and links to what it is about.
class AdvicePage : public QWidget {
    Q_OBJECT

public:
    explicit AdvicePage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void invalidate();
    void compute();
    void describe(std::size_t entry);

    Workspace& m_workspace;
    Job* m_job;
    ReportView* m_list;
    QLabel* m_message;
    QLabel* m_links;
    std::vector<Advice> m_advice;
    std::vector<Item> m_linked;
    bool m_isStale = true; ///< It compares all weights, so it waits until it is looked at.
};

} // namespace tomo
