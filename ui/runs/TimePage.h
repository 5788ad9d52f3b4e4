#pragma once

#include "ui/runs/RunPage.h"

class QComboBox;

namespace tomo {

class ReportView;
class RunLauncher;

/// Where the time goes, by node, type or engine, in one profile or in two.
class TimePage : public RunPage {
    Q_OBJECT
public:
    TimePage(Workspace& workspace, RunLauncher& launcher);

private:
    void present();

    QList<QAction*> m_needProfile;
    QAction* m_dropSecond = nullptr;
    QComboBox* m_grouping;
    ReportView* m_rows;
};

} // namespace tomo
