#pragma once

#include "core/jobs/Job.h"
#include "ui/shell/OpenModel.h"

#include <QComboBox>

namespace tomo {

/// Chooses the colouring in an open model's Highlights, and also lists the last one that another view has set.
class ColourBox : public QComboBox {
    Q_OBJECT

public:
    ColourBox(OpenModel& open, QWidget* parent);

private:
    void fill();
    void choose();
    void followHighlights();

    OpenModel& m_open;
    Job* m_job;
    std::shared_ptr<const Colouring> m_foreign;
    bool m_isChoosing = false;
};

} // namespace tomo
