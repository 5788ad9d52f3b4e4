#pragma once

#include "core/bytes/Progress.h"

#include <QRectF>
#include <array>
#include <optional>
#include <vector>

namespace tomo {

/// What to lay out, flowing downward. Nodes come in an order of execution: an edge against that order closes a
/// cycle, and is routed as if its ends were swapped.
struct LayoutGraph {
    enum class Pin : std::uint8_t { None, Top, Bottom };

    struct Box {
        double width = 0;
        double height = 0;
        Pin pin = Pin::None; ///< Keeps it in a layer of its own above or below all others.
        bool spreadsOutputs = false; ///< Its edges leave side by side, and not from one point.
    };
    struct Arrow {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        /// Where it must meet each box, from the box's middle.
        std::optional<double> fromPort;
        std::optional<double> toPort;
    };

    std::vector<Box> nodes;
    std::vector<Arrow> edges;
    /// How much of one picture it is. The work that is spent on improving a picture is limited, and its parts share it.
    double share = 1;
};

/// From the upper node down to the lower one. Two points that differ in x are joined by an S-curve whose ends are
/// vertical: points 1 to 2 reach the edge's lane, and 3 to 4 leave it.
using Route = std::array<QPointF, 5>;

struct Layout {
    std::vector<QRectF> nodes;
    std::vector<Route> edges; ///< All zero for an edge from a node to itself.
    QSizeF size;
};

/// Deterministic. The result is empty if `progress` is cancelled.
Layout layOut(LayoutGraph graph, const Progress& progress);

/// The point of the S-curve from `from` down to `to`, for `t` from 0 to 1.
inline QPointF curvePoint(QPointF from, QPointF to, double t)
{
    const double across = t * t * (3 - 2 * t);
    const double along = t * (1.5 - t * (1.5 - t));
    return {from.x() + (to.x() - from.x()) * across, from.y() + (to.y() - from.y()) * along};
}

} // namespace tomo
