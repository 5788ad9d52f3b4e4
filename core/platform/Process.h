#pragma once

#include <cstdio>
#include <functional>

namespace tomo::platform {

bool isTerminal(std::FILE* stream);

/// A request to end the program (SIGTERM, SIGINT or SIGHUP) first has the event loop call `lastWork`, and then takes
/// its course. A second request does not wait. Call it once, on the main thread.
void beforeTermination(std::function<void()> lastWork);

} // namespace tomo::platform
