#include "core/formats/profiles/Readers.h"
#include "core/tensor/Median.h"

#include <numeric>

namespace tomo::profiles {
namespace {

/// The length of the shortest beginning of `order` that the rest repeats, the last time perhaps in part.
std::size_t periodOf(const std::vector<std::size_t>& order)
{
    std::vector<std::size_t> border(order.size());
    for (std::size_t at = 1, length = 0; at < order.size(); ++at) {
        while (length > 0 && order[at] != order[length])
            length = border[length - 1];
        length += order[at] == order[length] ? 1 : 0;
        border[at] = length;
    }
    return order.size() - border.back();
}

/// Each run repeats the order of the names, or with several streams at least their numbers. A recording may begin or
/// end in the middle of one.
std::size_t runsAmong(const std::vector<std::size_t>& order, const std::map<std::size_t, std::vector<double>>& times)
{
    if (const std::size_t period = periodOf(order); order.size() >= 2 * period)
        return (order.size() + period / 2) / period;
    std::size_t divisor = 0;
    std::map<std::size_t, std::size_t> namesByCount;
    for (const auto& [step, executions] : times) {
        divisor = std::gcd(divisor, executions.size());
        ++namesByCount[executions.size()];
    }
    if (divisor > 1)
        return divisor;
    const std::size_t usual = std::ranges::max_element(namesByCount, {}, [](const auto& each) {
                                  return std::pair(each.second, each.first);
                              })->first;
    const std::size_t near = namesByCount[usual - 1] + namesByCount[usual] + namesByCount[usual + 1];
    return 3 * near >= 2 * times.size() ? usual : 1;
}

} // namespace

Failure noOperatorTimes()
{
    return failure(Text::tr("The profile holds no times of operators."), "empty-profile");
}

void Executions::add(const TimedStep& step, const QString& series, const QString& run)
{
    const QString key = step.model + '\n' + QString::number(step.graph) + '\n' + step.name;
    const std::size_t index = m_stepByKey.value(key, m_steps.size());
    if (index == m_steps.size()) {
        m_stepByKey.insert(key, index);
        m_steps.push_back(step);
    }
    Recording& recording = m_recordings[{step.model, series, run}];
    recording.order.push_back(index);
    recording.times[index].push_back(step.microseconds);
}

Result<Profile> Executions::finish(const QString& producer) const
{
    if (m_steps.empty())
        return noOperatorTimes();
    Profile profile{.producer = producer, .steps = m_steps};
    std::vector<std::vector<double>> perRun(m_steps.size());
    std::vector<double> executed(m_steps.size());
    std::map<QString, std::int64_t> runsOfModel;
    bool isInferred = false;
    for (const auto& [group, recording] : m_recordings) {
        const auto& [order, times] = recording;
        const bool isMarked = !std::get<2>(group).isEmpty();
        const std::size_t runs = isMarked ? 1 : runsAmong(order, times);
        isInferred |= !isMarked && order.size() > times.size();
        runsOfModel[std::get<0>(group)] += static_cast<std::int64_t>(runs);
        for (const auto& [step, executions] : times) {
            const std::size_t calls = std::max<std::size_t>(1, (executions.size() + (runs - 1) / 2) / runs);
            executed[step] += static_cast<double>(executions.size());
            for (std::span rest(executions); rest.size() >= calls; rest = rest.subspan(calls))
                perRun[step].push_back(std::accumulate(rest.begin(), rest.begin() + calls, 0.0));
        }
    }
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        TimedStep& step = profile.steps[index];
        step.microseconds = medianOf(perRun[index]);
        step.calls = executed[index] / static_cast<double>(runsOfModel[step.model]);
        profile.runs = std::max(profile.runs.value_or(0), runsOfModel[step.model]);
    }
    if (isInferred)
        profile.notes.append(
            Text::tr("The profile does not mark its runs; their number is inferred from how often the names repeat."));
    if (m_skipped > 0)
        profile.notes.append(
            Text::tr("%1 tasks that are no operators, such as waits and copies, are left out.").arg(m_skipped));
    return profile;
}

} // namespace tomo::profiles
