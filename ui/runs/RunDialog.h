#pragma once

#include "core/runs/Run.h"

#include <QDialog>

namespace tomo {

/// What the user has chosen for a run or a comparison. An empty path means a run, or noise.
struct RunChoices {
    QString reference;
    QString values;
    QString referenceValues;
    std::map<QString, QString> inputs; ///< Paths by the inputs' names.
    int seed = -1; ///< Negative if none is chosen.
    QString pixels; ///< "BLACK,WHITE", or empty.

    RunRequest request(const Model& model, const Assumptions& assumptions) const;
};

/// Asks for the inputs of a run and, for a comparison, for its two sides.
class RunDialog : public QDialog {
    Q_OBJECT
public:
    /// Changes `choices`, which must outlive it, when it is accepted.
    RunDialog(const ModelPtr& model, RunChoices& choices, bool asksForSides, QWidget* parent);

private:
    QWidget* pathField(const QString& name, const QString& title, const QString& placeholder, QString& path,
                       bool takesFolder);

    QString m_folder;
};

} // namespace tomo
