#include "core/analysis/WeightChecks.h"

#include "core/operators/Operators.h"
#include "core/tensor/Quantizer.h"
#include "core/tensor/Statistics.h"

#include <QSet>

#include <algorithm>
#include <numeric>
#include <set>

namespace tomo {
namespace {

// A few zeros in a row are ordinary in a bias or a table of paddings.
constexpr std::int64_t minChannelLength = 4;
constexpr std::int64_t maxChannelsListed = 8;
constexpr std::size_t maxChannelProbe = 4096;

/// Stops at the first value that is not zero, so a live channel costs next to nothing.
bool isDeadChannel(const TensorValues& values, std::int64_t channel, std::int64_t run)
{
    const std::int64_t channels = values.shape()[values.channelAxis()];
    const std::int64_t length = values.count() / channels;
    std::vector<std::int64_t> indices;
    std::vector<double> probe;
    for (std::int64_t place = 0; place < length;) {
        const std::size_t size = std::clamp<std::size_t>(4 * indices.size(), minChannelLength, maxChannelProbe);
        for (indices.clear(); indices.size() < size && place < length; ++place)
            indices.push_back((place / run * channels + channel) * run + place % run);
        probe.resize(indices.size());
        values.gather(indices, probe);
        if (std::ranges::any_of(probe, [](double value) { return value != 0; }))
            return false;
    }
    return true;
}

/// Reads only the stored values, which may be few among billions of elements.
QSet<std::int64_t> liveChannelsOfSparse(const TensorValues& values, std::int64_t run, const Progress& progress)
{
    const StoredTensor& stored = values.stored();
    QSet<std::int64_t> live;
    std::vector<std::int64_t> indices;
    std::vector<double> probe;
    for (std::int64_t first = 0; first < stored.storedCount && !progress.isCancelled(); first += std::ssize(indices)) {
        indices.resize(std::min<std::int64_t>(maxChannelProbe, stored.storedCount - first));
        probe.resize(indices.size());
        std::iota(indices.begin(), indices.end(), first);
        stored.fromSparse(indices);
        values.gather(indices, probe);
        for (std::size_t place = 0; place < indices.size(); ++place) {
            if (probe[place] != 0)
                live.insert(indices[place] / run % values.shape()[values.channelAxis()]);
        }
    }
    return live;
}

/// Tells an infinity that means "never", in a mask, a bound or a pad, from one that spoils results.
struct InfinityUse {
    const Model& model;
    bool isMask; ///< It has one finite value at most.
    bool isNegative;

    bool isMeant(TensorId tensor, bool isComputed = false, int stepsLeft = 6) const
    {
        constexpr std::size_t maxUsersAsked = 4;
        const auto users = model[tensor].consumers();
        if (users.empty() || stepsLeft == 0)
            return isMask && isNegative;
        return std::ranges::all_of(users.first(std::min(users.size(), maxUsersAsked)), [&](NodeId user) {
            static const std::set<std::string_view> choosing{
                "clip", "maximum",    "minimum", "select",        "pad",   "fill",     "masked_fill",
                "less", "less_equal", "greater", "greater_equal", "equal", "not_equal"};
            const ops::Kind* kind = kindOf(model, user);
            if (!kind)
                return isMask;
            if (kind->name.ends_with("softmax") || kind->name.ends_with("attention"))
                return isNegative;
            if (choosing.contains(kind->name))
                return isMask || !isComputed;
            const bool moves = kind->category == Category::Data || kind->category == Category::Layout
                || kind->category == Category::Quantization;
            if (!moves && kind->category != Category::Arithmetic)
                return isMask && kind->category != Category::Layer && kind->category != Category::Normalization;
            const auto results = model[user].outputs();
            return !results.empty() && results[0].tensor != TensorId::None
                && isMeant(results[0].tensor, isComputed || !moves, stepsLeft - 1);
        });
    }
};

class WeightChecker {
public:
    WeightChecker(const Model& model, WeightId weight, std::vector<Problem>& problems, Progress& progress)
        : m_model(model)
        , m_weight(weight)
        , m_problems(problems)
        , m_progress(progress)
    {
    }

    void check(const Statistics& statistics)
    {
        if (statistics.nans > 0)
            report(Severity::Error, "weight-nan",
                   Text::tr("The weight \"%1\" holds NaN in %2 of its %3 values, first at %4."), statistics.nans,
                   statistics.count, firstPlace([](double value) { return std::isnan(value); }));
        if (statistics.infinities > 0)
            report(meansInfinity(statistics) ? Severity::Note : Severity::Error, "weight-infinity",
                   Text::tr("The weight \"%1\" is infinite in %2 of its %3 values, first at %4."),
                   statistics.infinities, statistics.count, firstPlace([](double value) { return std::isinf(value); }));

        const Weight& weight = m_model[m_weight];
        const bool isQuantized = quantizationOf(m_model, m_weight) != nullptr;
        const bool mayBeDead = (statistics.zeros >= minChannelLength || weight.sparsity())
            && !isInteger(weight.actualElement().value_or(weight.type().element));
        if (const auto stored = weight.type().layout.blocking() ? storedTensorOf(weight) : cancelled()) {
            if (const auto logical = logicalLayoutOf(weight, stored->shape, hasZeroPadding(m_model, m_weight));
                !logical && logical.error().code == "bad-padding")
                m_problems.push_back({Severity::Error, "weight-bad-padding",
                                      Text::tr("The padding of the weight \"%1\" is not all zero. %2")
                                          .arg(name(), logical.error().message),
                                      m_weight});
        }
        if (!isQuantized && !mayBeDead)
            return;
        const auto real = TensorValues::of(m_model, m_weight, {.logical = true, .real = true});
        if (!real && real.error().code == "bad-scales")
            m_problems.push_back(
                {Severity::Warning, "weight-bad-scale",
                 Text::tr("The weight \"%1\" cannot be dequantized: %2").arg(name(), real.error().message), m_weight});
        if (real && real->quantizer())
            checkScales(*real->quantizer());
        if (real && real->isLogical())
            checkChannels(*real);
    }

private:
    QString name() const { return m_model.nameOf(m_weight); }

    bool meansInfinity(const Statistics& statistics) const
    {
        const Weight& weight = m_model[m_weight];
        const auto isPositive = [](double value) { return value > 0 && std::isinf(value); };
        const InfinityUse use{m_model, statistics.finite() == 0 || statistics.min == statistics.max,
                              !findValue(storedValuesOf(*storedTensorOf(weight)), 0, isPositive, m_progress)};
        return weight.tensor() != TensorId::None && use.isMeant(weight.tensor());
    }

    void report(Severity severity, const char* code, const QString& message, std::int64_t count, std::int64_t total,
                const QString& where)
    {
        m_problems.push_back(
            {severity, code, message.arg(name(), QString::number(count), QString::number(total), where), m_weight});
    }

    QString firstPlace(bool (*matches)(double)) const
    {
        if (const auto sparse = storedTensorOf(m_model[m_weight]); sparse && sparse->fromSparse) {
            auto index = findValue(storedValuesOf(*sparse), 0, matches, m_progress);
            if (!index)
                return QStringLiteral("?");
            sparse->fromSparse({&*index, 1});
            return coordinatesText(coordinatesOf(sparse->shape, *index));
        }
        // A value in the padding of a blocked layout has only a stored place.
        for (const bool logical : {true, false}) {
            const auto values = TensorValues::of(m_model, m_weight, {.logical = logical});
            if (const auto index = values ? findValue(*values, 0, matches, m_progress) : std::nullopt)
                return coordinatesText(coordinatesOf(values->shape(), *index));
        }
        return QStringLiteral("?");
    }

    void checkScales(const Quantizer& quantizer)
    {
        std::int64_t count = 0;
        QString first;
        for (std::int64_t entry = 0; entry < quantizer.scaleCount(); ++entry) {
            const double scale = quantizer.scale(entry);
            if (!(scale > 0 && std::isfinite(scale)) && count++ == 0)
                first = coordinatesText({entry}) + " = " + QString::number(scale);
        }
        if (count > 0)
            report(Severity::Warning, "weight-bad-scale",
                   Text::tr("In the weight \"%1\", %2 of %3 scales are not positive and finite, first %4."), count,
                   quantizer.scaleCount(), first);
    }

    void checkChannels(const TensorValues& values)
    {
        if (values.shape().size() < 2 || values.count() == 0)
            return;
        const std::int64_t channels = values.shape()[values.channelAxis()];
        if (channels < 2 || values.count() / channels < minChannelLength)
            return;
        const std::int64_t run = stridesOf(values.shape())[values.channelAxis()];
        std::int64_t count = 0;
        QStringList listed;
        const auto list = [&](std::int64_t channel) {
            if (listed.size() <= maxChannelsListed)
                listed.append(listed.size() == maxChannelsListed ? QStringLiteral("…") : QString::number(channel));
        };
        if (values.stored().fromSparse) {
            const QSet<std::int64_t> live = liveChannelsOfSparse(values, run, m_progress);
            count = channels - live.size();
            for (std::int64_t channel = 0; channel < channels && listed.size() <= maxChannelsListed; ++channel) {
                if (!live.contains(channel))
                    list(channel);
            }
        } else {
            for (std::int64_t channel = 0; channel < channels && !m_progress.isCancelled(); ++channel) {
                if (isDeadChannel(values, channel, run)) {
                    ++count;
                    list(channel);
                }
            }
        }
        if (count > 0)
            report(Severity::Warning, "weight-dead-channel",
                   Text::tr("In the weight \"%1\", %2 of %3 channels are all zero: %4."), count, channels,
                   listed.join(", "));
    }

    const Model& m_model;
    WeightId m_weight;
    std::vector<Problem>& m_problems;
    Progress& m_progress;
};

} // namespace

std::vector<Problem> checkWeights(const Model& model, Progress& progress)
{
    std::vector<Problem> problems;
    std::vector<std::uint32_t> unread;
    const auto all = statisticsOfWeights(model, 0, model.weights.size(), progress);
    for (std::uint32_t index = 0; index < all.size() && !progress.isCancelled(); ++index) {
        if (all[index])
            WeightChecker(model, WeightId{index}, problems, progress).check(*all[index]);
        else if (all[index].error().code == "bad-sparsity")
            problems.push_back({Severity::Error, "weight-bad-sparsity", all[index].error().message, WeightId{index}});
        else if (all[index].error().code != "strings")
            unread.push_back(index);
    }
    if (!unread.empty()) {
        const WeightId first{unread.front()};
        problems.push_back(
            {Severity::Note, "weights-not-checked",
             Text::tr("%1 weights cannot be decoded, and were not checked. The first is \"%2\": %3")
                 .arg(QString::number(unread.size()), model.nameOf(first), all[unread.front()].error().message),
             first});
    }
    return problems;
}

} // namespace tomo
