#pragma once

#include "core/drawing/Marks.h"

#include <QWidget>

namespace tomo {

/// The whole scene beside the canvas, with the hits and the part that is in view. A scene that would be a
/// hairline is stretched across.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(const Marks& marks, QWidget* parent);

    /// After the marks, the theme or the room have changed.
    void refresh(QSize room);
    void setShownArea(const QRectF& area);

signals:
    void centreRequested(QPointF point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QTransform fromScene() const;
    void paintPicture();

    const Marks& m_marks;
    QImage m_picture;
    QRectF m_shownArea;
};

} // namespace tomo
