#pragma once

#include "core/tensor/Statistics.h"

namespace tomo {

/// Bins of equal width. Values outside them, NaNs included, are not counted.
struct Histogram {
    double low = 0;
    double binWidth = 1;
    std::vector<std::int64_t> counts;

    /// Empty, and reaching from `min` to `max`. For whole numbers each bin holds equally many of them.
    static Histogram spanning(double min, double max, bool wholeNumbers, int maxBins = 128);
    double edge(std::size_t bin) const;
    void add(std::span<const double> values);
};

struct ChannelRange {
    double min = INFINITY; ///< Above `max` if the channel has no finite value.
    double max = -INFINITY;
};

struct Outlier {
    std::int64_t index = 0;
    double value = 0;
    double deviations = 0; ///< From the mean, with its sign.
};

/// A value this many standard deviations from the mean is an outlier. A normal distribution has one in 500 million.
inline constexpr double outlierDeviations = 6;

struct Distribution {
    Histogram histogram;
    /// Along the chosen axis. Neighbours share an entry where there are very many.
    std::vector<ChannelRange> channels;
    std::int64_t channelsPerRange = 1;
    std::int64_t outlierCount = 0;
    std::vector<Outlier> farthest; ///< The values farthest from the mean, outliers or not, the worst first.
};

/// A second pass, on all cores, over numeric values whose statistics are known.
Result<Distribution> distributionOf(const TensorValues& values, const Statistics& statistics, int channelAxis,
                                    Progress& progress);

/// How many stored values of a quantized weight lie at the limits of their type.
struct Clipping {
    double lowLimit = 0; ///< One above the type's own, for signed values that are quantized symmetrically.
    double highLimit = 0;
    std::int64_t atLow = 0;
    std::int64_t atHigh = 0;
    std::int64_t count = 0;
};

/// `values` are integers, and not dequantized.
Result<Clipping> clippingOf(const TensorValues& values, const Quantization& quantization, Progress& progress);

} // namespace tomo
