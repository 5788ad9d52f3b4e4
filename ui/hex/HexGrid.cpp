#include "ui/hex/HexGrid.h"

#include "core/drawing/Theme.h"
#include "ui/hex/Regions.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

namespace tomo {
namespace {

// A scroll bar counts in an int.
std::int64_t rowsPerScrollStep(std::int64_t lastTopRow)
{
    return (lastTopRow >> 30) + 1;
}

} // namespace

HexGrid::HexGrid(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Bytes"));
    setFont(Theme::monospace());
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

HexLayout HexGrid::hexLayout() const
{
    return {QFontMetricsF(font()), viewport()->size(), m_state.bytes.size()};
}

void HexGrid::setBytes(const Bytes& bytes, bool keepsPlace)
{
    endTyping(false);
    const std::uint64_t last = keepsPlace && !bytes.empty() ? bytes.size() - 1 : 0;
    m_state = {bytes,
               nullptr,
               std::min(m_state.top, last),
               std::min(m_state.cursor, last),
               std::min(m_state.anchor, last),
               m_state.isInText};
    scrollToRow(topRow());
    emit cursorMoved();
}

void HexGrid::setMap(std::shared_ptr<const ByteMap> map)
{
    m_state.map = std::move(map);
    viewport()->update();
    emit cursorMoved();
}

void HexGrid::pick(std::uint64_t offset, std::uint64_t size)
{
    if (m_state.bytes.empty())
        return;
    endTyping(true);
    const HexLayout layout = hexLayout();
    m_state.cursor = std::min(offset, m_state.bytes.size() - 1);
    m_state.anchor = m_state.cursor + std::clamp<std::uint64_t>(size, 1, m_state.bytes.size() - m_state.cursor) - 1;
    const auto row = static_cast<std::int64_t>(m_state.cursor / layout.columns);
    const bool isInSight = row >= topRow() && row < topRow() + layout.rows;
    scrollToRow(isInSight ? topRow() : row - std::min(2, layout.rows - 1));
    emit cursorMoved();
}

void HexGrid::setOverwriting(bool isOverwriting)
{
    endTyping(true);
    m_isOverwriting = isOverwriting;
}

std::int64_t HexGrid::topRow() const
{
    return static_cast<std::int64_t>(m_state.top / hexLayout().columns);
}

std::int64_t HexGrid::lastTopRow() const
{
    const HexLayout layout = hexLayout();
    const auto rows = static_cast<std::int64_t>((m_state.bytes.size() + layout.columns - 1) / layout.columns);
    return std::max<std::int64_t>(0, rows - layout.rows);
}

void HexGrid::scrollToRow(std::int64_t row)
{
    const std::int64_t last = lastTopRow();
    const std::int64_t step = rowsPerScrollStep(last);
    row = std::clamp<std::int64_t>(row, 0, last);
    m_state.top = static_cast<std::uint64_t>(row) * hexLayout().columns;
    const QScopedValueRollback setting(m_isSettingScrollBar, true);
    verticalScrollBar()->setRange(0, static_cast<int>((last + step - 1) / step));
    verticalScrollBar()->setPageStep(std::max(1, static_cast<int>(hexLayout().rows / step)));
    verticalScrollBar()->setValue(static_cast<int>(row / step));
    viewport()->update();
}

void HexGrid::scrollContentsBy(int, int)
{
    if (!m_isSettingScrollBar)
        scrollToRow(verticalScrollBar()->value() * rowsPerScrollStep(lastTopRow()));
}

void HexGrid::wheelEvent(QWheelEvent* event)
{
    constexpr int anglePerRow = 40;
    m_wheelRest += event->angleDelta().y();
    scrollToRow(topRow() - m_wheelRest / anglePerRow);
    m_wheelRest %= anglePerRow;
}

void HexGrid::resizeEvent(QResizeEvent*)
{
    scrollToRow(topRow());
}

void HexGrid::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.setFont(font());
    paintHex(painter, viewport()->size(), hexLayout(), m_state, hasFocus());
}

void HexGrid::moveCursor(std::int64_t offset, bool extends)
{
    if (m_state.bytes.empty())
        return;
    m_state.cursor = std::min<std::uint64_t>(std::max<std::int64_t>(offset, 0), m_state.bytes.size() - 1);
    if (!extends)
        m_state.anchor = m_state.cursor;
    const HexLayout layout = hexLayout();
    const auto row = static_cast<std::int64_t>(m_state.cursor / layout.columns);
    scrollToRow(std::clamp(topRow(), row - layout.rows + 1, row));
    emit cursorMoved();
}

std::uint64_t HexGrid::offsetAt(const QPointF& point, bool inText) const
{
    const HexLayout layout = hexLayout();
    const std::int64_t row = std::max<std::int64_t>(0, topRow() + layout.rowAt(point.y()));
    return static_cast<std::uint64_t>(row * layout.columns + layout.columnAt(point.x(), inText));
}

void HexGrid::mousePressEvent(QMouseEvent* event)
{
    const bool inText = hexLayout().isInText(event->position().x());
    const std::uint64_t offset = offsetAt(event->position(), inText);
    if (event->button() != Qt::LeftButton && offset >= m_state.first() && offset <= m_state.last())
        return;
    endTyping(true);
    m_state.isInText = inText;
    moveCursor(static_cast<std::int64_t>(offset), event->modifiers().testFlag(Qt::ShiftModifier));
}

void HexGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveCursor(static_cast<std::int64_t>(offsetAt(event->position(), m_state.isInText)), true);
}

void HexGrid::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !m_state.bytes.empty())
        emit picked();
}

void HexGrid::mouseDoubleClickEvent(QMouseEvent*)
{
    if (!m_state.map || m_state.bytes.empty())
        return;
    const MappedRegion& owner = m_state.map->ownerOf(m_state.cursor);
    pick(owner.offset, owner.size);
}

std::optional<std::int64_t> HexGrid::destinationOf(const QKeyEvent& key) const
{
    const HexLayout layout = hexLayout();
    const auto cursor = static_cast<std::int64_t>(m_state.cursor);
    const std::int64_t rowStart = cursor - cursor % layout.columns;
    const bool goesFar = key.modifiers().testFlag(Qt::ControlModifier);
    switch (key.key()) {
    case Qt::Key_Left:
        return cursor - 1;
    case Qt::Key_Right:
        return cursor + 1;
    case Qt::Key_Up:
        return rowStart == 0 ? cursor : cursor - layout.columns;
    case Qt::Key_Down:
        return cursor + layout.columns;
    case Qt::Key_PageUp:
        return cursor - layout.columns * layout.rows;
    case Qt::Key_PageDown:
        return cursor + layout.columns * layout.rows;
    case Qt::Key_Home:
        return goesFar ? 0 : rowStart;
    case Qt::Key_End:
        return goesFar ? INT64_MAX : rowStart + layout.columns - 1;
    default:
        return std::nullopt;
    }
}

void HexGrid::keyPressEvent(QKeyEvent* event)
{
    const bool isTyping = !m_state.typed.isEmpty();
    if (const auto destination = destinationOf(*event)) {
        endTyping(true);
        moveCursor(*destination, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (isTyping && (event->key() == Qt::Key_Escape || event->matches(QKeySequence::Undo))) {
        moveCursor(static_cast<std::int64_t>(m_state.typedAt), false);
        endTyping(false);
    } else if (isTyping && event->key() == Qt::Key_Backspace) {
        m_state.typed.chop(1);
        m_awaitsSecondDigit = false;
        moveCursor(static_cast<std::int64_t>(m_state.typedAt) + m_state.typed.size(), false);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (!isTyping && !m_state.bytes.empty())
            emit picked();
        endTyping(true);
    } else if (!m_isOverwriting || !type(event->text())) {
        event->ignore();
    }
}

bool HexGrid::type(const QString& text)
{
    bool isDigit = false;
    const int digit = text.toInt(&isDigit, 16);
    if (text.size() != 1 || !(m_state.isInText ? text[0] >= ' ' && text[0] <= '~' : isDigit))
        return false;
    if (m_state.typed.isEmpty())
        m_state.typedAt = m_state.cursor;
    const auto old = m_state.bytes.read<std::uint8_t>(m_state.typedAt + m_state.typed.size());
    if (m_awaitsSecondDigit)
        m_state.typed.back() = static_cast<char>((m_state.typed.back() & 0xF0) | digit);
    else if (old)
        m_state.typed.append(m_state.isInText ? text[0].toLatin1() : static_cast<char>(digit << 4 | (*old & 0x0F)));
    else
        return true;
    m_awaitsSecondDigit = !m_state.isInText && !m_awaitsSecondDigit;
    moveCursor(static_cast<std::int64_t>(m_state.typedAt) + m_state.typed.size() - (m_awaitsSecondDigit ? 1 : 0),
               false);
    return true;
}

void HexGrid::endTyping(bool applies)
{
    const QByteArray typed = std::exchange(m_state.typed, {});
    m_awaitsSecondDigit = false;
    viewport()->update();
    if (applies && typed != m_state.bytes.mid(m_state.typedAt, typed.size()).copy())
        emit overwritten(m_state.typedAt, typed);
}

bool HexGrid::event(QEvent* event)
{
    // What has been typed must be part of the model before Save or any other command runs.
    if (event->type() == QEvent::FocusOut)
        endTyping(true);
    if (event->type() == QEvent::ShortcutOverride && m_isOverwriting) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool isCommand = key.modifiers().testFlag(Qt::ControlModifier) && key.key() != Qt::Key_Control;
        if (isCommand && !key.matches(QKeySequence::Undo) && key.key() != Qt::Key_Shift)
            endTyping(true);
        if (!m_state.typed.isEmpty() || (!isCommand && !key.text().isEmpty())) {
            event->accept();
            return true;
        }
    }
    return QAbstractScrollArea::event(event);
}

bool HexGrid::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_state.map)
        return QAbstractScrollArea::viewportEvent(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const MappedRegion& owner = m_state.map->ownerOf(offsetAt(help.pos(), hexLayout().isInText(help.pos().x())));
    QToolTip::showText(help.globalPos(), owner.depth == 0 ? QString() : regionToolTip(*m_state.map, owner), this);
    return true;
}

} // namespace tomo
