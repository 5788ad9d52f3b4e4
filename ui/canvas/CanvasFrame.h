#pragma once

#include "core/drawing/Legend.h"

#include <QWidget>

namespace tomo {

class Canvas;
class Minimap;

/// A canvas with its legend and its minimap, each in a margin of its own, so that they cover no node.
class CanvasFrame : public QWidget {
public:
    CanvasFrame(Canvas& canvas, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void followViewport();

    Canvas& m_canvas;
    Minimap* m_minimap;
    Legend m_legend;
    bool m_hasMinimapRoom = false;
};

} // namespace tomo
