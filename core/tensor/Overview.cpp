#include "core/tensor/Overview.h"

#include <cmath>

namespace tomo {
namespace {

constexpr std::int64_t maxCellsRead = 1 << 23;
constexpr std::int64_t overviewBatch = 4096;
constexpr double colourDeviations = 3;

void setColourRange(Overview& overview, const TensorValues& values)
{
    std::vector<std::int64_t> indices;
    std::vector<double> shown;
    for (const auto& [value, index] : overview.points) {
        if (index != noIndex) {
            indices.push_back(index);
            shown.push_back(value);
        }
    }
    values.markPadding(indices, shown);
    double min = INFINITY, max = -INFINITY;
    long double count = 0, mean = 0, squares = 0;
    for (const double value : shown) {
        if (!std::isfinite(value))
            continue;
        min = std::min(min, value);
        max = std::max(max, value);
        const long double gap = value - mean;
        mean += gap / ++count;
        squares += gap * (value - mean);
    }
    if (count == 0)
        return;
    const long double reach = colourDeviations * std::sqrt(squares / count);
    overview.low = static_cast<double>(std::max<long double>(min, mean - reach));
    overview.high = static_cast<double>(std::min<long double>(max, mean + reach));
}

} // namespace

Overview overviewOf(const TensorValues& values, const Plane& plane, const CellRange& range, const QSize& largest,
                    Progress& progress)
{
    const std::int64_t width = std::min<std::int64_t>(range.columns, std::max(1, largest.width()));
    const std::int64_t height = std::min<std::int64_t>(range.rows, std::max(1, largest.height()));
    Overview overview{range, QSize(static_cast<int>(width), static_cast<int>(height))};
    overview.points.resize(width * height);
    if (overview.points.empty())
        return overview;
    overview.isSampled = range.rows * range.columns > maxCellsRead;
    const std::int64_t rowStep = overview.isSampled ? range.rows / height : 1;
    const std::int64_t columnStep = overview.isSampled ? range.columns / width : 1;

    std::vector<std::int64_t> indices;
    std::vector<double> read;
    for (std::int64_t row = 0; row < range.rows && progress.report(row, range.rows); row += rowStep) {
        Overview::Point* line = &overview.points[row * height / range.rows * width];
        for (std::int64_t column = 0; column < range.columns;) {
            indices.resize(std::min(overviewBatch, (range.columns - column + columnStep - 1) / columnStep));
            read.resize(indices.size());
            plane.indicesFrom({range.first.row + row, range.first.column + column}, columnStep, indices);
            values.gather(indices, read);
            for (std::size_t place = 0; place < indices.size(); ++place, column += columnStep) {
                Overview::Point& point = line[column * width / range.columns];
                const bool wins = std::isnan(read[place]) || std::abs(read[place]) > std::abs(point.value);
                if (point.index == noIndex || (wins && !overview.isSampled))
                    point = {read[place], indices[place]};
            }
        }
    }
    setColourRange(overview, values);
    return overview;
}

} // namespace tomo
