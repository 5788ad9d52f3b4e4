#pragma once

#include "core/tensor/Distribution.h"

#include <QChart>

namespace tomo {

struct NamedHistogram {
    QString name; ///< Plain text, for the legend.
    Histogram histogram;
};

// These fill an empty chart, as ChartView::present() asks.

/// Several are laid over each other, told apart by colour and by line style.
void plotHistograms(QChart& chart, const std::vector<NamedHistogram>& histograms, bool logarithmic);
/// A band from each channel's least value to its greatest.
void plotChannelRanges(QChart& chart, const Distribution& distribution, std::int64_t channelCount);

struct DistancePlot {
    QString across; ///< The title of the axis along which the distances lie.
    std::vector<double> distances; ///< Relative ones. Zero lies at the bottom, and infinity at the top.
    double tolerance = 0;
    std::optional<std::size_t> marked;
    QString markedName;
    std::function<void(std::size_t)> pick; ///< On a click.
};

/// On a logarithmic scale, with a line at the tolerance.
void plotDistances(QChart& chart, const DistancePlot& plot);

} // namespace tomo
