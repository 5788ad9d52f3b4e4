#pragma once

namespace tomo::platform {

/// Hands freed memory back to the system. The C library keeps it for the thread that freed it, so a program with
/// many workers otherwise grows to the sum of what each of them once needed.
void returnFreedMemory();

} // namespace tomo::platform
