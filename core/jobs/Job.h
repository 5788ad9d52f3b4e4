#pragma once

#include "core/bytes/Progress.h"

#include <QObject>
#include <functional>
#include <memory>

namespace tomo {

/// Runs slow work off the GUI thread, one request at a time: a newer request supersedes an older one.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent);
    ~Job() override;

    /// `work(Progress&)` runs on a worker, and must own all that it reads, for it may outlive this job.
    /// `done(result)` runs on this thread, unless the job is restarted, cancelled or destroyed first.
    template <typename Work, typename Done>
    void restart(Work work, Done done)
    {
        start([work = std::move(work), done = std::move(done)](Progress& progress) mutable -> std::function<void()> {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [result, done = std::move(done)]() mutable { done(std::move(*result)); };
        });
    }

    void cancel();
    bool isRunning() const { return m_progress != nullptr; }
    double fraction() const { return m_progress ? m_progress->fraction() : 1; }

signals:
    void runningChanged(bool running);

private:
    void start(std::function<std::function<void()>(Progress&)> work);

    std::shared_ptr<Progress> m_progress;
};

} // namespace tomo
