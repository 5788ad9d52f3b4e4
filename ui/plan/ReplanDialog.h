#pragma once

#include "core/workspace/Workspace.h"
#include "ui/plan/PlanScene.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;

namespace tomo {

class Job;

/// Shows the arena before and after a new plan, and asks for that plan to be written.
class ReplanDialog : public QDialog {
    Q_OBJECT

public:
    ReplanDialog(Workspace& workspace, PlanScenePtr scene, QWidget* parent);

private:
    edits::Replan chosenEdit() const;
    void tryOut();
    void present(const Result<Replanning>& trial);

    PlanScenePtr m_scene;
    Job* m_job;
    QComboBox* m_target;
    QCheckBox* m_reorders;
    QLabel* m_arenaAfter;
    QLabel* m_peakAfter;
    QLabel* m_verdict;
    QLabel* m_notes;
    QProgressBar* m_progress;
    QPushButton* m_write = nullptr;
};

} // namespace tomo
