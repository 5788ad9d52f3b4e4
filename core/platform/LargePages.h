#pragma once

#include <cstddef>

namespace tomo::platform {

inline constexpr std::size_t largePageSize = 2 << 20;

/// A hint that a block of memory is large and will be filled.
void preferLargePages(void* block, std::size_t size);

} // namespace tomo::platform
