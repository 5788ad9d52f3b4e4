#include "core/analysis/diff/Fingerprints.h"

#include "core/operators/Operators.h"
#include "core/operators/rules/Binding.h"
#include "core/tensor/TensorValues.h"

#include <QHash>
#include <QSet>
#include <cmath>

namespace tomo {
namespace {

/// Fewer values than this are alike by chance.
constexpr std::int64_t minPrintedValues = 8;
/// Of the largest magnitude. Rounding to int8 moves a value by 0.4 % of it at most.
constexpr double printTolerance = 0.01;
/// How much farther the second best must be.
constexpr double printMargin = 4;
/// Neighbours in the order of root mean squares that are tried on either side.
constexpr std::ptrdiff_t printWindow = 32;

/// What does not change when values are reordered.
struct ValuePrint {
    std::int64_t count = 0;
    double rootMeanSquare = 0;
    double mean = 0;
    double min = INFINITY;
    double max = -INFINITY;
    WeightId weight = WeightId::None;

    std::pair<std::int64_t, double> order() const { return {count, rootMeanSquare}; }
    double distanceTo(const ValuePrint& other) const
    {
        if (count != other.count)
            return INFINITY;
        const double inTheBulk = std::max(std::abs(rootMeanSquare - other.rootMeanSquare), std::abs(mean - other.mean));
        const double atTheEnds = std::max(std::abs(min - other.min), std::abs(max - other.max));
        return std::max(inTheBulk / rootMeanSquare, atTheEnds / std::max(-min, max));
    }
};

using ValuesByWeight = std::vector<std::pair<WeightId, TensorValues>>;

ValuesByWeight printableValues(const Model& model, const std::vector<WeightId>& weights)
{
    ValuesByWeight all;
    // Weights that share their bytes would multiply the work, and could not be told apart anyway.
    QSet<const void*> seen;
    for (const WeightId weight : weights) {
        const auto values = TensorValues::of(model, weight, {.logical = true, .real = true});
        if (values && values->isNumeric() && values->count() >= minPrintedValues && !model[weight].sparsity()
            && !seen.contains(model[weight].data().data())) {
            seen.insert(model[weight].data().data());
            all.emplace_back(weight, *values);
        }
    }
    return all;
}

std::vector<ValuePrint> printsOf(const ValuesByWeight& own, const ValuesByWeight& others, Progress& progress)
{
    QSet<std::int64_t> wantedCounts;
    for (const auto& [weight, values] : others)
        wantedCounts.insert(values.count());
    std::vector<ValuePrint> prints;
    std::vector<double> block;
    for (const auto& [weight, values] : own) {
        if (!wantedCounts.contains(values.count()))
            continue;
        ValuePrint print{.count = values.count(), .weight = weight};
        for (std::int64_t first = 0; first < print.count && !progress.isCancelled(); first += std::ssize(block)) {
            block.resize(static_cast<std::size_t>(std::min<std::int64_t>(4096, print.count - first)));
            values.read(first, block);
            for (const double value : block) {
                print.rootMeanSquare += value * value;
                print.mean += value;
                print.min = std::min(print.min, value);
                print.max = std::max(print.max, value);
            }
        }
        print.mean /= static_cast<double>(print.count);
        print.rootMeanSquare = std::sqrt(print.rootMeanSquare / static_cast<double>(print.count));
        if (std::isnormal(print.rootMeanSquare))
            prints.push_back(print);
    }
    std::ranges::sort(prints, {}, &ValuePrint::order);
    return prints;
}

const ValuePrint* clearlyNearest(const ValuePrint& print, const std::vector<ValuePrint>& others)
{
    const auto middle = std::ranges::lower_bound(others, print.order(), {}, &ValuePrint::order) - others.begin();
    const ValuePrint* best = nullptr;
    double nearest = INFINITY;
    double next = INFINITY;
    for (auto at = std::max<std::ptrdiff_t>(0, middle - printWindow);
         at < std::min(std::ssize(others), middle + printWindow); ++at) {
        const double distance = print.distanceTo(others[at]);
        next = std::min(next, std::max(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            best = &others[at];
        }
    }
    return nearest <= printTolerance && next > nearest * printMargin ? best : nullptr;
}

} // namespace

std::size_t keyOfName(QStringView name)
{
    return name.isEmpty() ? 0 : qHash(name, 0) | 1;
}

std::size_t keyOfOperator(const Model& model, NodeId node)
{
    const ops::Kind* kind = kindOf(model, node);
    return qHash(kind ? ops::textOf(kind->family) : model[node].type(), 0) | 1;
}

std::size_t keyOfContent(const Weight& weight)
{
    constexpr std::uint64_t sampleSize = 128;
    const std::uint64_t size = weight.data().size();
    // Zeros of two types may have the same bytes.
    std::size_t key = keyWith(size, static_cast<std::size_t>(weight.type().element));
    for (const std::uint64_t offset : {std::uint64_t(0), size / 2, size - std::min(size, sampleSize)}) {
        const ByteView sample = weight.data().mid(offset, sampleSize);
        key = keyWith(key, qHashBits(sample.data(), sample.size()));
    }
    return key;
}

void pairByValues(const Model& first, const Model& second, Pairing<WeightId>& weights, Progress& progress)
{
    const auto freeFirst = weights.unpaired(0);
    const auto freeSecond = weights.unpaired(1);
    if (freeFirst.empty() || freeSecond.empty())
        return;
    const ValuesByWeight values[] = {printableValues(first, freeFirst), printableValues(second, freeSecond)};
    const auto firstPrints = printsOf(values[0], values[1], progress);
    const auto secondPrints = printsOf(values[1], values[0], progress);
    for (const ValuePrint& print : firstPrints) {
        const ValuePrint* other = clearlyNearest(print, secondPrints);
        if (other && clearlyNearest(*other, firstPrints) == &print)
            weights.pair(print.weight, other->weight);
    }
}

} // namespace tomo
