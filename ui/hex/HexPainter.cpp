#include "ui/hex/HexPainter.h"

#include "core/drawing/Theme.h"
#include "core/text/Readable.h"
#include "ui/hex/Regions.h"

#include <QGuiApplication>
#include <QPainter>

namespace tomo {
namespace {

QString upperDigits(std::uint64_t number, int count)
{
    return QString::number(number, 16).toUpper().rightJustified(count, '0');
}

class HexRowPainter {
public:
    HexRowPainter(QPainter& painter, const QSize& area, const HexLayout& layout, const HexState& state)
        : m_painter(painter)
        , m_area(area)
        , m_layout(layout)
        , m_state(state)
        , m_current(state.map ? &state.map->ownerOf(state.cursor) : nullptr)
    {
    }

    void paint(int row, std::uint64_t start, bool hasFocus)
    {
        const ByteView bytes = m_state.bytes.mid(start, m_layout.columns);
        const QRectF line = m_layout.digitCell(row, 0);
        m_painter.setPen(m_state.cursor - start < bytes.size() ? m_theme.text : m_theme.mutedText);
        m_painter.drawText(QRectF(0, line.top(), line.left(), line.height()), Qt::AlignCenter,
                           upperDigits(start, m_layout.offsetDigits));
        QStringList names;
        for (int column = 0; column < static_cast<int>(bytes.size()); ++column) {
            const std::uint64_t offset = start + column;
            const QRectF digits = m_layout.digitCell(row, column);
            const QRectF text = m_layout.textCell(row, column);
            if (m_state.map) {
                const MappedRegion& owner = m_state.map->ownerOf(offset);
                paintOwner(digits, text, owner, offset);
                if (owner.offset == offset || (row == 0 && column == 0))
                    names.append(printable(owner.name().left(80)));
            }
            paintByte(digits, text, offset, bytes.data()[column]);
            if (offset == m_state.cursor) {
                paintCursor(digits, hasFocus && !m_state.isInText);
                paintCursor(text, hasFocus && m_state.isInText);
            }
        }
        paintNames(line, names);
    }

private:
    void paintOwner(const QRectF& digits, const QRectF& text, const MappedRegion& owner, std::uint64_t offset)
    {
        const QColor colour = colourOf(*m_state.map, owner);
        const double strength = &owner == m_current ? 0.34 : m_state.map->positionOf(owner) % 2 == 0 ? 0.11 : 0.19;
        for (const QRectF& cell : {digits, text}) {
            m_painter.fillRect(cell, m_theme.tint(colour, strength));
            if (owner.isUnclaimed())
                m_painter.fillRect(cell, QBrush(m_theme.tint(colour, 0.45), Qt::BDiagPattern));
        }
        if (owner.offset == offset)
            m_painter.fillRect(QRectF(digits.topLeft(), QSizeF(2, digits.height())), colour);
        if (offset - owner.offset < owner.overlap())
            m_painter.fillRect(digits.adjusted(0, digits.height() - 2, 0, 0), m_theme.error);
    }

    void paintByte(const QRectF& digits, const QRectF& text, std::uint64_t offset, std::uint8_t byte)
    {
        QColor ink = byte == 0 ? m_theme.mutedText : m_theme.text;
        const bool isTyped = offset - m_state.typedAt < static_cast<std::uint64_t>(m_state.typed.size());
        const bool isPicked = offset >= m_state.first() && offset <= m_state.last() && m_state.anchor != m_state.cursor;
        if (isTyped || isPicked) {
            const QColor fill = isTyped ? m_theme.error : QGuiApplication::palette().highlight().color();
            m_painter.fillRect(digits, fill);
            m_painter.fillRect(text, fill);
            ink = Theme::textOn(fill);
        }
        if (isTyped) {
            byte = static_cast<std::uint8_t>(m_state.typed[static_cast<qsizetype>(offset - m_state.typedAt)]);
            m_painter.fillRect(digits.adjusted(3, digits.height() - 3, -3, -2), ink);
        }
        m_painter.setPen(ink);
        m_painter.drawText(digits, Qt::AlignCenter, upperDigits(byte, 2));
        const bool isLegible = byte >= 0x20 && byte < 0x7F;
        if (!isLegible && !isTyped && !isPicked)
            m_painter.setPen(m_theme.mutedText);
        m_painter.drawText(text, Qt::AlignCenter | Qt::TextDontClip, QChar(isLegible ? byte : 0xB7));
    }

    void paintCursor(const QRectF& cell, bool isActive)
    {
        m_painter.setPen(QPen(m_theme.text, isActive ? 2 : 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        m_painter.drawRect(cell.toRect().adjusted(0, 1, -1, -1));
    }

    void paintNames(const QRectF& line, const QStringList& names)
    {
        const QRectF room(m_layout.namesLeft, line.top(), m_area.width() - m_layout.namesLeft - 4, line.height());
        if (names.isEmpty() || room.width() < 6 * m_layout.charWidth)
            return;
        m_painter.save();
        m_painter.setFont(QGuiApplication::font());
        m_painter.setPen(m_theme.mutedText);
        m_painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                           m_painter.fontMetrics().elidedText(names.join(" · "), Qt::ElideRight, qRound(room.width())));
        m_painter.restore();
    }

    QPainter& m_painter;
    QSize m_area;
    const HexLayout& m_layout;
    const HexState& m_state;
    const MappedRegion* m_current;
    const Theme& m_theme = Theme::current();
};

} // namespace

void paintHex(QPainter& painter, const QSize& area, const HexLayout& layout, const HexState& state, bool hasFocus)
{
    const Theme& theme = Theme::current();
    painter.fillRect(QRect({}, area), theme.surface);
    painter.setPen(theme.mutedText);
    if (state.bytes.empty()) {
        painter.setFont(QGuiApplication::font());
        painter.drawText(QRect({}, area), Qt::AlignCenter, Text::tr("This file has no bytes."));
        return;
    }
    painter.fillRect(0, 0, area.width(), layout.rowHeight, theme.window);
    for (int column = 0; column < layout.columns; ++column) {
        painter.setPen(static_cast<int>(state.cursor % layout.columns) == column ? theme.text : theme.mutedText);
        painter.drawText(layout.digitCell(-1, column), Qt::AlignCenter, upperDigits(column, 2));
    }
    HexRowPainter rows(painter, area, layout, state);
    std::uint64_t start = state.top - state.top % layout.columns;
    for (int row = 0; row <= layout.rows && start < state.bytes.size(); ++row, start += layout.columns)
        rows.paint(row, start, hasFocus);
}

} // namespace tomo
