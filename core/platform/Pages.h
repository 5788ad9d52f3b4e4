#pragma once

#include <cstdint>

namespace tomo::platform {

/// From now on, mapped pages that lie past the new end of a file that was cut read as zeros, and do not end the
/// program.
void surviveShrinkingFiles();

/// Puts a copy in the place of a whole read-only mapping, at the same address, so that it no longer follows its file.
/// Other threads may read meanwhile. False if nothing was changed.
bool detachFromFile(const void* mapping, std::uint64_t size);

} // namespace tomo::platform
