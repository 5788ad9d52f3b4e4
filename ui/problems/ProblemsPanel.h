#pragma once

#include "core/items/ReportTable.h"
#include "core/jobs/Job.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QTreeView;

namespace tomo {

/// What is wrong with a model, each with a link to its place.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

    /// Errors and warnings. A note is listed, but is no problem.
    int count() const;
    bool hasErrors() const;

signals:
    void checked();

private:
    void check();
    void present(const Model& model, std::vector<Problem> problems);
    const Problem* currentProblem() const;
    void updateDetails();

    Workspace& m_workspace;
    std::vector<Problem> m_problems;
    QString m_verdict;
    ReportTable m_table{this};
    Job m_job{this};
    QTreeView* m_rows;
    QLabel* m_message;
    QCheckBox* m_scanWeights;
    QPushButton* m_repair;
};

} // namespace tomo
