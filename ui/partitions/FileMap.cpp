#include "ui/partitions/FileMap.h"

#include "ui/hex/Regions.h"

#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>
#include <cmath>

namespace tomo {
namespace {

constexpr double mapMargin = 8;
constexpr double fewestBytesShown = 16;

} // namespace

FileMap::FileMap(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Map of the file"));
    setFocusPolicy(Qt::StrongFocus);
}

QSize FileMap::sizeHint() const
{
    return {600, fontMetrics().height() * 12};
}

QSize FileMap::minimumSizeHint() const
{
    return {200, fontMetrics().height() * 7};
}

void FileMap::setMap(std::shared_ptr<const ByteMap> map, bool keepsView)
{
    m_cells.clear();
    m_current = nullptr;
    m_map = std::move(map);
    m_showsAll = m_showsAll || !keepsView;
    setView(static_cast<double>(m_view.start), m_showsAll ? HUGE_VAL : shownBytes());
}

void FileMap::setCurrent(const MappedRegion* region)
{
    m_current = region;
    if (region && (region->end() < m_view.start || region->offset > m_view.end))
        setView(static_cast<double>(region->offset) - shownBytes() / 4, shownBytes());
    update();
}

void FileMap::setView(double start, double size)
{
    update();
    if (!m_map)
        return;
    const auto whole = static_cast<double>(m_map->root().size);
    size = std::min(std::max(std::round(size), fewestBytesShown), whole);
    start = std::clamp(std::round(start), 0.0, whole - size);
    m_showsAll = size == whole;
    m_view = {static_cast<std::uint64_t>(start), static_cast<std::uint64_t>(start + size), mapMargin,
              std::max(width() - mapMargin, 2 * mapMargin)};
    m_cells = layOutMap(*m_map, m_view);
}

void FileMap::showRange(std::uint64_t offset, std::uint64_t size)
{
    setView(static_cast<double>(offset), static_cast<double>(size));
}

void FileMap::zoomAround(double offset, double factor)
{
    const double size = std::max(shownBytes() / factor, fewestBytesShown);
    setView(offset - (offset - static_cast<double>(m_view.start)) * size / std::max(shownBytes(), 1.0), size);
}

void FileMap::zoom(double factor)
{
    const std::uint64_t middle = m_current ? m_current->offset + m_current->size / 2 : UINT64_MAX;
    const bool isInSight = middle >= m_view.start && middle <= m_view.end;
    zoomAround(static_cast<double>(isInSight ? middle : (m_view.start + m_view.end) / 2), factor);
}

void FileMap::panFrom(const MapSpan& view, double pixels)
{
    setView(static_cast<double>(view.start) - pixels * shownBytes() / m_view.width(), shownBytes());
}

double FileMap::levelHeight() const
{
    const std::uint32_t levels = std::clamp(m_map->regions().back().depth, 1U, maxMapLevels);
    return std::floor((height() - fontMetrics().height() - 4 * mapMargin) / levels);
}

QRectF FileMap::rectOf(const MapCell& cell) const
{
    const double left = std::round(cell.span.left);
    return {left, 1.5 * mapMargin + (cell.region->depth - 1) * levelHeight(),
            std::max(1.0, std::round(cell.span.right) - left), levelHeight() - 2};
}

const MapCell* FileMap::cellAt(const QPointF& point) const
{
    // A near miss counts, and of boxes that lie on each other the upper one wins.
    const MapCell* nearest = nullptr;
    double least = 3;
    for (const MapCell& cell : m_cells) {
        const QRectF box = rectOf(cell);
        const double distance = std::max({0.0, box.left() - point.x(), point.x() - box.right()});
        if (point.y() >= box.top() && point.y() < box.bottom() + 2 && distance <= least) {
            least = distance;
            nearest = &cell;
        }
    }
    return nearest;
}

void FileMap::resizeEvent(QResizeEvent*)
{
    setView(static_cast<double>(m_view.start), shownBytes());
}

void FileMap::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
    m_pressedView = m_view;
    m_isDragging = false;
    if (const MapCell* cell = cellAt(m_pressedAt); cell && event->button() == Qt::RightButton)
        emit chosen(*cell->region);
}

void FileMap::mouseMoveEvent(QMouseEvent* event)
{
    const double moved = event->position().x() - m_pressedAt.x();
    m_isDragging = m_isDragging || std::abs(moved) >= QApplication::startDragDistance();
    if (m_isDragging && m_map)
        panFrom(m_pressedView, moved);
}

void FileMap::mouseReleaseEvent(QMouseEvent* event)
{
    if (const MapCell* cell = cellAt(m_pressedAt); cell && !m_isDragging && event->button() == Qt::LeftButton)
        emit chosen(*cell->region);
}

void FileMap::mouseDoubleClickEvent(QMouseEvent* event)
{
    // Keeps the release from choosing what then lies under the pointer.
    m_isDragging = true;
    const MapCell* cell = cellAt(event->position());
    if (!cell)
        showRange(0, UINT64_MAX);
    else if (cell->count > 1)
        showRange(cell->span.start, cell->span.end - cell->span.start);
    else
        showRange(cell->region->offset, cell->region->size);
    m_pressedView = m_view;
}

void FileMap::wheelEvent(QWheelEvent* event)
{
    if (!m_map)
        return;
    if (std::abs(event->angleDelta().x()) > std::abs(event->angleDelta().y())) {
        panFrom(m_view, event->angleDelta().x());
        return;
    }
    const MapCell* cell = cellAt(event->position());
    const MapSpan span = cell ? cell->span : m_view;
    const double share = std::clamp((event->position().x() - span.left) / std::max(span.width(), 1.0), 0.0, 1.0);
    zoomAround(static_cast<double>(span.start) + share * static_cast<double>(span.end - span.start),
               std::pow(1.6, event->angleDelta().y() / 120.0));
}

const MappedRegion* FileMap::neighbourFor(int key) const
{
    if (!m_current || m_current->depth == 0)
        return m_map->root().childCount > 0 ? m_map->childrenOf(m_map->root()).data() : nullptr;
    const auto siblings = m_map->childrenOf(m_map->parentOf(*m_current));
    if (key == Qt::Key_Left && m_current != &siblings.front())
        return m_current - 1;
    if (key == Qt::Key_Right && m_current != &siblings.back())
        return m_current + 1;
    if (key == Qt::Key_Up && m_current->depth > 1)
        return &m_map->parentOf(*m_current);
    return key == Qt::Key_Down && m_current->childCount > 0 ? m_map->childrenOf(*m_current).data() : nullptr;
}

void FileMap::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_map && key >= Qt::Key_Left && key <= Qt::Key_Down) {
        if (const MappedRegion* neighbour = neighbourFor(key))
            emit chosen(*neighbour);
    } else if (m_current && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        showRange(m_current->offset, m_current->size);
    } else {
        event->ignore();
    }
}

bool FileMap::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const MapCell* cell = cellAt(help.pos());
    const QString text = !cell ? QString()
        : cell->count > 1      ? tr("%1 small regions. Double-click to see them.").arg(cell->count)
                               : regionToolTip(*m_map, *cell->region);
    QToolTip::showText(help.globalPos(), text, this);
    return true;
}

} // namespace tomo
