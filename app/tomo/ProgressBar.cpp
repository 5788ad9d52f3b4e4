#include "app/tomo/ProgressBar.h"

#include "core/platform/Process.h"

#include <algorithm>
#include <cstdio>
#include <string>

namespace tomo {
namespace {

constexpr int barWidth = 40;

} // namespace

ProgressBar::ProgressBar(const Progress& progress)
{
    if (platform::isTerminal(stderr))
        m_thread = std::thread([this, &progress] { draw(progress); });
}

ProgressBar::~ProgressBar()
{
    {
        const auto lock = erased();
        m_stopped = true;
    }
    m_wake.notify_one();
    if (m_thread.joinable())
        m_thread.join();
}

std::unique_lock<std::mutex> ProgressBar::erased()
{
    std::unique_lock lock(m_mutex);
    if (m_drawn)
        std::fprintf(stderr, "\r%*s\r", barWidth + 7, "");
    m_drawn = false;
    return lock;
}

void ProgressBar::draw(const Progress& progress)
{
    std::unique_lock lock(m_mutex);
    while (!m_wake.wait_for(lock, std::chrono::milliseconds(300), [this] { return m_stopped; })) {
        const double fraction = std::clamp(progress.fraction(), 0.0, 1.0);
        const std::string done(static_cast<std::size_t>(fraction * barWidth), '#');
        std::fprintf(stderr, "\r[%-*s] %3.0f%%", barWidth, done.c_str(), fraction * 100);
        m_drawn = true;
    }
}

} // namespace tomo
