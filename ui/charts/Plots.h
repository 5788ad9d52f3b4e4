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

} // namespace tomo
