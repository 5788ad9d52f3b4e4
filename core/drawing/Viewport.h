#pragma once

#include <QRectF>

namespace tomo {

/// Where a scene lies on a device.
struct Viewport {
    QPointF offset;
    double zoom = 1;

    QPointF toDevice(QPointF point) const { return point * zoom + offset; }
    QPointF toScene(QPointF point) const { return (point - offset) / zoom; }
    QRectF toDevice(const QRectF& rect) const { return {toDevice(rect.topLeft()), rect.size() * zoom}; }
    QRectF toScene(const QRectF& rect) const { return {toScene(rect.topLeft()), rect.size() / zoom}; }
};

} // namespace tomo
