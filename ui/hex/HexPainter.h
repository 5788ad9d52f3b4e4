#pragma once

#include "core/analysis/ByteMap.h"
#include "ui/hex/HexLayout.h"

class QPainter;

namespace tomo {

/// What a hex grid shows.
struct HexState {
    Bytes bytes;
    std::shared_ptr<const ByteMap> map; ///< May be null.
    std::uint64_t top = 0; ///< An offset in the first row that is shown.
    std::uint64_t cursor = 0;
    std::uint64_t anchor = 0; ///< The other end of the picked bytes.
    bool isInText = false; ///< The cursor is among the characters and not the digits.
    std::uint64_t typedAt = 0;
    QByteArray typed; ///< Over the bytes from `typedAt` on, and not yet applied.

    std::uint64_t first() const { return std::min(cursor, anchor); }
    std::uint64_t last() const { return std::max(cursor, anchor); }
};

void paintHex(QPainter& painter, const QSize& area, const HexLayout& layout, const HexState& state, bool hasFocus);

} // namespace tomo
