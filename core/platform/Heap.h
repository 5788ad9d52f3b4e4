#pragma once

#include <cstddef>

namespace tomo::platform {

/// Hands freed memory back to the system, also from the middle of the heap.
void returnFreedMemory();

/// Has the heap grow in large steps, and large blocks go back to the system as soon as they are freed. Call it at the
/// start of a program.
void tuneHeap();

/// A hint that a block from malloc() will be filled, and so will the heap if it has grown.
void preferLargePages(void* block, std::size_t size);

} // namespace tomo::platform
