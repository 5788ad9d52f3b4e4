#include "tests/support/Drawing.h"

#include "core/layout/Layout.h"

namespace tomo {
namespace {

bool segmentsCross(QPointF a, QPointF b, QPointF c, QPointF d)
{
    const auto isLeft = [](QPointF from, QPointF to, QPointF point) {
        return (to.x() - from.x()) * (point.y() - from.y()) > (to.y() - from.y()) * (point.x() - from.x());
    };
    return std::max(a.y(), b.y()) >= std::min(c.y(), d.y()) && std::max(c.y(), d.y()) >= std::min(a.y(), b.y())
        && isLeft(a, b, c) != isLeft(a, b, d) && isLeft(c, d, a) != isLeft(c, d, b);
}

int crossingsOf(const QPolygonF& first, const QPolygonF& second)
{
    int count = 0;
    for (qsizetype i = 1; i < first.size(); ++i) {
        for (qsizetype j = 1; j < second.size(); ++j)
            count += segmentsCross(first[i - 1], first[i], second[j - 1], second[j]);
    }
    return count;
}

QRectF boundsOf(const QPolygonF& points)
{
    return points.boundingRect().adjusted(-1, -1, 1, 1);
}

} // namespace

int Drawing::overlaps() const
{
    int count = 0;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            count += boxes[i].intersects(boxes[j]);
    }
    return count;
}

int Drawing::linesThroughBoxes() const
{
    int count = 0;
    for (const Line& line : lines) {
        const QRectF bounds = boundsOf(line.points);
        for (std::size_t box = 0; box < boxes.size(); ++box) {
            if (box != line.from && box != line.to && bounds.intersects(boxes[box]))
                count += crossingsOf(line.points, boxes[box].adjusted(0.5, 0.5, -0.5, -0.5)) > 0;
        }
    }
    return count;
}

int Drawing::crossings() const
{
    int count = 0;
    std::vector<QRectF> bounds;
    for (const Line& line : lines) {
        bounds.push_back(boundsOf(line.points));
        for (std::size_t index = 0; index + 1 < bounds.size(); ++index) {
            const Line& other = lines[index];
            const bool meet =
                line.from == other.from || line.to == other.to || line.from == other.to || line.to == other.from;
            if (!meet && bounds.back().intersects(bounds[index]))
                count += crossingsOf(line.points, other.points);
        }
    }
    return count;
}

QPolygonF flattened(const Route& route)
{
    QPolygonF points{route[0]};
    for (std::size_t at = 1; at < route.size(); ++at) {
        const int steps = route[at].x() == route[at - 1].x() ? 1 : 12;
        for (int step = 1; step <= steps && route[at] != route[at - 1]; ++step)
            points.append(curvePoint(route[at - 1], route[at], static_cast<double>(step) / steps));
    }
    return points;
}

} // namespace tomo
