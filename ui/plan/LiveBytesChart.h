#pragma once

#include "ui/charts/ChartView.h"
#include "ui/plan/PlanScene.h"

namespace tomo {

/// The live bytes of one arena over the whole run, with the peak and the arena's size.
class LiveBytesChart : public ChartView {
    Q_OBJECT

public:
    LiveBytesChart();

    void plot(const PlanScenePtr& scene, std::uint32_t arena);

signals:
    /// The step under a click; where many share a pixel, the one with the most live bytes.
    void stepClicked(std::uint32_t step);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    PlanScenePtr m_scene;
    std::uint32_t m_arena = 0;
};

} // namespace tomo
