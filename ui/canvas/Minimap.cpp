#include "ui/canvas/Minimap.h"

#include <QMouseEvent>
#include <QPainter>

namespace tomo {
namespace {

constexpr int minimapBorder = 5;
constexpr int leastMinimapSide = 56;
constexpr std::size_t maxMinimapEdges = 3000;

QRectF atLeast(const QRectF& rect, double side)
{
    const QSizeF size = rect.size().expandedTo({side, side});
    return {rect.center() - QPointF(size.width(), size.height()) / 2, size};
}

} // namespace

Minimap::Minimap(const Marks& marks, QWidget* parent)
    : QWidget(parent)
    , m_marks(marks)
{
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
}

void Minimap::refresh(QSize room)
{
    m_picture = {};
    if (m_marks.scene())
        resize(m_marks.scene()
                   ->size.scaled(room, Qt::KeepAspectRatio)
                   .toSize()
                   .expandedTo({leastMinimapSide, leastMinimapSide}));
    update();
}

void Minimap::setShownArea(const QRectF& area)
{
    m_shownArea = area;
    setVisible(m_marks.scene() && !area.adjusted(-32, -32, 32, 32).contains(QRectF({}, m_marks.scene()->size)));
    update();
}

QTransform Minimap::fromScene() const
{
    const QSizeF scene = m_marks.scene()->size;
    return {(width() - 2 * minimapBorder) / scene.width(),
            0,
            0,
            (height() - 2 * minimapBorder) / scene.height(),
            minimapBorder,
            minimapBorder};
}

void Minimap::paintPicture()
{
    const Theme& theme = Theme::current();
    const Scene& scene = *m_marks.scene();
    const QTransform map = fromScene();
    m_picture = QImage(size() * devicePixelRatioF(), QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture.fill(theme.surface);
    QPainter painter(&m_picture);
    painter.setPen(theme.border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    for (const std::uint32_t frame : scene.frames)
        painter.drawRect(map.mapRect(scene.boxes[frame].rect));
    for (std::size_t edge = 0; edge < scene.edges.size(); edge += 1 + scene.edges.size() / maxMinimapEdges) {
        Route route = scene.edges[edge].route;
        for (QPointF& point : route)
            point = map.map(point);
        painter.drawPolyline(route.data(), static_cast<int>(route.size()));
    }
    const auto fill = [&](const QRectF& area, std::uint32_t box) {
        painter.fillRect(atLeast(map.mapRect(area), 1), m_marks.colourOf(box, theme));
    };
    scene.boxIndex.visit(
        Extent::of(QRectF({}, scene.size)),
        [&](const Extent& extent, std::uint32_t first, std::uint32_t end) {
            const QRectF small = map.mapRect(extent.rect());
            const bool isTiny = (scene.isHorizontal ? small.width() : small.height()) < 1;
            if (isTiny)
                fill(extent.rect(), m_marks.mostTelling(first, end));
            return isTiny;
        },
        [&](std::uint32_t box) {
            if (scene.boxes[box].kind != Scene::Box::Kind::Frame)
                fill(scene.boxes[box].rect, box);
        });
    QRect last;
    for (const auto& hit : m_marks.hits()) {
        const QRect spot = atLeast(map.mapRect(scene.boxes[hit.first].rect), 3).toRect().adjusted(-1, -1, 0, 0);
        if (std::exchange(last, spot) == spot)
            continue;
        painter.setPen(theme.warning);
        painter.setBrush(scene.boxes[hit.first].kind == Scene::Box::Kind::Frame ? QBrush() : QBrush(theme.warning));
        painter.drawRect(spot);
        // A tick on the border, where nothing else has colour.
        painter.fillRect(scene.isHorizontal ? QRect(spot.x(), 0, spot.width(), 4)
                                            : QRect(0, spot.y(), 4, spot.height()),
                         theme.warning);
    }
}

void Minimap::paintEvent(QPaintEvent*)
{
    if (!m_marks.scene())
        return;
    if (m_picture.isNull())
        paintPicture();
    QPainter painter(this);
    painter.drawImage(0, 0, m_picture);
    QColor colour = Theme::current().accent;
    painter.setPen(colour);
    colour.setAlpha(36);
    painter.setBrush(colour);
    painter.drawRect(atLeast(fromScene().mapRect(m_shownArea), 4).intersected(QRectF(rect()).adjusted(1, 1, -2, -2)));
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton && m_marks.scene())
        emit centreRequested(fromScene().inverted().map(event->position()));
}

} // namespace tomo
