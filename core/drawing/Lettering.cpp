#include "core/drawing/Lettering.h"

#include "core/drawing/Card.h"

namespace tomo {
namespace {

constexpr qsizetype maxKeptLines = 6000;
constexpr qsizetype maxLineLength = 160;

int faceKey(const Lettering::Style& style)
{
    return style.pixels * 2 + style.isBold;
}

} // namespace

const Lettering::Face& Lettering::faceOf(const Style& style)
{
    auto face = m_faces.find(faceKey(style));
    if (face == m_faces.end()) {
        const QFont font = card::font(style.pixels, style.isBold);
        face = m_faces.emplace(faceKey(style), Face{font, QFontMetricsF(font)}).first;
    }
    return face->second;
}

const Lettering::Line& Lettering::lineOf(const QString& text, const Style& style, double room)
{
    QString shown = style.elision == Qt::ElideLeft ? text.right(maxLineLength) : text.left(maxLineLength);
    const std::pair key(shown,
                        (static_cast<int>(std::clamp(room, 0.0, 4000.0)) * 256 + faceKey(style)) * 4 + style.elision);
    if (const auto line = m_lines.constFind(key); line != m_lines.constEnd())
        return *line;
    if (m_lines.size() >= maxKeptLines)
        m_lines.clear();
    // Control characters would break the line, and are not allowed in SVG.
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control || character.isNonCharacter())
            character = QChar::ReplacementCharacter;
    }
    const QFontMetricsF& metrics = faceOf(style).metrics;
    double width = metrics.horizontalAdvance(shown);
    if (width > room) {
        shown = metrics.elidedText(shown, style.elision, room);
        width = metrics.horizontalAdvance(shown);
    }
    Line line{QStaticText(shown), width};
    line.text.setTextFormat(Qt::PlainText);
    return *m_lines.insert(key, line);
}

double Lettering::width(const QString& text, const Style& style, double room)
{
    return text.isEmpty() ? 0 : lineOf(text, style, room).width;
}

double Lettering::draw(QPainter& painter, const QString& text, const Style& style, const QRectF& rect,
                       const QColor& colour, Qt::Alignment alignment)
{
    if (text.isEmpty() || rect.width() < style.pixels)
        return 0;
    const Face& face = faceOf(style);
    const Line& line = lineOf(text, style, rect.width());
    const double share = alignment & Qt::AlignRight ? 1 : alignment & Qt::AlignHCenter ? 0.5 : 0;
    const QPointF corner(rect.left() + (rect.width() - line.width) * share,
                         rect.center().y() - face.metrics.height() / 2);
    painter.setFont(face.font);
    painter.setPen(colour);
    if (m_isVector)
        painter.drawText(corner + QPointF(0, face.metrics.ascent()), line.text.text());
    else
        painter.drawStaticText(corner, line.text);
    return line.width;
}

} // namespace tomo
