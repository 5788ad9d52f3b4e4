#pragma once

#include "core/bytes/Progress.h"
#include "core/tensor/Plane.h"
#include "core/tensor/TensorValues.h"

#include <QSize>

namespace tomo {

/// A part of a plane.
struct CellRange {
    Cell first;
    std::int64_t rows = 0;
    std::int64_t columns = 0;

    bool operator==(const CellRange&) const = default;
};

/// A range of cells at the size of a picture. Where several cells share a point, it has the one of the greatest
/// magnitude, and a NaN before all.
struct Overview {
    struct Point {
        double value = 0;
        std::int64_t index = noIndex;
    };

    CellRange range;
    QSize size;
    std::vector<Point> points; ///< Row by row.
    bool isSampled = false; ///< There were too many cells to read, so each point has just one of its own.
    /// What the colours span: the points' range, less what lies over three standard deviations from their mean.
    double low = 0;
    double high = 0;
};

Overview overviewOf(const TensorValues& values, const Plane& plane, const CellRange& range, const QSize& largest,
                    Progress& progress);

} // namespace tomo
