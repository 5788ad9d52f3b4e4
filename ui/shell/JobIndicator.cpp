#include "ui/shell/JobIndicator.h"

#include "core/jobs/Job.h"

namespace tomo {

JobIndicator::JobIndicator(const QObject& root)
    : m_root(root)
{
    setAccessibleName(tr("Work in the background"));
    setFixedSize(140, 8);
    setTextVisible(false);
    hide();
    startTimer(250);
}

void JobIndicator::timerEvent(QTimerEvent*)
{
    const QList<Job*> jobs = m_root.findChildren<Job*>();
    const bool isBusy = std::ranges::any_of(jobs, &Job::isRunning);
    setVisible(std::exchange(m_wasBusy, isBusy) && isBusy);
    if (isBusy)
        setValue(static_cast<int>(std::ranges::min(jobs, {}, &Job::fraction)->fraction() * 100));
}

} // namespace tomo
