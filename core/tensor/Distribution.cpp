#include "core/tensor/Distribution.h"

#include "core/tensor/Parallel.h"

#include <mutex>

namespace tomo {
namespace {

constexpr std::int64_t distributionPiece = 1 << 20;
constexpr std::int64_t distributionBlock = 4096;
// More than a chart has pixels for.
constexpr std::int64_t maxChannelRanges = 4096;
constexpr std::size_t maxFarthest = 100;

/// Has `add(part, first, block)` fill a copy of `whole` for each piece of the values, and `merge` fold these into it.
template <typename Part, typename Add, typename Merge>
Result<Part> foldBlocks(const TensorValues& values, Part whole, Progress& progress, Add add, Merge merge)
{
    const Part empty = whole;
    std::mutex mutex;
    const auto pieces = static_cast<std::size_t>((values.count() + distributionPiece - 1) / distributionPiece);
    const bool isDone = forEachInParallel(pieces, progress, [&](std::size_t piece) {
        Part part = empty;
        std::vector<double> block;
        std::int64_t first = static_cast<std::int64_t>(piece) * distributionPiece;
        for (const auto last = std::min(first + distributionPiece, values.count()); first < last;) {
            block.resize(std::min(distributionBlock, last - first));
            values.readMarkingPadding(first, block);
            add(part, first, std::span<const double>(block));
            first += std::ssize(block);
        }
        const std::scoped_lock lock(mutex);
        merge(whole, part);
    });
    return isDone ? Result<Part>(std::move(whole)) : cancelled();
}

void keepFarthest(std::vector<Outlier>& list)
{
    const auto kept = list.begin() + static_cast<std::ptrdiff_t>(std::min(list.size(), maxFarthest));
    std::ranges::partial_sort(list, kept, {},
                              [](const Outlier& one) { return std::pair(-std::abs(one.deviations), one.index); });
    list.erase(kept, list.end());
}

void addOutliers(Distribution& part, const Statistics& statistics, std::int64_t index, std::span<const double> block)
{
    const double perDeviation = 1 / statistics.deviation;
    const double bar = part.farthest.size() < maxFarthest ? 0 : std::abs(part.farthest.back().deviations);
    for (const double value : block) {
        const double deviations = (value - statistics.mean) * perDeviation;
        if (std::abs(deviations) > std::min(bar, outlierDeviations) && std::isfinite(deviations)) {
            part.outlierCount += std::abs(deviations) > outlierDeviations;
            if (std::abs(deviations) > bar)
                part.farthest.push_back({index, value, deviations});
        }
        ++index;
    }
    if (part.farthest.size() > maxFarthest || bar == 0)
        keepFarthest(part.farthest);
}

void addChannels(Distribution& part, std::int64_t channels, std::int64_t run, std::int64_t first,
                 std::span<const double> block)
{
    std::int64_t channel = first / run % channels;
    for (std::size_t length = run - first % run; !block.empty(); length = run) {
        length = std::min(length, block.size());
        ChannelRange& range = part.channels[part.channelsPerRange == 1 ? channel : channel / part.channelsPerRange];
        auto [min, max] = range;
        for (const double value : block.first(length)) {
            if (std::isfinite(value)) {
                min = std::min(min, value);
                max = std::max(max, value);
            }
        }
        range = {min, max};
        block = block.subspan(length);
        channel = channel + 1 == channels ? 0 : channel + 1;
    }
}

void mergeDistribution(Distribution& whole, const Distribution& part)
{
    std::ranges::transform(whole.histogram.counts, part.histogram.counts, whole.histogram.counts.begin(), std::plus());
    std::ranges::transform(whole.channels, part.channels, whole.channels.begin(), [](ChannelRange a, ChannelRange b) {
        return ChannelRange{std::min(a.min, b.min), std::max(a.max, b.max)};
    });
    whole.outlierCount += part.outlierCount;
    whole.farthest.insert(whole.farthest.end(), part.farthest.begin(), part.farthest.end());
    keepFarthest(whole.farthest);
}

} // namespace

Histogram Histogram::spanning(double min, double max, bool wholeNumbers, int maxBins)
{
    if (!std::isfinite(min) || !std::isfinite(max))
        return {};
    if (wholeNumbers && std::max(-min, max) < 0x1p50) {
        const double width = std::ceil((max - min + 1) / maxBins);
        const auto bins = static_cast<std::size_t>(std::ceil((max - min + 1) / width));
        return {min - 0.5, width, std::vector<std::int64_t>(bins)};
    }
    const double width = max / maxBins - min / maxBins;
    if (width >= std::numeric_limits<double>::min())
        return {min, width, std::vector<std::int64_t>(maxBins)};
    const double margin = std::max(0.5, std::abs(min) / 1024);
    return {min - margin, 2 * margin, {0}};
}

double Histogram::edge(std::size_t bin) const
{
    return std::fma(static_cast<double>(bin), binWidth, low);
}

void Histogram::add(std::span<const double> values)
{
    if (counts.empty())
        return;
    const double perWidth = 1 / binWidth;
    const auto bins = static_cast<double>(counts.size());
    for (const double value : values) {
        // In halves, as the distance between two doubles may be more than a double holds.
        const double place = (value / 2 - low / 2) * perWidth * 2;
        // The highest value lies on the last edge, give or take rounding.
        if (place >= 0 && place < bins + 1e-3)
            ++counts[static_cast<std::size_t>(static_cast<int>(std::min(place, bins - 1)))];
    }
}

Result<Distribution> distributionOf(const TensorValues& values, const Statistics& statistics, int channelAxis,
                                    Progress& progress)
{
    const bool hasAxis = static_cast<std::size_t>(channelAxis) < values.shape().size() && values.count() > 0;
    const std::int64_t channels = hasAxis ? values.shape()[channelAxis] : 1;
    const std::int64_t run = hasAxis ? stridesOf(values.shape())[channelAxis] : 1;
    const bool isWhole = isInteger(values.element());
    Distribution empty{Histogram::spanning(statistics.min, statistics.max, isWhole, isWhole ? 256 : 128)};
    empty.channelsPerRange = (channels + maxChannelRanges - 1) / maxChannelRanges;
    empty.channels.resize((channels + empty.channelsPerRange - 1) / empty.channelsPerRange);
    const auto add = [&](Distribution& part, std::int64_t first, std::span<const double> block) {
        part.histogram.add(block);
        addChannels(part, channels, run, first, block);
        addOutliers(part, statistics, first, block);
    };
    return foldBlocks(values, std::move(empty), progress, add, mergeDistribution);
}

Result<Clipping> clippingOf(const TensorValues& values, const Quantization& quantization, Progress& progress)
{
    const auto [lowest, highest] = rangeOf(values.element());
    const bool isSymmetric = isSignedInteger(values.element()) && bitsOf(values.element()) >= 8
        && quantization.zeroPointWeight == WeightId::None
        && std::ranges::all_of(quantization.zeroPoints, [](std::int64_t point) { return point == 0; });
    const auto add = [](Clipping& part, std::int64_t, std::span<const double> block) {
        part.atLow += std::ranges::count_if(block, [low = part.lowLimit](double value) { return value <= low; });
        part.atHigh += std::ranges::count(block, part.highLimit);
        part.count += std::ranges::count_if(block, [](double value) { return !std::isnan(value); });
    };
    const auto merge = [](Clipping& whole, const Clipping& part) {
        whole.atLow += part.atLow;
        whole.atHigh += part.atHigh;
        whole.count += part.count;
    };
    return foldBlocks(values, Clipping{isSymmetric ? lowest + 1 : lowest, highest}, progress, add, merge);
}

} // namespace tomo
