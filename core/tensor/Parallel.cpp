#include "core/tensor/Parallel.h"

#include <QThread>
#include <thread>
#include <vector>

namespace tomo {

bool forEachInParallel(std::size_t count, Progress& progress, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t task = next++; task < count && progress.report(task, count); task = next++)
            work(task);
    };
    // Threads of its own, because the caller is often a job that holds a thread of the shared pool.
    std::vector<std::jthread> others;
    while (others.size() + 1 < count && std::ssize(others) + 1 < QThread::idealThreadCount())
        others.emplace_back(drain);
    drain();
    others.clear();
    return progress.report(count, count);
}

} // namespace tomo
