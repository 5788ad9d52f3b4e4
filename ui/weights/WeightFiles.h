#pragma once

#include "core/jobs/Job.h"
#include "core/tensor/Encode.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

namespace tomo {

/// Takes weights to files and back: asks the user for what it needs, works in the background, and reports.
class WeightFiles : public QObject {
    Q_OBJECT

public:
    WeightFiles(Workspace& workspace, QWidget& parent);

    void exportOne(WeightId weight, const TensorForm& form);
    void exportAll(const TensorForm& form);
    /// Asks for an .npy file and, where there is a choice, for what its values are.
    void replace(WeightId weight);
    /// Why a weight's values cannot be changed; empty if they can.
    QString editRefusal(WeightId weight) const;

signals:
    /// What the user should know about the last export or replacement.
    void noted(const QStringList& notes);

private:
    void write(const QString& path, const std::function<Result<QStringList>(Progress&)>& work);

    Workspace& m_workspace;
    QWidget& m_widget;
    Job* m_replaceJob;
};

} // namespace tomo
