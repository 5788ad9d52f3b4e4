#include "core/analysis/diff/WeightError.h"

#include "core/tensor/AxisOrder.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace tomo {
namespace {

constexpr std::size_t errorBlockSize = 4096;
/// A sparse weight of a few bytes may claim any shape. The largest real ones have some hundred million values.
constexpr std::int64_t maxSparseValues = 1LL << 30;

struct AlignedValues {
    TensorValues first;
    TensorValues second; ///< In the order of the first.
};

struct ErrorSums {
    double first = 0; ///< Of squares, like the next two.
    double second = 0;
    double noise = 0;
    double absolute = 0;
    double largest = 0;
    std::int64_t nonFinite = 0;

    void add(double a, double b)
    {
        if (!std::isfinite(a) || !std::isfinite(b)) {
            nonFinite += a == b || (std::isnan(a) && std::isnan(b)) ? 0 : 1;
            return;
        }
        const double error = std::abs(a - b);
        first += a * a;
        second += b * b;
        noise += error * error;
        absolute += error;
        largest = std::max(largest, error);
    }

    /// A block in float32 lanes, which the compiler turns into vector code. Adds nothing, and returns false, where
    /// float32 has too little range.
    bool addFloats(const std::uint8_t* a, const std::uint8_t* b)
    {
        constexpr std::size_t lanes = 4;
        float sums[5][lanes] = {};
        for (std::size_t at = 0; at < errorBlockSize * sizeof(float); at += lanes * sizeof(float)) {
            float x[lanes];
            float y[lanes];
            std::memcpy(x, a + at, sizeof x);
            std::memcpy(y, b + at, sizeof y);
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const float error = std::abs(x[lane] - y[lane]);
                sums[0][lane] += x[lane] * x[lane];
                sums[1][lane] += y[lane] * y[lane];
                sums[2][lane] += error * error;
                sums[3][lane] += error;
                sums[4][lane] = sums[4][lane] > error ? sums[4][lane] : error;
            }
        }
        const auto total = [&](int row) { return std::accumulate(sums[row], sums[row] + lanes, 0.0); };
        constexpr double tiny = 1e-24;
        if (!std::isfinite(total(0) + total(1) + total(2)) || total(0) < tiny || total(1) < tiny
            || (total(3) > 0 && total(2) < tiny))
            return false;
        first += total(0);
        second += total(1);
        noise += total(2);
        absolute += total(3);
        largest = std::max<double>(largest, *std::max_element(sums[4], sums[4] + lanes));
        return true;
    }
};

Result<TensorValues> realValues(const Model& model, WeightId weight, TensorForm form = {})
{
    form.logical = form.real = true;
    auto values = TensorValues::of(model, weight, form);
    if (values && !values->isNumeric())
        return failure(Text::tr("Strings have no numeric error."));
    if (values && model[weight].sparsity() && values->count() > maxSparseValues)
        return failure(Text::tr("The sparse weight stands for more than %1 values.").arg(maxSparseValues), "limit");
    return values;
}

Shape withoutOnes(Shape shape)
{
    std::erase(shape, 1);
    return shape;
}

/// The ways to lay the second over the first: one, or two for a square matrix of another format.
Result<std::vector<AlignedValues>> alignments(const Model& first, WeightId a, const Model& second, WeightId b)
{
    const auto mine = realValues(first, a);
    const auto theirs = realValues(second, b);
    if (!mine || !theirs)
        return failure(mine ? theirs.error() : mine.error());
    if ((!mine->isLogical() || !theirs->isLogical()) && mine->layout() != theirs->layout())
        return failure(Text::tr("The order of the values in one of the two layouts is not established."));

    std::vector<Result<TensorValues>> orders{theirs};
    const QString axes = mine->layout().axes();
    const QString otherAxes = theirs->layout().axes();
    if (!axes.isEmpty() && !otherAxes.isEmpty() && axes != otherAxes)
        orders.insert(orders.begin(), realValues(second, b, {.layout = axes}));
    // Formats disagree on which way round a matrix lies, and a depthwise filter swaps its two channel axes.
    if (theirs->shape().size() == 2)
        orders.push_back(realValues(second, b, {.layout = "CNHW", .assumedOrder = "NCHW"}));
    if (theirs->shape().size() == 4 && otherAxes.size() == 4 && !axes.isEmpty()) {
        const QString swapped = QString(otherAxes).replace('N', '?').replace('C', 'N').replace('?', 'C');
        orders.push_back(realValues(second, b, {.layout = axes, .assumedOrder = swapped}));
    }
    const bool mayBeTransposed = first.formatId != second.formatId && theirs->shape().size() == 2;
    std::vector<AlignedValues> found;
    for (const auto& order : orders) {
        if (order && withoutOnes(order->shape()) == withoutOnes(mine->shape()) && (found.empty() || mayBeTransposed))
            found.push_back({*mine, *order});
    }
    if (!found.empty())
        return found;
    return failure(Text::tr("The shapes %1 and %2 cannot be compared value by value.")
                       .arg(shapeText(mine->shape()), shapeText(theirs->shape())));
}

ErrorSums errorSums(const AlignedValues& values, Progress& progress)
{
    const auto floatsOf = [](const TensorValues& side) {
        return side.element() == ElementType::Float32 ? side.contiguous() : std::nullopt;
    };
    const auto firstFloats = floatsOf(values.first);
    const auto secondFloats = floatsOf(values.second);
    const auto count = static_cast<std::size_t>(values.first.count());
    ErrorSums sums;
    std::vector<double> a;
    std::vector<double> b;
    for (std::size_t at = 0; at < count && !progress.isCancelled(); at += errorBlockSize) {
        const std::size_t size = std::min(errorBlockSize, count - at);
        if (firstFloats && secondFloats && size == errorBlockSize
            && sums.addFloats(firstFloats->data() + at * sizeof(float), secondFloats->data() + at * sizeof(float)))
            continue;
        a.resize(size);
        b.resize(size);
        values.first.read(static_cast<std::int64_t>(at), a);
        values.second.read(static_cast<std::int64_t>(at), b);
        for (std::size_t index = 0; index < size; ++index)
            sums.add(a[index], b[index]);
    }
    return sums;
}

} // namespace

bool WeightError::isWorseThan(const WeightError& other) const
{
    const auto rank = [](const WeightError& error) {
        return std::tuple(!error.obstacle.isEmpty(), -error.nonFinite, error.signalToNoise, -error.largest);
    };
    return rank(*this) < rank(other);
}

WeightError weightError(const Model& first, WeightId a, const Model& second, WeightId b, Progress& progress)
{
    const auto values = alignments(first, a, second, b);
    if (!values)
        return {.obstacle = values.error().message};
    ErrorSums sums = errorSums(values->front(), progress);
    if (values->size() > 1 && sums.noise > 0)
        sums = std::ranges::min(sums, errorSums(values->back(), progress), {}, &ErrorSums::noise);
    WeightError error{.count = values->front().first.count(), .nonFinite = sums.nonFinite, .largest = sums.largest};
    error.mean = sums.absolute / static_cast<double>(std::max<std::int64_t>(1, error.count - error.nonFinite));
    error.signalToNoise = INFINITY;
    if (sums.noise > 0) {
        // From the noise, and not from a dot product, which would lose a small error in rounding.
        const double lengths = std::sqrt(sums.first) * std::sqrt(sums.second);
        error.cosine =
            lengths > 0 ? std::clamp((sums.first + sums.second - sums.noise) / (2 * lengths), -1.0, 1.0) : NAN;
        const double decibels = 10 * std::log10(sums.first / sums.noise);
        error.signalToNoise = std::isnan(decibels) ? -INFINITY : decibels;
    }
    return error;
}

Result<std::array<Histogram, 2>> overlaidHistograms(const Model& first, WeightId a, const Model& second, WeightId b,
                                                    Progress& progress)
{
    const Result<TensorValues> sides[] = {realValues(first, a), realValues(second, b)};
    double low = INFINITY;
    double high = -INFINITY;
    for (const auto& values : sides) {
        const auto statistics = values.and_then([&](const TensorValues& own) { return statisticsOf(own, progress); });
        if (!statistics)
            return failure(statistics.error());
        low = std::fmin(low, statistics->min);
        high = std::fmax(high, statistics->max);
    }
    if (!std::isfinite(high - low))
        return failure(Text::tr("The values have no finite range."));
    const Histogram empty = Histogram::spanning(low, high, false, 64);
    std::array histograms{empty, empty};
    std::vector<double> block;
    for (const int side : {0, 1}) {
        for (std::int64_t at = 0; at < sides[side]->count() && !progress.isCancelled(); at += std::ssize(block)) {
            block.resize(std::min(errorBlockSize, static_cast<std::size_t>(sides[side]->count() - at)));
            sides[side]->read(at, block);
            histograms[side].add(block);
        }
    }
    return histograms;
}

} // namespace tomo
