#pragma once

#include <QPolygonF>
#include <QRectF>
#include <vector>

namespace tomo {

/// A drawn graph as bare geometry, so that any program's layout is judged the same way.
struct Drawing {
    struct Line {
        std::size_t from = 0;
        std::size_t to = 0;
        QPolygonF points;
    };

    std::vector<QRectF> boxes;
    std::vector<Line> lines;

    int overlaps() const;
    /// Pairs of a line and a box, other than its ends, that it passes through.
    int linesThroughBoxes() const;
    /// Lines that meet at a box are not compared.
    int crossings() const;
};

/// A route of the layout, with its curves flattened.
QPolygonF flattened(const std::array<QPointF, 5>& route);

} // namespace tomo
