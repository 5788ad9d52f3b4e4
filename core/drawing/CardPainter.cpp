#include "core/drawing/CardPainter.h"

#include "core/drawing/OperatorText.h"
#include <QLocale>
#include <QPainterPath>

namespace tomo {
namespace {

constexpr double cornerRadius = 5;
constexpr std::size_t maxKeptCards = 4000;
constexpr Lettering::Style rowStyle{card::rowPixels};

QPainterPath headerShape(const QRectF& rect)
{
    QPainterPath path(rect.bottomLeft());
    path.lineTo(rect.left(), rect.top() + cornerRadius);
    path.quadTo(rect.topLeft(), rect.topLeft() + QPointF(cornerRadius, 0));
    path.lineTo(rect.right() - cornerRadius, rect.top());
    path.quadTo(rect.topRight(), rect.topRight() + QPointF(0, cornerRadius));
    path.lineTo(rect.bottomRight());
    path.closeSubpath();
    return path;
}

bool isInserted(const Scene& scene, const Scene::Box& box)
{
    const NodeId node = box.kind == Scene::Box::Kind::Unit ? scene.flow().units[box.id].node : NodeId::None;
    return node != NodeId::None && scene.model()[node].inserted();
}

} // namespace

CardPainter::CardPainter(const Marks& marks, const Theme& theme, Lettering& lettering)
    : m_marks(marks)
    , m_scene(*marks.scene())
    , m_theme(theme)
    , m_lettering(lettering)
{
}

const Card& CardPainter::cardAt(std::uint32_t box)
{
    if (const auto known = m_cards.find(box); known != m_cards.end())
        return known->second;
    if (m_cards.size() >= maxKeptCards)
        m_cards.clear();
    return m_cards.emplace(box, cardOf(m_scene, box)).first->second;
}

double CardPainter::paintBadge(QPainter& painter, const QString& text, QPointF corner, const QColor& fill, int pixels)
{
    if (text.isEmpty())
        return 0;
    const Lettering::Style style{pixels, true};
    const double height = pixels + 6;
    const double width = m_lettering.width(text, style, 16 * pixels) + 10;
    const QRectF rect(corner.x() - width, corner.y() - height / 2, width, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, height / 2, height / 2);
    m_lettering.draw(painter, text, style, rect, Theme::textOn(fill), Qt::AlignHCenter);
    return width;
}

void CardPainter::paintToggle(QPainter& painter, QPointF centre, bool isOpen, const QColor& colour, double scale)
{
    painter.setPen(QPen(colour, scale));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(centre - QPointF(6, 6) * scale, QSizeF(12, 12) * scale), 2, 2);
    painter.drawLine(centre - QPointF(3 * scale, 0), centre + QPointF(3 * scale, 0));
    if (!isOpen)
        painter.drawLine(centre - QPointF(0, 3 * scale), centre + QPointF(0, 3 * scale));
}

void CardPainter::paintRow(QPainter& painter, const Card::Row& row, const QString& value, const QRectF& rect)
{
    using Kind = Card::Row::Kind;
    const QColor& colour = row.kind == Kind::Warning         ? m_theme.warning
        : row.kind == Kind::Shared || row.kind == Kind::Link ? m_theme.accent
                                                             : m_theme.mutedText;
    // A shared value is known by its name; for a constant, the shape or the value says more.
    const bool isNameFirst = row.kind == Kind::Shared;
    const double kept = m_lettering.width(row.name, rowStyle, isNameFirst ? rect.width() : 28);
    const double taken = m_lettering.draw(painter, value, rowStyle, rect.adjusted(kept + 5, 0, 0, 0),
                                          isNameFirst ? m_theme.mutedText : m_theme.text, Qt::AlignRight);
    m_lettering.draw(painter, row.name,
                     {card::rowPixels, false, row.kind == Kind::Name ? Qt::ElideLeft : Qt::ElideRight},
                     rect.adjusted(0, 0, taken > 0 ? -taken - 4 : 0, 0), colour);
}

void CardPainter::paintDifferenceMark(QPainter& painter, std::uint32_t box, const QRectF& rect)
{
    const Scene::Box& shown = m_scene.boxes[box];
    bool differs = shown.kind == Scene::Box::Kind::Unit && !m_scene.differenceOf(shown.id).isEmpty();
    if (shown.kind == Scene::Box::Kind::Closed) {
        const Group& group = m_scene.groups()[shown.id];
        for (std::uint32_t outer = shown.id; outer != 0 && !differs; outer = m_scene.groups()[outer].parent) {
            if (const auto summary = m_scene.summaries.find(outer); summary != m_scene.summaries.end()) {
                const auto& differences = summary->second->instanceDifferences.differences;
                const auto next =
                    std::ranges::lower_bound(differences, group.begin, {}, &InstanceDifferences::Difference::unit);
                differs = next != differences.end() && next->unit < group.end;
            }
        }
    }
    if (differs)
        paintBadge(painter, "≠", rect.topLeft() + QPointF(8, -2), m_theme.warning, 12);
}

void CardPainter::paintCard(QPainter& painter, std::uint32_t box, const QRectF& rect)
{
    const Scene::Box& shown = m_scene.boxes[box];
    const Card& content = cardAt(box);
    const bool isGroup = shown.kind == Scene::Box::Kind::Closed;
    const bool isHollow = isInserted(m_scene, shown);
    const QColor colour = m_marks.colourOf(box, m_theme);
    const QColor fill = isHollow && !m_marks.colouring() ? m_theme.tint(colour, 0.16) : colour;
    const QColor outline = m_marks.isHeatMap() ? m_theme.tint(m_theme.mutedText, 0.6)
        : isGroup && !m_marks.colouring()      ? m_theme.tint(m_theme.accent, 0.6)
                                               : colour;

    painter.setPen(QPen(outline, m_marks.hasClass(box) ? 2 : 1, isHollow ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(m_theme.surface);
    if (isGroup)
        painter.drawRoundedRect(rect.translated(3.5, 3.5), cornerRadius, cornerRadius);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
    QRectF line(rect.topLeft(), QSizeF(rect.width(), card::headerHeight));
    painter.fillPath(headerShape(fill == outline ? line : line.adjusted(1, 1, -1, 0)), fill);

    const QColor ink = Theme::textOn(fill);
    line.adjust(card::inset, 0, -card::inset, 0);
    if (isGroup) {
        paintToggle(painter, line.topLeft() + QPointF(6.5, 11.5), false, ink);
        line.adjust(19, 0, 0, 0);
    }
    const double badge = paintBadge(painter, content.badge, QPointF(line.right() + 4, line.center().y()),
                                    isGroup ? m_theme.accent : m_theme.surface, isGroup ? 10 : 9);
    const bool isPath = isGroup || m_scene.flow().units[shown.id].kind != Flow::Unit::Kind::Operator;
    m_lettering.draw(painter, content.title, {card::titlePixels, true, isPath ? Qt::ElideLeft : Qt::ElideRight},
                     line.adjusted(0, 0, -badge, 0), ink);

    line = {rect.left() + card::inset, line.bottom() + 2, rect.width() - 2 * card::inset, card::rowHeight};
    for (const Card::Row& row : content.rows) {
        const bool takesValue =
            &row == &content.rows.front() && (row.value.isEmpty() || row.kind == Card::Row::Kind::Name);
        const QString value = takesValue ? m_marks.valueText(box) : QString();
        paintRow(painter, row, value.isEmpty() ? row.value : value, line);
        line.translate(0, card::rowHeight);
    }
    paintDifferenceMark(painter, box, rect);
}

void CardPainter::paintTitle(QPainter& painter, std::uint32_t box, const QRectF& rect)
{
    const Scene::Box& shown = m_scene.boxes[box];
    const bool isUnit = shown.kind == Scene::Box::Kind::Unit;
    const bool isOperator = isUnit && m_scene.flow().units[shown.id].kind == Flow::Unit::Kind::Operator;
    const QString title = isOperator ? m_scene.model()[m_scene.flow().units[shown.id].node].type()
        : isUnit                     ? cardAt(box).title
                                     : (cardAt(box).title + ' ' + cardAt(box).badge).trimmed();
    const QColor ink = Theme::textOn(m_marks.colourOf(box, m_theme));
    QRectF room = rect.adjusted(4, 0, -4, 0);
    const QString note = !isUnit && !m_marks.colouring()
        ? Text::tr("%1 operators").arg(QLocale().toString(m_scene.summaries.at(shown.id)->total.nodes))
        : m_marks.valueText(box);
    if (!note.isEmpty()) {
        room.setHeight(rect.height() * 0.55);
        m_lettering.draw(painter, note, {17}, QRectF(room.bottomLeft(), QSizeF(room.width(), rect.height() * 0.4)), ink,
                         Qt::AlignHCenter);
    }
    if (!isUnit) {
        paintToggle(painter, buttonRect(rect, CardPart::Kind::Toggle).center(), false, ink, 1.5);
        room.adjust(22, 0, 0, 0);
    }
    Lettering::Style style{24, false, isOperator ? Qt::ElideRight : Qt::ElideLeft};
    while (style.pixels > 18 && m_lettering.width(title, style, 1000) > room.width())
        style.pixels -= 3;
    m_lettering.draw(painter, title, style, room, ink, Qt::AlignHCenter);
    paintDifferenceMark(painter, box, rect);
}

void CardPainter::paintFrameHeader(QPainter& painter, std::uint32_t box, const QRectF& rect, bool isFar)
{
    using Part = CardPart::Kind;
    const Scene::Box& shown = m_scene.boxes[box];
    const Card& content = cardAt(box);
    const QRectF header(rect.topLeft(), QSizeF(rect.width(), headerHeightOfFrame(content)));
    painter.fillPath(headerShape(header.adjusted(1, 1, -1, 0)), m_theme.tint(m_theme.accent, 0.16));
    const int pixels = isFar ? 19 : 13;
    const QRectF toggle = buttonRect(rect, Part::Toggle);
    paintToggle(painter, toggle.center() + QPointF(0.5, 0.5), true, m_theme.text, isFar ? 1.5 : 1);

    QRectF line(toggle.topRight(), QPointF(rect.right() - card::inset, toggle.bottom()));
    if (m_scene.groups()[shown.id].isRepeat()) {
        const QRectF previous = buttonRect(rect, Part::Previous);
        const QRectF next = buttonRect(rect, Part::Next);
        m_lettering.draw(painter, "◂", {20}, previous, m_theme.accent, Qt::AlignHCenter);
        m_lettering.draw(painter, "▸", {20}, next, m_theme.accent, Qt::AlignHCenter);
        m_lettering.draw(painter, QLocale().toString(m_scene.folding.instances[shown.id] + 1), {isFar ? 17 : 12},
                         QRectF(previous.topRight(), next.bottomLeft()), m_theme.text, Qt::AlignHCenter);
        line.setLeft(next.right() + 2);
    }
    const double badge = content.badge.isEmpty() ? 0 : m_lettering.width(content.badge, {pixels - 1, true}, 300) + 18;
    const double title = m_lettering.draw(painter, content.title, {pixels, !isFar, Qt::ElideLeft},
                                          line.adjusted(0, 0, -badge, 0), m_theme.text);
    paintBadge(painter, content.badge, QPointF(line.left() + title + badge, line.center().y()), m_theme.accent,
               pixels - 1);

    line = {rect.left() + card::inset, rect.top() + card::frameTitleHeight - 1, rect.width() - 2 * card::inset,
            card::rowHeight};
    for (const Card::Row& row : content.rows) {
        const QString value = &row == &content.rows.front() ? m_marks.valueText(box) : QString();
        if (isFar) {
            // As many of the figures as fit in letters that can still be read.
            QString text = value.isEmpty() ? row.name : value + " · " + row.name;
            while (text.contains(" · ") && m_lettering.width(text, {16}, 2000) > line.width())
                text = text.section(" · ", 0, -2);
            m_lettering.draw(painter, text, {16}, line,
                             row.kind == Card::Row::Kind::Warning ? m_theme.warning : m_theme.mutedText);
        } else {
            paintRow(painter, row, value, line);
        }
        line.translate(0, card::rowHeight);
    }
}

void CardPainter::paintOperandMark(QPainter& painter, const Scene::Edge& edge, QPointF tip)
{
    const QPointF corner = tip + (m_scene.isHorizontal ? QPointF(-19, -13) : QPointF(5, -13));
    m_lettering.draw(painter, operandMark(m_scene, edge), {9, true}, QRectF(corner, QSizeF(26, 12)), m_theme.text);
}

void CardPainter::paintLabel(QPainter& painter, const Scene::Edge& edge, QPointF centre, bool isSelected)
{
    const QString text = labelOf(m_scene, edge);
    const double room = m_scene.isHorizontal ? card::labelWidth - 4 : card::labelWidth + 40;
    const double width = m_lettering.width(text, rowStyle, room) + 4;
    const QRectF rect(centre.x() - width / 2, centre.y() - 6.5, width, 13);
    painter.fillRect(rect, m_theme.canvas);
    m_lettering.draw(painter, text, rowStyle, QRectF(centre.x() - room / 2, rect.top(), room, rect.height()),
                     isSelected ? m_theme.accent : m_theme.mutedText, Qt::AlignHCenter);
}

} // namespace tomo
