#include "ui/hex/HexLayout.h"

#include <cmath>

namespace tomo {

HexLayout::HexLayout(const QFontMetricsF& metrics, const QSize& area, std::uint64_t fileSize)
    : charWidth(metrics.horizontalAdvance('0'))
    , rowHeight(static_cast<int>(std::ceil(metrics.height())) + 4)
    , offsetDigits(std::max(8, static_cast<int>(QString::number(fileSize, 16).size())))
    , rows(std::max(1, area.height() / rowHeight - 1))
    , digitsLeft(std::round((offsetDigits + 2) * charWidth))
{
    // Only a very wide window has room for 32 bytes a row and for the names of regions.
    constexpr int nameChars = 24;
    for (;; columns /= 2) {
        textLeft = std::round(digitsLeft + (columns * 3 + 1.5) * charWidth);
        namesLeft = textLeft + (columns + 2) * charWidth;
        if (namesLeft + (columns > 16 ? nameChars : -2) * charWidth <= area.width() || columns == 4)
            break;
    }
}

QRectF HexLayout::digitCell(int row, int column) const
{
    return {digitsLeft + column * 3 * charWidth, (row + 1.0) * rowHeight, 3 * charWidth,
            static_cast<double>(rowHeight)};
}

QRectF HexLayout::textCell(int row, int column) const
{
    return {textLeft + column * charWidth, (row + 1.0) * rowHeight, charWidth, static_cast<double>(rowHeight)};
}

int HexLayout::rowAt(double y) const
{
    return static_cast<int>(std::floor(y / rowHeight)) - 1;
}

int HexLayout::columnAt(double x, bool inText) const
{
    const double column = inText ? (x - textLeft) / charWidth : (x - digitsLeft) / (3 * charWidth);
    return std::clamp(static_cast<int>(column), 0, columns - 1);
}

} // namespace tomo
