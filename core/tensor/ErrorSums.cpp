#include "core/tensor/ErrorSums.h"

#include "core/tensor/Parallel.h"
#include "core/tensor/Quantizer.h"
#include "core/tensor/Statistics.h"
#include "core/tensor/StoredTensor.h"
#include "core/tensor/VectorSums.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace tomo {
namespace {

// Short enough for sums in float32 lanes, and for a tile of 16 strided rows to stay in the cache.
constexpr std::int64_t errorBlock = 2048;
constexpr std::int64_t errorTaskSize = 1 << 20;

bool fitsFloat(const TensorValues& values)
{
    return values.element() == ElementType::Float32 || bitsOf(values.element()) <= 16;
}

/// Gives blocks of values as float32, padded with zeros to whole vectors. Where the elements lie regularly it copies
/// runs, or nothing at all, in place of locating each element.
class FloatBlocks {
public:
    explicit FloatBlocks(const TensorValues& values)
        : m_values(values)
        , m_type(values.stored().element)
        , m_runs(values.runs())
    {
        const Quantizer* quantizer = values.quantizer();
        if ((m_type == ElementType::Int8 || m_type == ElementType::UInt8) && (!quantizer || quantizer->isUniform())) {
            m_realOfCode.resize(256);
            for (int code = 0; code < 256; ++code)
                m_realOfCode[code] = m_type == ElementType::Int8 && code > 127 ? code - 256 : code;
            if (quantizer)
                quantizer->toReal({}, m_realOfCode);
        } else if (quantizer || (m_type != ElementType::Float16 && m_type != ElementType::Float32)) {
            m_runs.reset();
        }
    }

    const std::uint8_t* read(std::int64_t first, std::int64_t count, std::int64_t padded)
    {
        if (!m_runs) {
            m_doubles.resize(count);
            m_values.read(first, m_doubles);
            std::ranges::copy(m_doubles, m_floats.begin());
        } else if (m_type == ElementType::Float32) {
            const std::uint8_t* floats = stored<float>(first, count, padded);
            if (count == padded)
                return floats;
            std::memcpy(m_floats.data(), floats, count * sizeof(float));
        } else if (m_type == ElementType::Float16) {
            widenHalves(stored<std::uint16_t>(first, count, padded), padded, m_floats.data());
        } else {
            const std::uint8_t* codes = stored<std::uint8_t>(first, count, padded);
            for (std::int64_t index = 0; index < count; ++index)
                m_floats[index] = static_cast<float>(m_realOfCode[codes[index]]);
        }
        std::fill(m_floats.begin() + count, m_floats.begin() + padded, 0.0F);
        return reinterpret_cast<const std::uint8_t*>(m_floats.data());
    }

private:
    /// The stored elements side by side, with room for `padded` of them.
    template <typename Element>
    const std::uint8_t* stored(std::int64_t first, std::int64_t count, std::int64_t padded)
    {
        constexpr std::int64_t size = sizeof(Element);
        const auto [row, length, stride] = *m_runs;
        m_starts.clear();
        m_lengths.clear();
        for (std::int64_t at = first, inRow = first % row, inRun = inRow % length; at < first + count; inRun = 0) {
            m_starts.push_back(at);
            m_lengths.push_back(std::min({length - inRun, row - inRow, first + count - at}));
            at += m_lengths.back();
            inRow = inRow + m_lengths.back() == row ? 0 : inRow + m_lengths.back();
        }
        m_values.locate(m_starts);
        const std::uint8_t* data = m_values.stored().data.data();
        if (m_starts.size() == 1 && stride == 1 && count == padded)
            return data + m_starts[0] * size;
        std::uint8_t* out = m_gathered.data();
        for (std::size_t run = 0; run < m_starts.size(); ++run) {
            const std::uint8_t* in = data + m_starts[run] * size;
            const std::int64_t elements = m_lengths[run];
            if (stride == 1) {
                std::memcpy(out, in, elements * size);
            } else {
#pragma GCC unroll 8
                for (std::int64_t index = 0; index < elements; ++index)
                    std::memcpy(out + index * size, in + index * stride * size, size);
            }
            out += elements * size;
        }
        return m_gathered.data();
    }

    const TensorValues& m_values;
    ElementType m_type;
    std::optional<EvenRuns> m_runs;
    std::vector<double> m_realOfCode;
    std::vector<double> m_doubles;
    std::vector<std::int64_t> m_starts;
    std::vector<std::int64_t> m_lengths;
    std::array<std::uint8_t, errorBlock * sizeof(float)> m_gathered{};
    std::array<float, errorBlock> m_floats{};
};

void addFloats(ErrorSums& sums, FloatBlocks& references, FloatBlocks& tests, std::int64_t first, std::int64_t count)
{
    constexpr auto step = static_cast<std::int64_t>(vectorStep);
    const std::int64_t padded = (count + step - 1) / step * step;
    const std::uint8_t* reference = references.read(first, count, padded);
    const std::uint8_t* tested = tests.read(first, count, padded);
    const VectorErrors block = vectorErrors(reference, tested, padded);
    constexpr double tiny = 1e-24;
    if (std::isfinite(block.reference + block.tested + block.noise) && block.reference > tiny && block.tested > tiny
        && (block.absolute == 0 || block.noise > tiny)) {
        sums += {block.reference, block.tested, block.noise, block.absolute, block.largest, count};
        return;
    }
    // Float32 has too little range for these squares, or a value is not finite.
    for (std::size_t at = 0; at < count * sizeof(float); at += sizeof(float))
        sums.add(qFromUnaligned<float>(reference + at), qFromUnaligned<float>(tested + at));
}

/// The rows of a side whose channels are interleaved, if they are long enough to be worth reading in tiles.
std::optional<EvenRuns> tiledRows(const ValuePair& pair)
{
    for (const auto& runs : {pair.tested.runs(), pair.reference.runs()}) {
        if (runs && runs->stride > 1 && runs->row > errorBlock)
            return runs;
    }
    return std::nullopt;
}

ErrorSums sumsOfRange(const ValuePair& pair, std::int64_t first, std::int64_t end, const Progress& progress)
{
    ErrorSums sums;
    if (!fitsFloat(pair.reference) || !fitsFloat(pair.tested)) {
        std::vector<double> reference;
        std::vector<double> tested;
        for (; first < end; first += errorBlock) {
            reference.resize(std::min(errorBlock, end - first));
            tested.resize(reference.size());
            pair.reference.read(first, reference);
            pair.tested.read(first, tested);
            for (std::size_t index = 0; index < tested.size(); ++index)
                sums.add(reference[index], tested[index]);
        }
        return sums;
    }
    FloatBlocks references(pair.reference);
    FloatBlocks tests(pair.tested);
    const auto tiled = tiledRows(pair);
    const std::int64_t row = tiled ? tiled->row : end - first;
    const std::int64_t band = row * (tiled ? tiled->stride : 1);
    for (std::int64_t top = first; top < end; top += band) {
        for (std::int64_t column = 0; column < row && !progress.isCancelled(); column += errorBlock) {
            for (std::int64_t start = top; start < std::min(top + band, end); start += row)
                addFloats(sums, references, tests, start + column, std::min(errorBlock, row - column));
        }
    }
    return sums;
}

} // namespace

void ErrorSums::add(double referenceValue, double testedValue)
{
    ++count;
    if (!std::isfinite(referenceValue) || !std::isfinite(testedValue)) {
        nonFinite += referenceValue == testedValue || (std::isnan(referenceValue) && std::isnan(testedValue)) ? 0 : 1;
        return;
    }
    const double error = std::abs(referenceValue - testedValue);
    reference += referenceValue * referenceValue;
    tested += testedValue * testedValue;
    noise += error * error;
    absolute += error;
    largest = std::max(largest, error);
}

ErrorSums& ErrorSums::operator+=(const ErrorSums& other)
{
    reference += other.reference;
    tested += other.tested;
    noise += other.noise;
    absolute += other.absolute;
    largest = std::max(largest, other.largest);
    count += other.count;
    nonFinite += other.nonFinite;
    return *this;
}

double ErrorSums::cosine() const
{
    if (noise == 0)
        return 1;
    // From the noise, and not from a dot product, which would lose a small error in rounding.
    const double lengths = std::sqrt(reference) * std::sqrt(tested);
    return lengths > 0 ? std::clamp((reference + tested - noise) / (2 * lengths), -1.0, 1.0) : NAN;
}

double ErrorSums::relativeDistance() const
{
    const double distance = noise == 0 ? 0 : std::sqrt(noise / reference);
    return std::isnan(distance) ? INFINITY : distance;
}

double ErrorSums::signalToNoise() const
{
    return -20 * std::log10(relativeDistance());
}

double ErrorSums::meanError() const
{
    return absolute / static_cast<double>(std::max<std::int64_t>(1, count - nonFinite));
}

double ErrorSums::rootMeanSquareError() const
{
    return std::sqrt(noise / static_cast<double>(std::max<std::int64_t>(1, count - nonFinite)));
}

std::vector<ErrorSums> errorSumsOf(std::span<const ValuePair> pairs, Progress& progress)
{
    struct Share {
        std::size_t pair;
        std::int64_t first, end;
        ErrorSums sums;
    };
    std::vector<Share> shares;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const auto tiled = tiledRows(pairs[index]);
        const std::int64_t band = tiled ? tiled->row * tiled->stride : 1;
        const std::int64_t size = (errorTaskSize + band - 1) / band * band;
        for (std::int64_t first = 0, count = pairs[index].tested.count(); first < count; first += size)
            shares.push_back({index, first, std::min(count, first + size), {}});
    }
    forEachInParallel(shares.size(), progress, [&](std::size_t index) {
        Share& share = shares[index];
        share.sums = sumsOfRange(pairs[share.pair], share.first, share.end, progress);
    });
    std::vector<ErrorSums> sums(pairs.size());
    for (const Share& share : shares)
        sums[share.pair] += share.sums;
    return sums;
}

Result<std::array<Histogram, 2>> overlaidHistograms(const ValuePair& pair, Progress& progress)
{
    const TensorValues* sides[] = {&pair.reference, &pair.tested};
    double low = INFINITY;
    double high = -INFINITY;
    for (const TensorValues* values : sides) {
        const auto statistics = statisticsOf(*values, progress);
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
        for (std::int64_t at = 0; at < sides[side]->count() && !progress.isCancelled(); at += errorBlock) {
            block.resize(std::min(errorBlock, sides[side]->count() - at));
            sides[side]->read(at, block);
            histograms[side].add(block);
        }
    }
    return histograms;
}

} // namespace tomo
