#pragma once

#include "core/bytes/ByteView.h"

namespace tomo {

/// Follows one pass over a file, and lets go of the mapped pages behind it. The system maps far more than the bytes
/// that are read, so a pass would otherwise leave the whole file counted as the program's memory.
class PageTrail {
public:
    void pass(ByteView bytes)
    {
        constexpr std::uint64_t stride = 4 << 20;
        const auto start = reinterpret_cast<std::uintptr_t>(m_passed.data());
        const auto next = reinterpret_cast<std::uintptr_t>(bytes.data());
        const bool goesOn = next >= start && next - start <= m_passed.size() + stride;
        m_passed = goesOn ? ByteView(m_passed.data(), next - start + bytes.size()) : bytes;
        if (m_passed.size() >= stride)
            release();
    }

private:
    void release();

    ByteView m_passed;
};

} // namespace tomo
