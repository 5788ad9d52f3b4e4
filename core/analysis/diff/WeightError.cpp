#include "core/analysis/diff/WeightError.h"

#include "core/tensor/AxisOrder.h"
#include "core/tensor/ErrorSums.h"

#include <cmath>

namespace tomo {
namespace {

/// A sparse weight of a few bytes may claim any shape. The largest real ones have some hundred million values.
constexpr std::int64_t maxSparseValues = 1LL << 30;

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
Result<std::vector<ValuePair>> alignments(const Model& first, WeightId a, const Model& second, WeightId b)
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
    std::vector<ValuePair> found;
    for (const auto& order : orders) {
        if (order && withoutOnes(order->shape()) == withoutOnes(mine->shape()) && (found.empty() || mayBeTransposed))
            found.push_back({*mine, *order});
    }
    if (!found.empty())
        return found;
    return failure(Text::tr("The shapes %1 and %2 cannot be compared value by value.")
                       .arg(shapeText(mine->shape()), shapeText(theirs->shape())));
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
    // Callers report their own progress, over all weights.
    Progress own;
    const ErrorSums sums =
        progress.isCancelled() ? ErrorSums() : std::ranges::min(errorSumsOf(*values, own), {}, &ErrorSums::noise);
    return {{}, sums.count, sums.nonFinite, sums.largest, sums.meanError(), sums.cosine(), sums.signalToNoise()};
}

Result<std::array<Histogram, 2>> overlaidHistograms(const Model& first, WeightId a, const Model& second, WeightId b,
                                                    Progress& progress)
{
    const auto mine = realValues(first, a);
    const auto theirs = realValues(second, b);
    if (!mine || !theirs)
        return failure(mine ? theirs.error() : mine.error());
    return overlaidHistograms({*mine, *theirs}, progress);
}

} // namespace tomo
