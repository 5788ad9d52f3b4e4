#pragma once

#include <atomic>
#include <cstdint>

namespace tomo {

/// Shared by a worker, which reports and polls, and by whoever waits for it.
class Progress {
public:
    /// Returns false once the work should stop.
    bool report(std::uint64_t done, std::uint64_t total)
    {
        m_fraction.store(total == 0 ? 1 : static_cast<double>(done) / static_cast<double>(total),
                         std::memory_order_relaxed);
        return !isCancelled();
    }
    double fraction() const { return m_fraction.load(std::memory_order_relaxed); }
    void cancel() { m_cancelled.store(true, std::memory_order_relaxed); }
    bool isCancelled() const { return m_cancelled.load(std::memory_order_relaxed); }

private:
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace tomo
