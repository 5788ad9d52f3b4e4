#include "core/platform/LargePages.h"

#include <memory>
#include <sys/mman.h>

namespace tomo::platform {

void preferLargePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size)
{
#ifdef MADV_HUGEPAGE
    if (std::align(largePageSize, largePageSize, block, size))
        madvise(block, size / largePageSize * largePageSize, MADV_HUGEPAGE);
#endif
}

} // namespace tomo::platform
