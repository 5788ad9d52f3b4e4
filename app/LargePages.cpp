// Both programs allocate through here. Opening a large model otherwise spends a quarter of its time on page faults.

#include "core/platform/Heap.h"

#include <cstdlib>
#include <new>

void* operator new(std::size_t size)
{
    for (;;) {
        if (void* block = std::malloc(size == 0 ? 1 : size)) {
            if (size >= 2 * tomo::platform::largePageSize)
                tomo::platform::preferLargePages(block, size);
            return block;
        }
        const std::new_handler handler = std::get_new_handler();
        if (!handler)
            throw std::bad_alloc();
        handler();
    }
}

void operator delete(void* block) noexcept
{
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept
{
    std::free(block);
}
