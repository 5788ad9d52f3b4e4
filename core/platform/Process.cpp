#include "core/platform/Process.h"

#include <QCoreApplication>
#include <QSocketNotifier>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <tuple>
#include <unistd.h>

namespace tomo::platform {
namespace {

/// For a program whose event loop does not turn.
constexpr unsigned maxSecondsOfLastWork = 10;

std::array<int, 2> terminationPipe{-1, -1};

void noteTermination(int number)
{
    alarm(maxSecondsOfLastWork);
    std::ignore = write(terminationPipe[1], &number, sizeof number);
}

} // namespace

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

void beforeTermination(std::function<void()> lastWork)
{
    if (pipe2(terminationPipe.data(), O_CLOEXEC) != 0)
        return;
    auto* notifier = new QSocketNotifier(terminationPipe[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [lastWork = std::move(lastWork)] {
        int number = SIGTERM;
        std::ignore = read(terminationPipe[0], &number, sizeof number);
        lastWork();
        std::raise(number);
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        struct sigaction action = {};
        // As under nohup.
        if (sigaction(number, nullptr, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = noteTermination;
        action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
        sigaction(number, &action, nullptr);
    }
}

} // namespace tomo::platform
