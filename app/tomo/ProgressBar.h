#pragma once

#include "core/bytes/Progress.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace tomo {

/// Draws a Progress on standard error, if that is a terminal and the work takes long enough to notice.
class ProgressBar {
public:
    explicit ProgressBar(const Progress& progress);
    ~ProgressBar();

    /// Takes the bar off the screen. It stays off as long as the returned lock is held.
    std::unique_lock<std::mutex> erased();

private:
    void draw(const Progress& progress);

    std::mutex m_mutex;
    std::condition_variable m_wake;
    bool m_stopped = false;
    bool m_drawn = false;
    std::thread m_thread;
};

} // namespace tomo
