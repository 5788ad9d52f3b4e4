#pragma once

#include <cstddef>

namespace tomo::platform {

/// Hands freed memory back to the system. The C library keeps it for the thread that freed it, so a program with
/// many workers otherwise grows to the sum of what each of them once needed.
void returnFreedMemory();

/// Has heaps grow in large steps, and large blocks go back to the system as soon as they are freed. Call it at the
/// start of a program.
void tuneHeap();

/// A hint that a block from malloc() will be filled.
void preferLargePages(void* block, std::size_t size);

} // namespace tomo::platform
