#include "core/drawing/Theme.h"
#include "core/text/Readable.h"
#include "ui/hex/Regions.h"
#include "ui/partitions/FileMap.h"

#include <QPainter>

namespace tomo {

void FileMap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().canvas);
    if (m_cells.empty()) {
        painter.setPen(Theme::current().mutedText);
        painter.drawText(rect(), Qt::AlignCenter,
                         m_map ? Text::tr("This file has no bytes.") : Text::tr("Mapping the file…"));
        return;
    }
    paintScale(painter);
    for (const MapCell& cell : m_cells)
        paintCell(painter, cell);
    for (const MapCell& cell : m_cells)
        paintFlaw(painter, cell);
    paintCurrent(painter);
}

// The whole file strictly to scale, with the part that is shown.
void FileMap::paintScale(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const int lineHeight = fontMetrics().height();
    const QRectF labels(m_view.left, height() - lineHeight - 4, m_view.width(), lineHeight);
    const QRectF track(m_view.left, labels.top() - 8, m_view.width(), 4);
    const double scale = track.width() / static_cast<double>(m_map->root().size);
    painter.fillRect(track, theme.border);
    if (!m_showsAll) {
        const double left = std::min(track.left() + static_cast<double>(m_view.start) * scale, track.right() - 4);
        painter.fillRect(QRectF(left, track.top(), std::max(4.0, shownBytes() * scale), 4), theme.accent);
    }
    painter.setPen(theme.mutedText);
    painter.drawText(labels, Qt::AlignLeft, offsetText(m_view.start));
    painter.drawText(labels, Qt::AlignRight, offsetText(m_view.end));
    const QString whole = sizeText(m_map->root().size);
    painter.drawText(labels, Qt::AlignHCenter,
                     m_showsAll ? whole : tr("%1 of %2").arg(sizeText(m_view.end - m_view.start), whole));
}

void FileMap::paintCell(QPainter& painter, const MapCell& cell) const
{
    const Theme& theme = Theme::current();
    const MappedRegion& region = *cell.region;
    const QColor colour = colourOf(*m_map, region);
    QRectF box = rectOf(cell);
    if (box.width() > 2)
        box.adjust(0, 0, -1, 0);
    painter.fillRect(box, theme.tint(colour, box.width() < 12 ? 0.62 : region.isUnclaimed() ? 0.15 : 0.34));
    if (region.isUnclaimed())
        painter.fillRect(box, QBrush(theme.tint(colour, 0.7), Qt::BDiagPattern));
    if (region.overlap() > 0) {
        const double share = static_cast<double>(region.overlap()) / static_cast<double>(region.size);
        painter.fillRect(QRectF(box.topLeft(), QSizeF(std::max(3.0, box.width() * share), box.height())),
                         QBrush(theme.error, Qt::DiagCrossPattern));
    }
    painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 2)), colour);

    const QFontMetrics metrics = fontMetrics();
    const QRectF room = box.adjusted(5, 2, -3, 0);
    if (room.width() < metrics.averageCharWidth() * 4 || box.height() < metrics.height() - 2)
        return;
    const QString name =
        metrics.elidedText(printable(m_map->titleOf(region).left(200)), Qt::ElideRight, qRound(room.width()));
    painter.setPen(theme.text);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, name);
    if (const QString size = sizeText(region.size); metrics.horizontalAdvance(name + "    " + size) < room.width()) {
        painter.setPen(theme.tint(theme.text, 0.75));
        painter.drawText(room.adjusted(metrics.horizontalAdvance(name + "   "), 0, 0, 0), Qt::AlignVCenter, size);
    }
}

void FileMap::paintFlaw(QPainter& painter, const MapCell& cell) const
{
    const MappedRegion& region = *cell.region;
    const bool hidesFlaw =
        region.holdsFlaw && (cell.count > 1 || cell.span.width() < 3 || region.depth == maxMapLevels);
    if (!region.hasFlaw() && !hidesFlaw)
        return;
    const Theme& theme = Theme::current();
    const QRectF box = rectOf(cell);
    const QColor colour = region.isFaulty() ? theme.error : theme.warning;
    if (region.isFaulty()) {
        painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box.adjusted(1, 1, -1, -1));
    }
    if ((region.declaredOffset() || region.declaredSize()) && cell.span.end > cell.span.start) {
        // Where the file says that it lies.
        const double scale = cell.span.width() / static_cast<double>(cell.span.end - cell.span.start);
        const double shift =
            static_cast<double>(region.declaredOffset().value_or(region.offset)) - static_cast<double>(cell.span.start);
        const auto xOf = [&](double bytes) { return std::clamp(box.left() + bytes * scale, -1.0, width() + 1.0); };
        const double right = xOf(shift + static_cast<double>(region.declaredSize().value_or(region.size)));
        painter.setPen(QPen(colour, 1, Qt::DashLine));
        painter.drawRect(QRectF(QPointF(xOf(shift), box.top() - 1), QPointF(right, box.bottom())));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const double x = box.center().x();
    painter.drawPolygon(QPolygonF({{x - 5, 2}, {x + 5, 2}, {x, 10}}));
    painter.restore();
}

void FileMap::paintCurrent(QPainter& painter) const
{
    if (!m_current)
        return;
    const MapCell* marked = nullptr;
    for (const MapCell& cell : m_cells) {
        const bool holdsIt = cell.region->depth <= m_current->depth && cell.span.start <= m_current->offset
            && m_current->offset < cell.span.end;
        if (cell.region == m_current || (holdsIt && (!marked || marked->region != m_current)))
            marked = &cell;
    }
    if (!marked)
        return;
    painter.setPen(QPen(Theme::current().text, hasFocus() ? 3 : 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rectOf(*marked).adjusted(0, 0, -1, 0));
}

} // namespace tomo
