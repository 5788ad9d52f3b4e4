#include "core/runs/accuracy/Causes.h"

#include "core/analysis/Scales.h"
#include "core/analysis/diff/WeightError.h"
#include "core/analysis/plan/PlanAnalysis.h"
#include "core/operators/Operators.h"
#include "core/runs/accuracy/ErrorDetail.h"
#include "core/tensor/Elements.h"
#include "core/tensor/Median.h"
#include "core/tensor/Quantizer.h"
#include "core/tensor/Statistics.h"
#include "core/tensor/StoredTensor.h"

namespace tomo {
namespace {

constexpr double largestHalf = 65504;

std::optional<Cause> outlierChannel(const Accuracy& accuracy, const TensorError& row, const ChannelErrors& errors)
{
    const Quantizer* quantizer = row.values.tested.quantizer();
    std::vector<double> peaks;
    std::vector<double> distances;
    for (const ChannelError& channel : errors.channels) {
        if (channel.peak > 0) {
            peaks.push_back(channel.peak);
            distances.push_back(channel.sums.relativeDistance());
        }
    }
    const double usual = medianOf(peaks);
    if (!quantizer || !quantizer->isUniform() || !(errors.peak >= outlierScaleFactor * usual)
        || medianOf(distances) <= accuracy.tolerance)
        return std::nullopt;
    const std::int64_t channel =
        std::ranges::max_element(errors.channels, {}, &ChannelError::peak) - errors.channels.begin();
    return Cause{
        "outlier-channel",
        Text::tr("Channel %1 reaches %2, and a typical channel only %3. All share the scale %4, which is too coarse "
                 "for the others.")
            .arg(QString::number(channel), figureText(errors.peak), figureText(usual), figureText(quantizer->scale(0))),
        row.pair.tested, channel};
}

class CauseFinder {
public:
    CauseFinder(const Accuracy& accuracy, const TensorError& row, Progress& progress)
        : m_accuracy(accuracy)
        , m_model(accuracy.model())
        , m_reference(*accuracy.reference->model)
        , m_row(row)
        , m_progress(progress)
        , m_errors(channelErrorsOf(accuracy, row, progress))
    {
    }

    std::vector<Cause> find()
    {
        findOverflow();
        if (const auto outlier = outlierChannel(m_accuracy, m_row, m_errors))
            m_causes.push_back(*outlier);
        findBadScale();
        findChangedWeights();
        findOverlaps();
        if (m_causes.empty())
            describePattern();
        if (m_causes.empty())
            findUncomparedOperand();
        return m_causes;
    }

private:
    void add(const char* code, const QString& message) { m_causes.push_back({code, message, m_row.pair.tested}); }

    void findOverflow()
    {
        if (m_row.values.tested.stored().element == ElementType::Float16) {
            // A fused node may overflow inside, where only the reference has a result.
            std::vector<TensorId> results{m_row.pair.reference};
            for (const NodeId source : m_row.pair.sources) {
                for (const Port& port : m_reference[source].outputs())
                    results.push_back(port.tensor);
            }
            for (const TensorId result : results) {
                if (!m_accuracy.reference->has(result))
                    continue;
                const auto range = m_accuracy.reference->real(result).and_then(
                    [&](const TensorValues& values) { return statisticsOf(values, m_progress); });
                if (const double peak = range ? std::max(-range->min, range->max) : 0; peak > largestHalf)
                    return add("float16-overflow",
                               Text::tr("The reference reaches %1 in \"%2\", and float16 ends at 65504.")
                                   .arg(figureText(peak), m_reference.nameOf(result)));
            }
            if (m_errors.testedPeak >= largestHalf && m_errors.peak < largestHalf / 2)
                return add("float16-overflow",
                           Text::tr("The result reaches the end of float16, although the reference stays below %1. A "
                                    "sum inside the node may overflow.")
                               .arg(figureText(m_errors.peak)));
        }
        if (m_row.sums.nonFinite > 0)
            add("not-finite", Text::tr("%1 values are infinite or NaN on one side only.").arg(m_row.sums.nonFinite));
    }

    void findBadScale()
    {
        const Quantizer* quantizer = m_row.values.tested.quantizer();
        if (!quantizer || !quantizer->isUniform())
            return;
        const double step = quantizer->scale(0);
        if (m_errors.clipped > 0 && m_errors.clippedNoise >= m_errors.sums.noise / 2)
            add("saturated",
                Text::tr("The scale %1 is too small: %2 % of the reference's values lie beyond the range of the codes, "
                         "and reach %3.")
                    .arg(figureText(step),
                         figureText(100.0 * static_cast<double>(m_errors.clipped)
                                    / static_cast<double>(m_errors.sums.count)),
                         figureText(m_errors.peak)));
        else if (m_causes.empty() && m_errors.peak < outlierScaleFactor * step
                 && m_errors.sums.rootMeanSquareError() < step)
            add("coarse-scale",
                Text::tr("The scale %1 is too coarse for values that reach only %2.")
                    .arg(figureText(step), figureText(m_errors.peak)));
    }

    static std::vector<WeightId> weightsOf(const Model& model, NodeId node)
    {
        std::vector<WeightId> weights;
        for (const Port& port : model[node].inputs()) {
            if (const WeightId weight = weightBehind(model, port.tensor); weight != WeightId::None)
                weights.push_back(weight);
        }
        return weights;
    }

    void findChangedWeights()
    {
        std::vector<NodeId> holders = m_row.pair.sources;
        if (holders.empty() && &m_model != &m_reference && m_reference[m_row.pair.reference].producer() != NodeId::None)
            holders = {m_reference[m_row.pair.reference].producer()};
        std::erase_if(holders, [&](NodeId source) {
            return weightsOf(m_reference, source).empty() || categoryOf(m_reference, source) == Category::Activation;
        });
        // The weights of several operators have been folded into one, which then equals none of them.
        if (holders.size() != 1)
            return;
        const std::vector<WeightId> own = weightsOf(m_model, m_row.pair.node);
        const std::vector<WeightId> others = weightsOf(m_reference, holders[0]);
        for (std::size_t index = 0; index < std::min(own.size(), others.size()); ++index) {
            // Each format spells axes and bounds in a way of its own.
            if (m_model.formatId != m_reference.formatId && isInteger(m_model[own[index]].type().element)
                && !quantizationOf(m_model, own[index]))
                continue;
            const WeightError error = weightError(m_reference, others[index], m_model, own[index], m_progress);
            const double distance = std::pow(10, -error.signalToNoise / 20);
            const double rounding = quantizationOf(m_model, own[index]) ? 0.05 : 0.002;
            if (error.obstacle.isEmpty() && (distance > rounding || error.nonFinite > 0))
                m_causes.push_back(
                    {"weight-differs",
                     Text::tr("The weight \"%1\" differs from \"%2\" of the reference, by a relative distance of %3.")
                         .arg(m_model.nameOf(own[index]), m_reference.nameOf(others[index]), figureText(distance)),
                     own[index]});
        }
    }

    void findOverlaps()
    {
        const auto plan = m_model.details ? m_model.details->plan(m_model) : nullptr;
        if (!plan || plan->estimated)
            return;
        const auto inputs = m_model[m_row.pair.node].inputs();
        const auto isUsed = [&](const PlanBlock& block) {
            return block.node == m_row.pair.node
                || (block.tensor != TensorId::None && std::ranges::count(inputs, block.tensor, &Port::tensor) > 0);
        };
        for (const PlanConflict& conflict : analysePlan(plan, m_progress).conflicts) {
            if (isUsed(plan->blocks[conflict.first]) || isUsed(plan->blocks[conflict.second])) {
                m_causes.push_back(
                    {"plan-overlap", conflictText(m_model, *plan, conflict), itemOf(plan->blocks[conflict.second])});
                return;
            }
        }
    }

    void findUncomparedOperand()
    {
        for (const Port& port : m_model[m_row.pair.node].inputs()) {
            const NodeId producer = port.tensor == TensorId::None ? NodeId::None : m_model[port.tensor].producer();
            const auto isOperand = [&](const TensorError& row) { return row.pair.tested == port.tensor; };
            if (producer != NodeId::None && m_model[producer].role() == NodeRole::Operator
                && weightBehind(m_model, port.tensor) == WeightId::None
                && std::ranges::none_of(m_accuracy.rows, isOperand)) {
                m_causes.push_back(
                    {"operand-not-compared",
                     Text::tr("It reads the result of \"%1\", which was not compared and may be wrong already.")
                         .arg(m_model.nameOf(producer)),
                     port.tensor});
                return;
            }
        }
    }

    void describePattern()
    {
        const ErrorSums& sums = m_row.sums;
        const double factor = std::sqrt(sums.tested / sums.reference);
        const auto worst = std::ranges::max_element(m_errors.channels, {},
                                                    [](const ChannelError& channel) { return channel.sums.noise; });
        if (sums.tested == 0)
            add("all-zero", Text::tr("All values are zero, as if the node had not run."));
        else if (std::sqrt(1 - sums.cosine() * sums.cosine()) < m_row.distance() / 10)
            add("wrong-factor",
                Text::tr("The values are %1 times those of the reference, as after a wrong scale.")
                    .arg(figureText(sums.cosine() < 0 ? -factor : factor)));
        else if (std::abs(factor - 1) < 0.002 && m_row.distance() > 0.5)
            add("wrong-order",
                Text::tr("The values are as large as the reference's but lie elsewhere, as after a wrong layout."));
        else if (const std::int64_t channel = worst - m_errors.channels.begin();
                 m_errors.channels.size() >= 4 && worst->sums.noise > 0.8 * m_errors.sums.noise)
            m_causes.push_back({"one-channel", Text::tr("Most of the error lies in channel %1.").arg(channel),
                                m_row.pair.tested, channel});
        if (!m_row.before && (m_accuracy.tested->inputs.empty() || m_accuracy.reference->inputs.empty()))
            add("other-inputs",
                Text::tr("No result before it is known to agree, so the two sides may have had different inputs."));
    }

    const Accuracy& m_accuracy;
    const Model& m_model;
    const Model& m_reference;
    const TensorError& m_row;
    Progress& m_progress;
    ChannelErrors m_errors;
    std::vector<Cause> m_causes;
};

} // namespace

std::vector<Cause> causesOf(const Accuracy& accuracy, const TensorError& row, Progress& progress)
{
    return CauseFinder(accuracy, row, progress).find();
}

bool hidesLostChannels(const Accuracy& accuracy, const TensorError& row, Progress& progress)
{
    return row.values.tested.quantizer() && outlierChannel(accuracy, row, channelErrorsOf(accuracy, row, progress));
}

} // namespace tomo
