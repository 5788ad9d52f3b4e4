#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace tomo {

class Workspace;

/// Sets the sizes of named dimensions and the shapes of inputs that the workspace takes for granted.
class AssumptionsDialog : public QDialog {
    Q_OBJECT
public:
    AssumptionsDialog(Workspace& workspace, QWidget* parent);
    void accept() override;

private:
    Workspace& m_workspace;
    std::vector<std::pair<QString, QLineEdit*>> m_fields;
    QLabel* m_error;
};

/// Opens the dialog, and shows how many assumptions there are.
QPushButton* makeAssumptionsButton(Workspace& workspace);

} // namespace tomo
