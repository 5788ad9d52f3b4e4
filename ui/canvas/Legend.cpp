#include "ui/canvas/Legend.h"

#include "ui/canvas/Card.h"
#include "ui/canvas/Lettering.h"

namespace tomo {
namespace {

constexpr double legendLine = 16;
constexpr double legendPadding = 8;
constexpr double swatchRoom = 16;
constexpr double greatestLegendWidth = 220;
constexpr qsizetype maxLegendClasses = 12;

double rowEntryWidth(Lettering& lettering, const QString& name)
{
    return std::ceil(swatchRoom + lettering.width(name, {}, greatestLegendWidth) + legendPadding);
}

} // namespace

Legend::Legend(const Marks& marks, const Theme& theme, bool isCompact)
    : m_theme(&theme)
{
    const Colouring* colouring = marks.colouring();
    if (!colouring) {
        std::array<bool, categoryCount> isShown{};
        const Scene& scene = *marks.scene();
        for (const Scene::Box& box : scene.boxes) {
            if (box.kind == Scene::Box::Kind::Unit && scene.flow().units[box.id].kind == Flow::Unit::Kind::Operator)
                isShown[static_cast<std::size_t>(box.category)] = true;
        }
        for (int index = 0; index < categoryCount; ++index) {
            if (const auto category = static_cast<Category>(index); isShown[index])
                m_entries.emplace_back(colourOf(category, theme), nameOf(category));
        }
        // Titles already name the operators, so this one keeps to a single line.
        makeRow();
        return;
    }
    if (marks.isHeatMap()) {
        m_title = marks.isLogarithmic() ? Text::tr("%1 (log scale)").arg(colouring->title) : colouring->title;
        if (marks.lowest() <= marks.highest()) {
            m_lowest = shortNumber(marks.lowest(), colouring->isBytes);
            m_highest = shortNumber(marks.highest(), colouring->isBytes);
        }
        m_entries.emplace_back(theme.border, Text::tr("Unknown"));
    } else {
        m_title = colouring->title;
        const qsizetype count = colouring->classes.size();
        for (qsizetype index = 0; index < std::min(count, maxLegendClasses); ++index)
            m_entries.emplace_back(theme.series(index), colouring->classes[index]);
        if (count > maxLegendClasses)
            m_entries.emplace_back(Qt::transparent, Text::tr("and %1 more").arg(count - maxLegendClasses));
        if (isCompact) {
            makeRow();
            return;
        }
    }
    Lettering lettering(true);
    double width = std::max(m_lowest.isEmpty() ? 0 : 130.0, lettering.width(m_title, {10, true}, greatestLegendWidth));
    for (const auto& entry : m_entries)
        width = std::max(width, swatchRoom + lettering.width(entry.second, {}, greatestLegendWidth));
    const std::size_t lines = m_entries.size() + !m_title.isEmpty() + (m_lowest.isEmpty() ? 0 : 2);
    m_size = {std::ceil(width) + 2 * legendPadding + 1, legendLine * static_cast<double>(lines) + legendPadding};
}

void Legend::makeRow()
{
    m_isRow = true;
    m_title.clear();
    Lettering lettering(true);
    for (const auto& entry : m_entries)
        m_size = {m_size.width() + rowEntryWidth(lettering, entry.second), legendLine + legendPadding};
    m_size.rwidth() += legendPadding;
}

void Legend::paint(QPainter& painter, QPointF corner) const
{
    if (m_size.isEmpty())
        return;
    Lettering lettering(true);
    painter.save();
    painter.translate(corner);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_theme->border);
    painter.setBrush(m_theme->surface);
    painter.drawRoundedRect(QRectF(QPointF(0.5, 0.5), m_size - QSizeF(1, 1)), 4, 4);
    QRectF line(legendPadding, legendPadding / 2, m_size.width() - 2 * legendPadding, legendLine);
    const auto nextLine = [&] { return std::exchange(line, line.translated(0, legendLine)); };
    if (!m_title.isEmpty())
        lettering.draw(painter, m_title, {10, true}, nextLine(), m_theme->text);
    if (!m_lowest.isEmpty()) {
        QLinearGradient scale(line.topLeft(), line.topRight());
        for (int stop = 0; stop <= 3; ++stop)
            scale.setColorAt(stop / 3.0, m_theme->heat(stop / 3.0));
        painter.fillRect(nextLine().adjusted(0, 3, 0, -2), scale);
        lettering.draw(painter, m_lowest, {}, line, m_theme->mutedText);
        lettering.draw(painter, m_highest, {}, nextLine(), m_theme->mutedText, Qt::AlignRight);
    }
    for (const auto& [colour, name] : m_entries) {
        painter.fillRect(QRectF(line.left(), line.top() + 3, 10, 10), colour);
        lettering.draw(painter, name, {}, line.adjusted(swatchRoom, 0, 0, 0), m_theme->mutedText);
        line.translate(m_isRow ? QPointF(rowEntryWidth(lettering, name), 0) : QPointF(0, legendLine));
    }
    painter.restore();
}

} // namespace tomo
