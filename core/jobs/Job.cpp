#include "core/jobs/Job.h"

#include "core/platform/Heap.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QScopeGuard>
#include <QThreadPool>

namespace tomo {
namespace {

// More threads than cores, so that a long scan of weights never holds up a layout.
constexpr int minJobThreads = 8;
// Shorter work cannot have used much memory.
constexpr qint64 longWorkMilliseconds = 100;

} // namespace

Job::Job(QObject* parent)
    : QObject(parent)
{
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), minJobThreads));
}

Job::~Job()
{
    if (m_progress)
        m_progress->cancel();
}

void Job::cancel()
{
    if (!m_progress)
        return;
    std::exchange(m_progress, nullptr)->cancel();
    emit runningChanged(false);
}

void Job::start(std::function<std::function<void()>(Progress&)> work)
{
    const bool wasRunning = isRunning();
    if (wasRunning)
        m_progress->cancel();
    m_progress = std::make_shared<Progress>();
    QThreadPool::globalInstance()->start([this, progress = m_progress, work = std::move(work)] {
        QElapsedTimer timer;
        timer.start();
        const auto tidyUp = qScopeGuard([&timer] {
            if (timer.hasExpired(longWorkMilliseconds))
                platform::returnFreedMemory();
        });
        auto done = work(*progress);
        if (progress->isCancelled())
            return;
        QMetaObject::invokeMethod(QCoreApplication::instance(), [this, progress, done = std::move(done)] {
            // The destructor cancels on this same thread, so an uncancelled request still has its job.
            if (progress->isCancelled())
                return;
            m_progress.reset();
            emit runningChanged(false);
            done();
        });
    });
    if (!wasRunning)
        emit runningChanged(true);
}

} // namespace tomo
