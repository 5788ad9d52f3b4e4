#pragma once

#include "core/formats/Recordings.h"
#include "core/jobs/Job.h"
#include "core/workspace/Workspace.h"

#include <QWidget>
#include <array>

class QComboBox;

namespace tomo {

/// Steps through the graphs that a compiler has saved, and reads each with the one before it.
class StageBar : public QWidget {
    Q_OBJECT
public:
    explicit StageBar(Workspace& workspace);

    /// A folder, or one of its stages. False, with nothing changed, if there are fewer than two.
    bool open(const QString& path);
    /// Reads the two stages of the present step, unless that is done.
    void load();
    bool hasStages() const { return !m_stages.empty(); }
    /// Null until they are read.
    const std::array<ModelPtr, 2>& models() const { return m_models; }
    const QStringList& titles() const { return m_titles; }

signals:
    void loaded();

private:
    Workspace& m_workspace;
    std::vector<CompilerStage> m_stages;
    std::array<ModelPtr, 2> m_models;
    QStringList m_titles;
    int m_requested = -1;
    QComboBox* m_steps;
    Job m_job{this};
};

} // namespace tomo
