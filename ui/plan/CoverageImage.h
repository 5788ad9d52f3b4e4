#pragma once

#include <QImage>
#include <array>
#include <vector>

namespace tomo {

/// Draws any number of rectangles in three colours at a fixed cost for each: it notes only their corners, and sums
/// those up in one pass over the pixels.
class CoverageImage {
public:
    void begin(const QRect& area);
    /// A rectangle covers at least one pixel. Of the layers 0 to 2, a higher one hides a lower one.
    void add(const QRectF& rectangle, int layer);
    void paint(QPainter& painter, const std::array<QColor, 3>& colours);

private:
    QRect m_area;
    std::vector<std::uint64_t> m_corners; ///< 21 bits for each layer's count. All 0 between frames.
    QImage m_image;
    bool m_isEmpty = true;
};

} // namespace tomo
