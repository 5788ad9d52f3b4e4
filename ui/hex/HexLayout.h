#pragma once

#include <QFontMetricsF>
#include <QRectF>

namespace tomo {

/// Where the offsets, digits, characters and region names of a hex grid lie. Row 0 is the first that is shown.
struct HexLayout {
    HexLayout(const QFontMetricsF& metrics, const QSize& area, std::uint64_t fileSize);

    QRectF digitCell(int row, int column) const;
    QRectF textCell(int row, int column) const;
    int rowAt(double y) const;
    bool isInText(double x) const { return x >= textLeft - charWidth; }
    int columnAt(double x, bool inText) const;

    double charWidth;
    int rowHeight;
    int offsetDigits;
    int columns = 32;
    int rows; ///< Those that are wholly visible.
    double digitsLeft;
    double textLeft = 0;
    double namesLeft = 0;
};

} // namespace tomo
