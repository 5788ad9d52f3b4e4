#include "core/platform/Heap.h"

#include <cstdlib>
#include <memory>
#include <sys/mman.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tomo::platform {

void returnFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void returnLargeBlocksAtOnce()
{
#ifdef __GLIBC__
    // Left to itself, the library raises this limit to 32 MiB.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}

void preferLargePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size)
{
#ifdef MADV_HUGEPAGE
    if (std::align(largePageSize, largePageSize, block, size))
        madvise(block, size / largePageSize * largePageSize, MADV_HUGEPAGE);
#endif
}

} // namespace tomo::platform
