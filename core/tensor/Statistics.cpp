#include "core/tensor/Statistics.h"

#include "core/tensor/Parallel.h"
#include "core/tensor/StoredTensor.h"
#include "core/tensor/VectorSums.h"

#include <map>

namespace tomo {
namespace {

// Pieces do not depend on the number of cores, so neither do the last digits of a result.
constexpr std::int64_t scanPiece = 1 << 21;
constexpr std::int64_t decodedBlock = 2048;

/// Figures that two parts of a tensor can merge (Chan, Golub and LeVeque, 1979).
struct Moments {
    std::int64_t finite = 0;
    std::int64_t zeros = 0;
    std::int64_t nans = 0;
    std::int64_t infinities = 0;
    double min = INFINITY;
    double max = -INFINITY;
    long double mean = 0; // The squares of float64 values overflow a double.
    long double squaredDeviations = 0;

    void add(const Moments& other)
    {
        zeros += other.zeros;
        nans += other.nans;
        infinities += other.infinities;
        if (other.finite == 0)
            return;
        const long double share = static_cast<long double>(other.finite) / (finite + other.finite);
        const long double gap = other.mean - mean;
        squaredDeviations += other.squaredDeviations + gap * gap * finite * share;
        mean += gap * share;
        finite += other.finite;
        min = std::min(min, other.min);
        max = std::max(max, other.max);
    }

    void setSums(long double shift, long double sum, long double squares)
    {
        if (finite == 0)
            return;
        mean = shift + sum / finite;
        squaredDeviations = std::max(0.0L, squares - sum * sum / finite);
    }

    Statistics statistics() const
    {
        Statistics made{finite + nans + infinities, zeros, nans, infinities};
        if (finite > 0) {
            // Adding zero turns -0 into 0; which of the two a minimum finds depends on the instruction set.
            made.min = min + 0.0;
            made.max = max + 0.0;
            made.mean = static_cast<double>(mean);
            made.deviation = static_cast<double>(std::sqrt(squaredDeviations / finite));
        }
        return made;
    }
};

Moments plainMoments(std::span<const double> values)
{
    Moments moments;
    long double shift = 0, sum = 0, squares = 0;
    for (const double value : values) {
        if (!std::isfinite(value)) {
            ++(std::isnan(value) ? moments.nans : moments.infinities);
            continue;
        }
        if (moments.finite++ == 0)
            shift = value;
        moments.zeros += value == 0;
        moments.min = std::min(moments.min, value);
        moments.max = std::max(moments.max, value);
        sum += value - shift;
        squares += (value - shift) * (value - shift);
    }
    moments.setSums(shift, sum, squares);
    return moments;
}

/// Nothing if the block needs a closer look.
std::optional<Moments> vectorMoments(LaneType type, const void* data, std::int64_t count)
{
    const VectorSums sums = vectorSums(type, static_cast<const std::uint8_t*>(data), count);
    const bool hasUnderflowed = sums.squares < std::numeric_limits<double>::min() && sums.min != sums.max;
    if (!std::isfinite(sums.squares) || hasUnderflowed)
        return std::nullopt;
    Moments moments{count - sums.nans - sums.infinities, sums.zeros, sums.nans, sums.infinities, sums.min, sums.max};
    moments.setSums(sums.shift, sums.sum, sums.squares);
    return moments;
}

std::optional<LaneType> laneTypeOf(ElementType type)
{
    switch (type) {
    case ElementType::Int8:
        return LaneType::Int8;
    case ElementType::UInt8:
        return LaneType::UInt8;
    case ElementType::Int16:
        return LaneType::Int16;
    case ElementType::UInt16:
        return LaneType::UInt16;
    case ElementType::Float16:
        return LaneType::Float16;
    case ElementType::BFloat16:
        return LaneType::BFloat16;
    case ElementType::Float32:
        return LaneType::Float32;
    case ElementType::Float64:
        return LaneType::Float64;
    default:
        return std::nullopt;
    }
}

std::int64_t wholeVectors(std::int64_t count)
{
    return count - count % static_cast<std::int64_t>(vectorStep);
}

Moments decodedMoments(const TensorValues& values, std::int64_t first, std::int64_t last)
{
    Moments moments;
    std::vector<double> block;
    for (; first < last; first += std::ssize(block)) {
        const std::int64_t whole = wholeVectors(std::min(decodedBlock, last - first));
        block.resize(whole > 0 ? whole : last - first);
        const std::int64_t padding = values.readMarkingPadding(first, block);
        const auto quick = whole > 0 ? vectorMoments(LaneType::Float64, block.data(), whole) : std::nullopt;
        moments.add(quick ? *quick : plainMoments(block));
        moments.nans -= padding;
    }
    return moments;
}

Moments momentsOf(const TensorValues& values, std::int64_t first, std::int64_t last)
{
    Moments moments;
    const auto bytes = values.contiguous();
    const auto lanes = bytes && !values.showsPadding() ? laneTypeOf(values.element()) : std::nullopt;
    const int size = bitsOf(values.element()) / 8;
    while (lanes && wholeVectors(last - first) > 0) {
        const std::int64_t count = wholeVectors(std::min<std::int64_t>(maxVectorBlock, last - first));
        const auto quick = vectorMoments(*lanes, bytes->data() + first * size, count);
        moments.add(quick ? *quick : decodedMoments(values, first, first + count));
        first += count;
    }
    moments.add(decodedMoments(values, first, last));
    return moments;
}

/// All tensors share the cores, so that many small ones are as quick as one large one.
std::vector<Moments> scanTogether(const std::vector<TensorValues>& tensors, Progress& progress)
{
    struct Piece {
        std::size_t tensor;
        std::int64_t first;
        Moments moments;
    };
    std::vector<Piece> pieces;
    for (std::size_t tensor = 0; tensor < tensors.size(); ++tensor) {
        for (std::int64_t first = 0; first < tensors[tensor].count(); first += scanPiece)
            pieces.push_back({tensor, first});
    }
    forEachInParallel(pieces.size(), progress, [&](std::size_t number) {
        Piece& piece = pieces[number];
        const TensorValues& values = tensors[piece.tensor];
        piece.moments = momentsOf(values, piece.first, std::min(piece.first + scanPiece, values.count()));
    });
    std::vector<Moments> merged(tensors.size());
    for (const Piece& piece : pieces)
        merged[piece.tensor].add(piece.moments);
    return merged;
}

Failure notNumbers()
{
    return failure(Text::tr("A string tensor has no statistics."), "strings");
}

template <typename T>
std::pair<Value, Value> integerRangeOf(ByteView data)
{
    T min = std::numeric_limits<T>::max();
    T max = std::numeric_limits<T>::min();
    for (std::uint64_t offset = 0; const auto value = data.read<T>(offset); offset += sizeof(T)) {
        min = std::min(min, *value);
        max = std::max(max, *value);
    }
    return {min, max};
}

} // namespace

QString figureText(double value)
{
    const bool isWhole = value == std::trunc(value) && std::abs(value) < 1e9;
    return isWhole ? QString::number(value, 'f', 0) : QString::number(value, 'g', 4);
}

TensorValues storedValuesOf(const StoredTensor& tensor)
{
    return *TensorValues::of({tensor.element, {tensor.storedCount}, tensor.storedCount, tensor.data});
}

Result<Statistics> statisticsOf(const TensorValues& values, Progress& progress)
{
    if (!values.isNumeric())
        return notNumbers();
    // The gaps of a whole sparse tensor are zeros, which need not be read one by one.
    const StoredTensor& stored = values.stored();
    const bool skipsGaps = stored.toSparse && !values.isDequantized() && values.shape() == stored.shape;
    Moments moments = scanTogether({skipsGaps ? storedValuesOf(stored) : values}, progress).front();
    if (const std::int64_t gaps = skipsGaps ? values.count() - stored.storedCount : 0; gaps > 0)
        moments.add({.finite = gaps, .zeros = gaps, .min = 0, .max = 0});
    return progress.isCancelled() ? Result<Statistics>(cancelled()) : moments.statistics();
}

std::vector<Result<Statistics>> statisticsOfWeights(const Model& model, std::size_t first, std::size_t last,
                                                    Progress& progress)
{
    std::vector<TensorValues> tensors;
    std::vector<Result<std::size_t>> places;
    // Any number of weights may share one buffer, which is scanned once.
    std::map<std::tuple<const std::uint8_t*, ElementType, std::int64_t>, std::size_t> known;
    for (std::size_t index = first; index < last; ++index) {
        const auto stored = storedTensorOf(model.weights[index]);
        if (!stored || stored->element == ElementType::String) {
            places.emplace_back(stored ? notNumbers() : failure(stored.error()));
            continue;
        }
        const std::int64_t count = stored->storedCount;
        if (const auto& logical = statedLogicalShape(model.weights[index]);
            logical && !stored->toSparse && elementCount(*logical) != static_cast<std::uint64_t>(count)) {
            places.emplace_back(
                TensorValues::of(model, static_cast<WeightId>(index)).map([&](const TensorValues& padded) {
                    tensors.push_back(padded);
                    return tensors.size() - 1;
                }));
            continue;
        }
        const auto [place, isNew] = known.try_emplace({stored->data.data(), stored->element, count}, tensors.size());
        if (isNew)
            tensors.push_back(storedValuesOf(*stored));
        places.emplace_back(place->second);
    }
    const std::vector<Moments> scanned = scanTogether(tensors, progress);
    std::vector<Result<Statistics>> all;
    all.reserve(places.size());
    for (const auto& place : places)
        all.push_back(place.map([&](std::size_t tensor) { return scanned[tensor].statistics(); }));
    return all;
}

std::pair<Value, Value> exactRangeOf(const Weight& weight, const Statistics& statistics)
{
    constexpr double exactUpTo = 0x1p53;
    if (statistics.finite() == 0)
        return {};
    const ElementType type = weight.actualElement().value_or(weight.type().element);
    if (!isInteger(type))
        return {statistics.min, statistics.max};
    if (std::max(-statistics.min, statistics.max) < exactUpTo)
        return {static_cast<std::int64_t>(statistics.min), static_cast<std::int64_t>(statistics.max)};
    const ByteView data = weight.data().mid(0, statistics.count * sizeof(std::int64_t));
    return isSignedInteger(type) ? integerRangeOf<std::int64_t>(data) : integerRangeOf<std::uint64_t>(data);
}

std::optional<std::int64_t> findValue(const TensorValues& values, std::int64_t from,
                                      const std::function<bool(double)>& matches, Progress& progress)
{
    std::vector<double> block;
    for (std::int64_t done = 0; done < values.count() && progress.report(done, values.count());) {
        const std::int64_t first = (from + done) % values.count();
        block.resize(std::min({decodedBlock, values.count() - first, values.count() - done}));
        values.read(first, block);
        if (const auto found = std::ranges::find_if(block, matches); found != block.end())
            return first + (found - block.begin());
        done += std::ssize(block);
    }
    return std::nullopt;
}

} // namespace tomo
