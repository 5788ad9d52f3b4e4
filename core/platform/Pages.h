#pragma once

#include <cstdint>

namespace tomo::platform {

/// While it lasts, pages of this mapping that lie past the new end of a file that was cut read as zeros, and do not end
/// the program. Other mappings of the process are left alone.
class ShrinkGuard {
public:
    ShrinkGuard(const void* mapping, std::uint64_t size);
    ~ShrinkGuard();
    ShrinkGuard(const ShrinkGuard&) = delete;
    ShrinkGuard& operator=(const ShrinkGuard&) = delete;

    struct Slot;

private:
    Slot* m_slot;
};

/// Takes the pages that hold these bytes out of the process. They must be those of a shared mapping of a file, from
/// which they come back when they are read.
void dropPages(const void* bytes, std::uint64_t size);

/// Puts a copy in the place of a whole read-only mapping, at the same address, so that it no longer follows its file.
/// Other threads may read meanwhile. False if nothing was changed.
bool detachFromFile(const void* mapping, std::uint64_t size);

} // namespace tomo::platform
