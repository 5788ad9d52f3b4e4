#pragma once

#include "core/bytes/Progress.h"

#include <algorithm>

namespace tomo::packing {

/// Counts elementary steps against a limit. A step takes about a nanosecond.
class Work {
public:
    Work(std::uint64_t limit, Progress& progress)
        : m_limit(limit)
        , m_progress(progress)
    {
    }

    void spend(std::uint64_t steps) { m_spent += steps; }
    void limitTo(std::uint64_t steps) { m_limit = std::min(m_limit, steps); }
    /// Also reports the progress.
    bool isOver() { return m_spent >= m_limit || !m_progress.report(m_spent, m_limit); }

private:
    std::uint64_t m_limit;
    std::uint64_t m_spent = 0;
    Progress& m_progress;
};

/// The same numbers with every standard library, which the standard's distributions do not promise.
class Dice {
public:
    std::uint64_t next()
    {
        m_state = m_state * 6364136223846793005U + 1442695040888963407U;
        const std::uint64_t mixed = (m_state ^ m_state >> 32) * 0xd6e8feb86659fd93U;
        return mixed ^ mixed >> 32;
    }
    /// From 0 up to 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

private:
    std::uint64_t m_state = 1;
};

} // namespace tomo::packing
