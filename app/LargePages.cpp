// Both programs allocate through here. Opening a large model otherwise spends a quarter of its time on page faults.

#include "core/platform/Heap.h"

#include <cstdlib>
#include <new>

namespace {

template <typename Allocate>
void* allocated(std::size_t size, const Allocate& allocate)
{
    for (;;) {
        if (void* block = allocate(size == 0 ? 1 : size)) {
            tomo::platform::preferLargePages(block, size);
            return block;
        }
        const std::new_handler handler = std::get_new_handler();
        if (!handler)
            throw std::bad_alloc();
        handler();
    }
}

} // namespace

void* operator new(std::size_t size)
{
    return allocated(size, std::malloc);
}

// The pools of names come through here. The library's delete for this form calls free().
void* operator new(std::size_t size, std::align_val_t alignment)
{
    const auto step = static_cast<std::size_t>(alignment);
    return allocated(size,
                     [&](std::size_t bytes) { return std::aligned_alloc(step, (bytes + step - 1) / step * step); });
}

void operator delete(void* block) noexcept
{
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept
{
    std::free(block);
}
