#pragma once

#include "core/analysis/plan/Streams.h"
#include "core/workspace/Workspace.h"

#include <QSplitter>

namespace tomo {

class ReportView;
class StreamLanes;

/// The lanes of the streams, as high as they need to be, above the list of their tasks.
class StreamsPage : public QSplitter {
    Q_OBJECT

public:
    explicit StreamsPage(Workspace& workspace);

    /// A null model clears it.
    void present(const ModelPtr& model, StreamLayout layout);
    StreamLanes& lanes() const { return *m_lanes; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareHeight();

    StreamLanes* m_lanes;
    ReportView* m_tasks;
};

} // namespace tomo
