#pragma once

#include "ui/charts/ChartView.h"
#include "ui/plan/PlanScene.h"

namespace tomo {

class TimelinePane;

/// The live bytes of one arena with the peak and the arena's size. It stands above a memory map, and shares its axis
/// of steps.
class LiveBytesChart : public ChartView {
    Q_OBJECT

public:
    explicit LiveBytesChart(const TimelinePane& map);

    void plot(const PlanScenePtr& scene, std::uint32_t arena);

signals:
    /// The step under a click; where many share a pixel, the one with the most live bytes.
    void stepClicked(std::uint32_t step);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void build(QChart& chart) const;
    void followMap(QChart& chart) const;

    const TimelinePane& m_map;
    PlanScenePtr m_scene;
    std::uint32_t m_arena = 0;
};

} // namespace tomo
