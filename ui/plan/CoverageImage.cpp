#include "ui/plan/CoverageImage.h"

#include <QPainter>

namespace tomo {

constexpr int coverageLayerBits = 21;

void CoverageImage::begin(const QRect& area)
{
    m_area = area;
    if (m_image.size() != area.size()) {
        m_image = QImage(area.size(), QImage::Format_ARGB32_Premultiplied);
        m_corners.assign(static_cast<std::size_t>(area.width()) * area.height(), 0);
    }
}

void CoverageImage::add(const QRectF& rectangle, int layer)
{
    const int width = m_area.width();
    const int height = m_area.height();
    const auto pixel = [](double at, int lowest, int highest) {
        return static_cast<int>(std::clamp<double>(at + 0.5, lowest, highest));
    };
    const int left = pixel(rectangle.left() - m_area.x(), 0, width - 1);
    const int right = pixel(rectangle.right() - m_area.x(), left + 1, width);
    const int top = pixel(rectangle.top() - m_area.y(), 0, height - 1);
    const int bottom = pixel(rectangle.bottom() - m_area.y(), top + 1, height);
    const auto addEdge = [&](int y, std::uint64_t change) {
        m_corners[y * width + left] += change;
        if (right < width)
            m_corners[y * width + right] -= change;
    };
    const std::uint64_t one = std::uint64_t(1) << layer * coverageLayerBits;
    addEdge(top, one);
    if (bottom < height)
        addEdge(bottom, 0 - one);
    m_isEmpty = false;
}

void CoverageImage::paint(QPainter& painter, const std::array<QColor, 3>& colours)
{
    if (std::exchange(m_isEmpty, true))
        return;
    const QRgb low = colours[0].rgb();
    const QRgb middle = colours[1].rgb();
    const QRgb high = colours[2].rgb();
    const int width = m_area.width();
    std::vector<std::uint64_t> counts(width);
    std::uint64_t* corner = m_corners.data();
    for (int y = 0; y < m_area.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        std::uint64_t change = 0;
        for (int x = 0; x < width; ++x) {
            change += std::exchange(*corner++, 0);
            const std::uint64_t count = counts[x] += change;
            line[x] = count >> 2 * coverageLayerBits ? high : count >> coverageLayerBits ? middle : count ? low : 0;
        }
    }
    painter.drawImage(m_area.topLeft(), m_image);
}

} // namespace tomo
