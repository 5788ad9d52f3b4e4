#include "ui/plan/TimelinePane.h"

#include "ui/theme/Look.h"
#include "ui/view/ItemMenus.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>
#include <cmath>

namespace tomo {
namespace {

constexpr double scrollUnits = 1 << 28;

void updateScrollBar(QScrollBar& bar, const TimelinePane::Range& range)
{
    const auto page = static_cast<int>(std::min(range.span / range.total, 1.0) * scrollUnits);
    bar.setRange(0, static_cast<int>(scrollUnits) - page);
    bar.setPageStep(page);
    bar.setSingleStep(std::max(1, page / 10));
    bar.setValue(static_cast<int>(range.first / range.total * scrollUnits));
}

void zoomRange(TimelinePane::Range& range, double factor, double fixed)
{
    const double span = std::clamp(range.span / factor, std::min(range.narrowest, range.total), range.total);
    range.first = fixed - (fixed - range.first) * span / range.span;
    range.span = span;
}

void revealInRange(TimelinePane::Range& range, double first, double end)
{
    const bool fits = end - first <= range.span;
    if (fits ? first < range.first || end > range.first + range.span
             : end <= range.first || first >= range.first + range.span)
        range.first = fits ? (first + end - range.span) / 2 : first - range.span / 10;
}

} // namespace

TimelinePane::TimelinePane(Workspace& workspace)
    : m_workspace(workspace)
{
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 90);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void TimelinePane::setGeometryRules(const QMargins& margins, int unitHeight)
{
    m_margins = margins;
    m_unitHeight = unitHeight;
    verticalScrollBar()->setInvertedAppearance(unitHeight == 0);
    verticalScrollBar()->setInvertedControls(unitHeight != 0);
}

void TimelinePane::setExtents(Range across, Range vertical)
{
    m_across = across;
    m_vertical = vertical;
    m_emptyText.clear();
    settle();
}

void TimelinePane::setEmptyText(const QString& text)
{
    setExtents({}, {});
    m_emptyText = text;
}

/// Pixels for each unit; negative where units count upwards.
QPointF TimelinePane::scale() const
{
    return {std::max(1, plot().width()) / m_across.span,
            m_unitHeight != 0 ? m_unitHeight : -std::max(1, plot().height()) / m_vertical.span};
}

QPointF TimelinePane::toPixels(double across, double vertical) const
{
    return {plot().x() + (across - m_across.first) * scale().x(),
            plot().y() + (m_unitHeight != 0 ? 0 : plot().height()) + (vertical - m_vertical.first) * scale().y()};
}

QPointF TimelinePane::fromPixels(QPointF point) const
{
    point -= toPixels(m_across.first, m_vertical.first);
    return {m_across.first + point.x() / scale().x(), m_vertical.first + point.y() / scale().y()};
}

void TimelinePane::panBy(QPointF pixels)
{
    m_across.first -= pixels.x() / scale().x();
    m_vertical.first -= pixels.y() / scale().y();
    settle();
}

void TimelinePane::zoom(double acrossFactor, double verticalFactor, std::optional<QPointF> around)
{
    const QPointF fixed = fromPixels(around.value_or(plot().center()));
    zoomRange(m_across, acrossFactor, fixed.x());
    if (m_unitHeight == 0)
        zoomRange(m_vertical, verticalFactor, fixed.y());
    settle();
}

void TimelinePane::fit()
{
    m_across.span = m_across.total;
    m_vertical.span = m_vertical.total;
    settle();
}

void TimelinePane::reveal(const QRectF& box)
{
    revealInRange(m_across, box.left(), box.right());
    revealInRange(m_vertical, box.top(), box.bottom());
    settle();
}

void TimelinePane::settle()
{
    if (m_unitHeight != 0)
        m_vertical.span = std::max(1, plot().height()) / static_cast<double>(m_unitHeight);
    for (Range* range : {&m_across, &m_vertical})
        range->first = std::clamp(range->first, 0.0, std::max(0.0, range->total - range->span));
    const QScopedValueRollback settling(m_isSettling, true);
    updateScrollBar(*horizontalScrollBar(), m_across);
    updateScrollBar(*verticalScrollBar(), m_vertical);
    viewport()->update();
    emit moved();
}

void TimelinePane::scrollContentsBy(int dx, int dy)
{
    if (m_isSettling)
        return;
    if (dx != 0)
        m_across.first = horizontalScrollBar()->value() / scrollUnits * m_across.total;
    if (dy != 0)
        m_vertical.first = verticalScrollBar()->value() / scrollUnits * m_vertical.total;
    viewport()->update();
    emit moved();
}

void TimelinePane::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), Theme::current().surface);
    painter.setPen(Theme::current().mutedText);
    if (!m_emptyText.isEmpty())
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    else if (!plot().isEmpty())
        paintDrawing(painter);
}

void TimelinePane::paintAcrossScale(QPainter& painter) const
{
    std::int64_t stride = 1;
    for (int turn = 0; static_cast<double>(stride) * scale().x() < 56; ++turn)
        stride = turn % 3 == 1 ? stride * 5 / 2 : stride * 2;
    const int top = plot().bottom() + 1;
    painter.setPen(Theme::current().mutedText);
    for (auto at = static_cast<std::int64_t>(m_across.first) / stride * stride; at < m_across.first + m_across.span;
         at += stride) {
        const int x = qRound(toPixels(static_cast<double>(at) + 0.5, 0).x());
        if (x < plot().left() || x > plot().right())
            continue;
        painter.drawLine(x, top, x, top + 2);
        painter.drawText(QRect(x - 40, top + 3, 80, fontMetrics().height()), Qt::AlignHCenter, QString::number(at));
    }
}

void TimelinePane::resizeEvent(QResizeEvent*)
{
    settle();
}

void TimelinePane::wheelEvent(QWheelEvent* event)
{
    const QPointF turn = event->angleDelta();
    const double factor = std::pow(1.0025, turn.y());
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(m_unitHeight == 0 ? 1 : factor, factor, event->position());
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        panBy({turn.y() + turn.x(), 0});
    else if (std::abs(turn.x()) > std::abs(turn.y()))
        panBy({turn.x(), 0});
    else
        zoom(factor, 1, event->position());
}

void TimelinePane::mousePressEvent(QMouseEvent* event)
{
    m_dragPoint = event->position();
    m_isDragging = false;
}

void TimelinePane::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF shift = event->position() - m_dragPoint;
    if (!event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton)
        || (!m_isDragging && shift.manhattanLength() < QApplication::startDragDistance()))
        return;
    m_isDragging = true;
    m_dragPoint = event->position();
    viewport()->setCursor(Qt::ClosedHandCursor);
    panBy(shift);
}

void TimelinePane::mouseReleaseEvent(QMouseEvent* event)
{
    viewport()->unsetCursor();
    if (!m_isDragging && event->button() == Qt::LeftButton && plot().contains(event->pos()))
        pickAt(event->position());
}

void TimelinePane::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint direction((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (!direction.isNull() && event->modifiers().testFlag(Qt::ShiftModifier))
        panBy(direction * -60);
    else if (!direction.isNull() && !event->modifiers().testFlag(Qt::AltModifier))
        moveSelection(direction);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 0.5 : 2, 1);
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        zoom(1, key == Qt::Key_PageUp ? 2 : 0.5);
    else if (key == Qt::Key_0)
        fit();
    else
        event->ignore();
}

void TimelinePane::contextMenuEvent(QContextMenuEvent* event)
{
    const Item item =
        event->reason() == QContextMenuEvent::Mouse ? pickAt(event->pos()) : m_workspace.selection().current();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("fit"), tr("Show All"), this, &TimelinePane::fit);
    if (item != Item())
        emit ItemMenus::of(m_workspace).requested(menu, item);
    menu->popup(event->globalPos());
}

bool TimelinePane::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = plot().contains(help->pos()) ? textAt(help->pos()) : QString();
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), viewport());
    return true;
}

} // namespace tomo
