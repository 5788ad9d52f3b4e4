#include "core/formats/profiles/Readers.h"
#include "core/tensor/Median.h"

#include <numeric>

namespace tomo::profiles {
namespace {

/// Each run repeats every name equally often, unless the recording began or ended in the middle of one.
std::size_t runsAmong(const std::map<std::size_t, std::vector<double>>& times)
{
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
    m_times[{step.model, series, run}][index].push_back(step.microseconds);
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
    for (const auto& [group, times] : m_times) {
        const std::size_t runs = std::get<2>(group).isEmpty() ? runsAmong(times) : 1;
        isInferred |= runs > 1;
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
