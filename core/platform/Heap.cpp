#include "core/platform/Heap.h"

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace tomo::platform {

#ifdef __GLIBC__

namespace {

constexpr std::size_t smallPage = 4 << 10;
constexpr std::size_t largePage = 2 << 20;
/// Left to itself, the library raises this limit to 32 MiB.
constexpr std::size_t ownMappingFrom = 2 * largePage;
/// The library gives each worker's heap this much address space, aligned to its size.
constexpr std::size_t heapSpace = 64 << 20;

} // namespace

void returnFreedMemory()
{
    malloc_trim(0);
}

void tuneHeap()
{
    mallopt(M_MMAP_THRESHOLD, ownMappingFrom);
    mallopt(M_TOP_PAD, 4 * largePage);
}

void preferLargePages(void* block, std::size_t size)
{
    static std::array<std::atomic<std::uintptr_t>, 61> advisedHeaps;
    const auto address = reinterpret_cast<std::uintptr_t>(block);
    const auto adviseFrom = [&](std::size_t alignment, std::size_t length) {
        madvise(static_cast<char*>(block) - address % alignment, length, MADV_HUGEPAGE);
    };
    if (size >= ownMappingFrom)
        return adviseFrom(smallPage, size);
    // A heap that stays small would waste most of a large page.
    const std::uintptr_t heap = address / heapSpace;
    std::atomic<std::uintptr_t>& advised = advisedHeaps[heap % advisedHeaps.size()];
    if (address % heapSpace >= largePage / 2 && advised.load(std::memory_order_relaxed) != heap) {
        advised.store(heap, std::memory_order_relaxed);
        adviseFrom(heapSpace, heapSpace);
    }
}

#else

void returnFreedMemory() {}
void tuneHeap() {}
void preferLargePages(void*, std::size_t) {}

#endif

} // namespace tomo::platform
