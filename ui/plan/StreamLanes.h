#pragma once

#include "core/analysis/plan/Streams.h"
#include "core/runs/timing/Timing.h"
#include "ui/plan/TimelinePane.h"

namespace tomo {

/// A lane for each stream, with its tasks in order and arrows for what waits for what.
class StreamLanes : public TimelinePane {
    Q_OBJECT

public:
    explicit StreamLanes(Workspace& workspace);

    /// A null model clears it.
    void present(ModelPtr model, StreamLayout layout);
    const StreamLayout& streams() const { return m_layout; }
    int heightOfAllLanes() const;

protected:
    void paintDrawing(QPainter& painter) override;
    Item pickAt(QPointF point) override;
    QString textAt(QPointF point) const override;
    void moveSelection(QPoint direction) override;

private:
    int laneHeight() const;
    QRectF pixelsOf(TaskId task) const;
    /// The first of a lane's tasks that is not left of `column`.
    std::vector<TaskId>::const_iterator firstFrom(const StreamLayout::Lane& lane, double column) const;
    TaskId taskAt(QPointF point) const;
    QString describe(TaskId task) const;
    void followSelection();
    void takeTiming();
    /// Null unless the task runs a node that the profile has timed.
    const NodeTime* timeOf(TaskId task) const;

    void paintLane(QPainter& painter, std::size_t lane) const;
    void paintTask(QPainter& painter, TaskId task) const;
    void paintArrows(QPainter& painter) const;

    ModelPtr m_model;
    StreamLayout m_layout;
    std::vector<TaskId> m_selected;
    TimingPtr m_timing;
    std::vector<double> m_laneTimes;
    double m_longestTime = 0;
};

} // namespace tomo
