#include "core/platform/Heap.h"

#include <atomic>
#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace tomo::platform {

#ifdef __GLIBC__

namespace {

/// Above the size of a window's picture. Left to itself, the library raises this limit to 32 MiB.
constexpr std::size_t ownMappingFrom = 8 << 20;
constexpr std::size_t heapStep = 16 << 20;

void adviseLargePages(char* begin, const char* end)
{
    begin -= reinterpret_cast<std::uintptr_t>(begin) % getpagesize();
    madvise(begin, end - begin, MADV_HUGEPAGE);
}

} // namespace

void returnFreedMemory()
{
    malloc_trim(0);
}

void tuneHeap()
{
    // The heaps of further threads would grow one small page at a time.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TOP_PAD, heapStep);
    mallopt(M_MMAP_THRESHOLD, ownMappingFrom);
}

void preferLargePages(void* block, std::size_t size)
{
    static std::atomic<char*> knownEnd;
    // Larger blocks come often enough for the heap to be noticed in time.
    if (size < 256)
        return;
    if (size >= ownMappingFrom)
        adviseLargePages(static_cast<char*>(block), static_cast<char*>(block) + size);
    auto* end = static_cast<char*>(sbrk(0));
    if (end == knownEnd.load(std::memory_order_relaxed))
        return;
    if (char* before = knownEnd.exchange(end); before && before < end)
        adviseLargePages(before, end);
}

#else

void returnFreedMemory() {}
void tuneHeap() {}
void preferLargePages(void*, std::size_t) {}

#endif

} // namespace tomo::platform
