#pragma once

#include "ui/view/ModelView.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace tomo {

class AdvicePage;
class Job;
class MemoryPage;
class ReportView;
class StreamsPage;
class TimelinePane;
struct PlanScene;

/// What runs when and where its results lie: pages for memory, streams, the stored steps and advice.
class PlanView : public ModelView {
    Q_OBJECT

public:
    explicit PlanView(Workspace& workspace, QWidget* parent = nullptr);

private:
    QLayout* makeBar();
    void analyse();
    void layOutLanes();
    void showScene();
    void showArena();
    void showSteps();
    void describePage();
    void offerNewPlan();
    void editOffsets(NodeId node, const QString& text);
    TimelinePane& currentPane() const;

    Job* m_job;
    Job* m_lanesJob;
    QComboBox* m_arenas;
    QCheckBox* m_hideCacheTasks;
    QPushButton* m_replan;
    QLabel* m_summary;
    QLabel* m_notes;
    QStackedWidget* m_pages;
    MemoryPage* m_memory;
    StreamsPage* m_streams;
    ReportView* m_steps;
    AdvicePage* m_advice;
    std::shared_ptr<const PlanScene> m_scene;
};

} // namespace tomo
