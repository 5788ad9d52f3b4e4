#include "core/drawing/Scene.h"

#include "core/drawing/Card.h"

#include <QLineF>

namespace tomo {
namespace {

double distanceToSegment(QPointF point, QPointF from, QPointF to)
{
    const QPointF step = to - from;
    const double squared = QPointF::dotProduct(step, step);
    const double share = squared > 0 ? std::clamp(QPointF::dotProduct(point - from, step) / squared, 0.0, 1.0) : 0;
    return QLineF(point, from + step * share).length();
}

} // namespace

QPointF Scene::along(QPointF from, QPointF to, double t) const
{
    return isHorizontal ? curvePoint(from.transposed(), to.transposed(), t).transposed() : curvePoint(from, to, t);
}

QPointF Scene::labelCentre(const Edge& edge) const
{
    return edge.route[0] + (isHorizontal ? QPointF(card::labelWidth / 2 + 4, 0) : QPointF(0, card::labelRoom - 7));
}

std::uint32_t Scene::boxAt(QPointF point) const
{
    std::uint32_t found = none;
    const auto test = [&](std::uint32_t box) {
        if (boxes[box].rect.contains(point) && (found == none || box > found))
            found = box;
    };
    std::ranges::for_each(frames, test);
    boxIndex.visit(Extent::of(point), test);
    return found;
}

std::uint32_t Scene::edgeNear(QPointF point, double distance) const
{
    constexpr int steps = 24;
    constexpr double stride = 1.0 / steps;
    std::uint32_t found = none;
    const Extent area{point.x() - distance, point.y() - distance, point.x() + distance, point.y() + distance};
    for (int piece = 0; piece < Edge::pieceCount; ++piece) {
        edgeIndex[piece].visit(area, [&](std::uint32_t edge) {
            const auto points = edges[edge].piece(piece);
            for (std::size_t at = 1; at < points.size(); ++at) {
                for (int step = 0; step < steps; ++step) {
                    const double away = distanceToSegment(point, along(points[at - 1], points[at], step * stride),
                                                          along(points[at - 1], points[at], (step + 1) * stride));
                    if (away < distance) {
                        distance = away;
                        found = edge;
                    }
                }
            }
        });
    }
    return found;
}

std::uint32_t Scene::boxOf(const Item& item) const
{
    const std::uint32_t unit = flow().unitOf(model(), item);
    return unit == none ? none : boxOfUnit[unit];
}

std::uint32_t Scene::boxOfGroup(std::uint32_t group) const
{
    const auto box =
        std::ranges::find_if(boxes, [&](const Box& b) { return b.kind != Box::Kind::Unit && b.id == group; });
    return box == boxes.end() ? none : static_cast<std::uint32_t>(box - boxes.begin());
}

std::uint32_t Scene::boxNear(QPointF point, QPointF direction) const
{
    constexpr double costOfStraying = 4;
    std::uint32_t found = none;
    double least = INFINITY;
    for (std::uint32_t box = 0; box < boxes.size(); ++box) {
        const QPointF away = boxes[box].rect.center() - point;
        const double ahead = QPointF::dotProduct(away, direction);
        const double cost = ahead + costOfStraying * (away - ahead * direction).manhattanLength();
        if (boxes[box].kind != Box::Kind::Frame && (direction.isNull() || ahead > 20) && cost < least) {
            least = cost;
            found = box;
        }
    }
    return found;
}

std::uint32_t Scene::boxAlongEdge(std::uint32_t box, bool downstream) const
{
    std::uint32_t found = none;
    double least = INFINITY;
    for (const Flow::Link& link : flow().links) {
        const std::uint32_t other = boxOfUnit[downstream ? link.to : link.from];
        if (boxOfUnit[downstream ? link.from : link.to] != box || other == box)
            continue;
        const double distance = (boxes[other].rect.center() - boxes[box].rect.center()).manhattanLength();
        if (distance < least) {
            least = distance;
            found = other;
        }
    }
    if (found == none || boxes[found].kind != Box::Kind::Frame)
        return found;
    // The edge leads to an instance that is not shown: step into the frame at that end, or out of it.
    const auto isInside = [&](std::uint32_t inner) { return boxes[found].rect.contains(boxes[inner].rect); };
    if (isInside(box)) {
        const std::uint32_t beyond = downstream ? groups()[boxes[found].id].end : groups()[boxes[found].id].begin - 1;
        return beyond < boxOfUnit.size() ? boxOfUnit[beyond] : none;
    }
    std::uint32_t inner = found + 1;
    while (downstream ? boxes[inner].kind == Box::Kind::Frame : inner + 1 < boxes.size() && isInside(inner + 1))
        ++inner;
    return inner;
}

std::uint32_t Scene::repeatAround(std::uint32_t box) const
{
    for (; box != none; box = boxes[box].frame) {
        if (boxes[box].kind != Box::Kind::Unit && groups()[boxes[box].id].isRepeat())
            return boxes[box].id;
    }
    return none;
}

QString Scene::differenceOf(std::uint32_t unit) const
{
    if (summaries.empty())
        return {};
    for (const std::uint32_t group : groupsAround(groups(), unit)) {
        const auto summary = summaries.find(group);
        if (const auto* difference =
                summary == summaries.end() ? nullptr : summary->second->instanceDifferences.at(unit))
            return difference->text;
    }
    return {};
}

} // namespace tomo
