#include "core/formats/profiles/Readers.h"
#include "core/tensor/Median.h"

#include <numeric>

namespace tomo::profiles {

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
        const auto counted = isMarked ? 1 : runsAmong(order);
        const std::size_t runs = counted.value_or(1);
        isInferred |= !isMarked && order.size() > times.size();
        profile.isUndivided |= !counted;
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
        const auto runs = static_cast<double>(runsOfModel[step.model]);
        const auto own = static_cast<double>(perRun[index].size());
        // A branch or a set-up counts by its share of the runs. The first and the last run may merely be cut.
        const bool isOccasional = own + 2 < runs || 2 * own < runs;
        step.microseconds = medianOf(perRun[index]) * (isOccasional ? own / runs : 1);
        step.calls = executed[index] / runs;
        if (!profile.isUndivided)
            profile.runs = std::max(profile.runs.value_or(0), runsOfModel[step.model]);
    }
    if (isInferred && !profile.isUndivided)
        profile.notes.append(
            Text::tr("The profile does not mark its runs; their number is inferred from how often the names repeat."));
    if (m_skipped > 0)
        profile.notes.append(
            Text::tr("%1 tasks that are no operators, such as waits and copies, are left out.").arg(m_skipped));
    return profile;
}

} // namespace tomo::profiles
