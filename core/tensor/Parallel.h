#pragma once

#include "core/bytes/Progress.h"

#include <functional>

namespace tomo {

/// Calls `work` once for each number below `count`, on all cores, and waits. Returns false if it was cancelled.
bool forEachInParallel(std::size_t count, Progress& progress, const std::function<void(std::size_t)>& work);

} // namespace tomo
