#pragma once

#include "ui/runs/RunPage.h"

class QComboBox;
class QSplitter;

namespace tomo {

class ReportView;
class RunLauncher;
class TensorPanel;

/// The values of a run or a dump, in the inspector that weights have.
class ValuesPage : public RunPage {
    Q_OBJECT
public:
    ValuesPage(Workspace& workspace, RunLauncher& launcher);
    ~ValuesPage() override;

private:
    void present();
    void makePanel();
    void followSelection();

    ValuesPtr m_values;
    std::unique_ptr<Workspace> m_arrays; ///< The panel shows the weights of this.
    QWidget* m_holder = nullptr;
    TensorPanel* m_panel = nullptr;
    QComboBox* m_side;
    ReportView* m_rows;
    QSplitter* m_splitter;
};

} // namespace tomo
