#pragma once

#include "core/jobs/Job.h"
#include "core/workspace/Workspace.h"

#include <QComboBox>

namespace tomo {

/// Chooses the colouring in an open model's Overlays, and also lists the last one that another view has set.
class ColourBox : public QComboBox {
    Q_OBJECT

public:
    ColourBox(Workspace& workspace, QWidget* parent);

private:
    void fill();
    void choose();
    void followOverlays();

    Workspace& m_workspace;
    Job* m_job;
    std::shared_ptr<const Colouring> m_foreign;
    bool m_isChoosing = false;
};

} // namespace tomo
