#include "core/runs/accuracy/ErrorDetail.h"

#include "core/tensor/Elements.h"
#include "core/tensor/Quantizer.h"
#include "core/tensor/Statistics.h"
#include "core/tensor/StoredTensor.h"

#include <limits>
#include <numeric>

namespace tomo {
namespace {

constexpr std::int64_t detailBlock = 4096;

int channelAxisOf(const Model& model, const TensorValues& values)
{
    const auto rank = static_cast<int>(values.shape().size());
    if (const QString axes = values.layout().axes(); axes.size() == rank && axes.contains('C'))
        return static_cast<int>(axes.indexOf('C'));
    const bool hasChannelsLast =
        std::ranges::any_of(model.tensors, [](const Tensor& tensor) { return tensor.type().layout.name() == u"NHWC"; });
    return rank >= 4 && !hasChannelsLast ? 1 : rank - 1;
}

/// The least and greatest real value that its codes can hold, with half a step to spare.
std::pair<double, double> codeRangeOf(const TensorValues& values)
{
    if (!values.quantizer() || !values.quantizer()->isUniform())
        return {-INFINITY, INFINITY};
    const auto [low, high] = rangeOf(values.stored().element);
    double ends[] = {low - 0.5, high + 0.5};
    values.quantizer()->toReal({}, ends);
    return {ends[0], ends[1]};
}

} // namespace

ChannelErrors channelErrorsOf(const Accuracy& accuracy, const TensorError& row, Progress& progress)
{
    const TensorValues& tested = row.values.tested;
    ChannelErrors errors{.axis = channelAxisOf(accuracy.model(), tested)};
    const bool hasChannels = errors.axis >= 0 && tested.count() > 0 && tested.shape()[errors.axis] <= maxErrorChannels;
    errors.channels.resize(hasChannels ? tested.shape()[errors.axis] : 1);
    const std::int64_t run = hasChannels ? stridesOf(tested.shape())[errors.axis] : 1;
    const auto [low, high] = codeRangeOf(tested);

    std::int64_t step = tested.count() / (maxChannelSample + 1) + 1;
    while (step > 1 && std::gcd(step, tested.count()) != 1)
        ++step;
    std::vector<std::int64_t> indices;
    std::vector<double> x(detailBlock);
    std::vector<double> y(detailBlock);
    for (std::int64_t next = 0; next < tested.count() && !progress.isCancelled();) {
        for (indices.clear(); std::ssize(indices) < detailBlock && next < tested.count(); next += step)
            indices.push_back(next);
        tested.gather(indices, x);
        row.values.reference.gather(indices, y);
        for (std::size_t at = 0; at < indices.size(); ++at) {
            ChannelError& channel = errors.channels[indices[at] / run % std::ssize(errors.channels)];
            channel.sums.add(y[at], x[at]);
            if (!std::isfinite(y[at]))
                continue;
            channel.peak = std::max(channel.peak, std::abs(y[at]));
            errors.testedPeak = std::fmax(errors.testedPeak, std::abs(x[at]));
            if (y[at] < low || y[at] > high) {
                ++errors.clipped;
                errors.clippedNoise += (x[at] - y[at]) * (x[at] - y[at]);
            }
        }
    }
    for (const ChannelError& channel : errors.channels) {
        errors.sums += channel.sums;
        errors.peak = std::max(errors.peak, channel.peak);
    }
    return errors;
}

RelativeErrors relativeErrorsOf(const ValuePair& values, Progress& progress)
{
    const Statistics own = statisticsOf(values.tested, progress).value_or(Statistics());
    const Statistics other = statisticsOf(values.reference, progress).value_or(Statistics());
    const auto scaled = [](double value, const Statistics& range) {
        return std::max<double>(range.max > range.min ? (value - range.min) / (range.max - range.min) : 1,
                                std::numeric_limits<float>::epsilon());
    };
    RelativeErrors errors;
    double ownSum = 0;
    double otherSum = 0;
    double count = 0;
    std::vector<double> x;
    std::vector<double> y;
    for (std::int64_t first = 0; first < values.tested.count() && !progress.isCancelled(); first += detailBlock) {
        x.resize(std::min(detailBlock, values.tested.count() - first));
        y.resize(x.size());
        values.tested.read(first, x);
        values.reference.read(first, y);
        for (std::size_t at = 0; at < x.size(); ++at) {
            if (!std::isfinite(x[at]) || !std::isfinite(y[at]))
                continue;
            const double error =
                std::abs(y[at]) > std::numeric_limits<double>::epsilon() ? std::abs(x[at] / y[at] - 1) : 0;
            errors.largest = std::max(errors.largest, error);
            errors.sum += error;
            const double p = scaled(x[at], own);
            const double q = scaled(y[at], other);
            errors.divergence += p * std::log(p / q);
            ownSum += p;
            otherSum += q;
            ++count;
        }
    }
    if (count > 0) {
        errors.mean = errors.sum / count;
        errors.divergence = std::max(0.0, errors.divergence / ownSum + std::log(otherSum / ownSum));
    }
    return errors;
}

} // namespace tomo
