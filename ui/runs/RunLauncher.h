#pragma once

#include "core/jobs/Job.h"
#include "core/workspace/Workspace.h"
#include "ui/runs/RunDialog.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace tomo {

/// Starts runs and loads their records, and puts the results into the workspace. As a bar, it says what is under way
/// or what went wrong, and offers to cancel or to set up a runtime.
class RunLauncher : public QFrame {
    Q_OBJECT
public:
    explicit RunLauncher(Workspace& workspace);

    void askToRun();
    void askToCompare();
    /// Without `values`, the model is run.
    void compareWith(const QString& reference, const QString& values);
    /// The present revision against the one on disk, on the inputs that were last chosen.
    void checkChanges();
    void loadValues(const QString& path);
    void loadProfile(const QString& path, RunResults::Side side);

private:
    /// Runs on a worker, and returns what is then to be done on this thread.
    using Work = std::function<Result<std::function<void(Workspace&)>>(Progress&)>;

    void start(const QString& doing, const Work& work);
    void compare(const AccuracyRequest& request, const RunChoices& sides);
    void ask(bool asksForSides, const std::function<void()>& then);
    void offerSetUp(const Error& error, const Work& work);

    Workspace& m_workspace;
    RunChoices m_choices;
    std::function<void()> m_setUp;
    QLabel* m_message;
    QPushButton* m_setUpButton;
    QPushButton* m_close;
    Job m_job{this};
};

} // namespace tomo
