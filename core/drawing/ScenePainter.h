#pragma once

#include "core/drawing/CardPainter.h"
#include "core/drawing/Viewport.h"

namespace tomo {

/// Paints one scene for the screen and for every kind of file. On pixels its cost follows what can be told apart:
/// detail drops with the zoom, and runs of things thinner than a pixel become one stroke.
class ScenePainter {
public:
    /// Below this zoom a card shows only its title.
    static constexpr double leastDetailedZoom = 0.66;

    ScenePainter(const Marks& marks, const Theme& theme, bool isVector = false);

    /// Paints what falls in `area` of the device. A cancelled `progress` stops it early.
    void paint(QPainter& painter, const Viewport& viewport, const QRectF& area, const Progress& progress = {});

private:
    /// Scales the painter for something at `point` of the scene, and returns where that is for the painter.
    QPointF enter(QPointF point);
    void leave();
    QRectF snapped(const QRectF& sceneRect) const;
    bool isSelected(const Scene::Edge& edge) const;
    bool paintsRun(const Extent& extent, const QColor& colour);

    void paintFrames();
    void paintEdges();
    void paintPiece(const Scene::Edge& edge, int piece, const QColor& colour, double width);
    void paintArrowhead(const Scene::Edge& edge, const QColor& colour);
    void paintBoxes();
    void paintMarks();

    const Marks& m_marks;
    const Scene& m_scene;
    const Theme& m_theme;
    bool m_isVector;
    Lettering m_lettering;
    CardPainter m_cards;

    // Valid during paint().
    QPainter* m_painter = nullptr;
    const Progress* m_progress = nullptr;
    QTransform m_outer;
    Viewport m_viewport;
    QRectF m_area;
    Extent m_visible;
    std::vector<std::uint32_t> m_selected;
    std::vector<QPointF> m_points;
};

} // namespace tomo
