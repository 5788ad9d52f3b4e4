#include "core/drawing/Legend.h"

#include "core/drawing/Card.h"
#include "core/drawing/Lettering.h"

namespace tomo {
namespace {

constexpr double legendLine = 16;
constexpr double legendPadding = 8;
constexpr double swatchRoom = 16;
constexpr double greatestLegendWidth = 220;
constexpr qsizetype maxLegendClasses = 12;

constexpr double scaleWidth = 90;

} // namespace

Legend::Legend(const Marks& marks, const Theme& theme, double room)
    : m_theme(&theme)
{
    list(marks);
    Lettering lettering(true);
    QPointF at(legendPadding, legendPadding / 2);
    for (Entry& entry : m_entries) {
        const bool isTitle = entry.kind == Entry::Kind::Title;
        const double width = std::ceil(lettering.width(entry.text, {10, isTitle}, greatestLegendWidth))
            + (isTitle ? 0
                   : entry.kind == Entry::Kind::Swatch
                   ? swatchRoom
                   : scaleWidth + legendPadding + lettering.width(m_highest, {}, greatestLegendWidth));
        if (at.x() > legendPadding && at.x() + width + legendPadding > room)
            at = {legendPadding, at.y() + legendLine};
        entry.rect = {at, QSizeF(width + 1, legendLine)};
        at.rx() += width + 1.5 * legendPadding;
        m_size = m_size.expandedTo({entry.rect.right() + legendPadding, entry.rect.bottom() + legendPadding / 2});
    }
}

void Legend::list(const Marks& marks)
{
    using enum Entry::Kind;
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
                m_entries.push_back({Swatch, nameOf(category), colourOf(category, *m_theme)});
        }
    } else if (marks.isHeatMap()) {
        m_entries.push_back(
            {Title, marks.isLogarithmic() ? Text::tr("%1 (log scale)").arg(colouring->title) : colouring->title});
        if (marks.lowest() <= marks.highest()) {
            m_entries.push_back({Scale, shortNumber(marks.lowest(), colouring->isBytes)});
            m_highest = shortNumber(marks.highest(), colouring->isBytes);
        }
        for (int stop = 0; stop <= 3; ++stop)
            m_heats.append(marks.heat(stop / 3.0, *m_theme));
        m_entries.push_back({Swatch, Text::tr("Unknown"), m_theme->border});
    } else {
        m_entries.push_back({Title, colouring->title});
        const qsizetype count = colouring->classes.size();
        for (qsizetype index = 0; index < std::min(count, maxLegendClasses); ++index)
            m_entries.push_back({Swatch, colouring->classes[index], m_theme->series(index)});
        if (count > maxLegendClasses)
            m_entries.push_back({Swatch, Text::tr("and %1 more").arg(count - maxLegendClasses), Qt::transparent});
    }
}

void Legend::paint(QPainter& painter, QPointF corner) const
{
    Lettering lettering(true);
    for (const Entry& entry : m_entries) {
        const QRectF line = entry.rect.translated(corner);
        if (entry.kind == Entry::Kind::Title) {
            lettering.draw(painter, entry.text, {10, true}, line, m_theme->text);
        } else if (entry.kind == Entry::Kind::Swatch) {
            painter.fillRect(QRectF(line.left(), line.top() + 3, 10, 10), entry.colour);
            lettering.draw(painter, entry.text, {}, line.adjusted(swatchRoom, 0, 0, 0), m_theme->mutedText);
        } else {
            const double lowest = lettering.draw(painter, entry.text, {}, line, m_theme->mutedText);
            const QRectF bar(line.left() + lowest + legendPadding / 2, line.top() + 3, scaleWidth, 10);
            QLinearGradient scale(bar.topLeft(), bar.topRight());
            for (int stop = 0; stop <= 3; ++stop)
                scale.setColorAt(stop / 3.0, m_heats[stop]);
            painter.fillRect(bar, scale);
            lettering.draw(painter, m_highest, {}, line, m_theme->mutedText, Qt::AlignRight);
        }
    }
}

} // namespace tomo
