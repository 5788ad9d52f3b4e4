#include "ui/inspector/FactDelegate.h"

#include "core/drawing/Theme.h"
#include "core/items/Roles.h"

#include <QPainter>
#include <QTextLayout>
#include <QTreeView>

namespace tomo {
namespace {

constexpr int factPadding = 3;
constexpr int nameGap = 8;
constexpr int hangingIndent = 12;

/// Returns the height.
int drawWrapped(QPainter* painter, QString text, const QFont& font, const QColor& colour, QPoint corner, int width)
{
    QTextLayout layout(text.replace('\n', QChar::LineSeparator), font);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    int height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty(); line = layout.createLine()) {
        line.setLineWidth(std::max(width, 20));
        line.setPosition(QPointF(0, height));
        height += QFontMetrics(font).height();
    }
    layout.endLayout();
    if (painter) {
        painter->setPen(colour);
        layout.draw(painter, corner);
    }
    return height;
}

} // namespace

FactDelegate::FactDelegate(QTreeView* view)
    : TwoLineDelegate(view)
    , m_view(view)
{
}

int FactDelegate::layOut(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Theme& theme = Theme::current();
    const QModelIndex value = index.siblingAtColumn(1);
    const bool isHeading = index.data(roles::IsHeading).toBool();
    const bool isLink = value.data(roles::IsLink).toBool();
    const auto ink = [&](const QColor& colour) {
        return option.state.testFlag(QStyle::State_Selected) ? option.palette.highlightedText().color() : colour;
    };
    int left = factPadding;
    for (QModelIndex level = index; level.isValid(); level = level.parent())
        left += m_view->indentation();
    const int right = m_view->viewport()->width() - factPadding;
    const int top = option.rect.top() + factPadding;

    QFont font = option.font;
    font.setWeight(isHeading ? QFont::DemiBold : font.weight());
    const QString name = index.data().toString();
    const int nameHeight =
        drawWrapped(painter, name, font, ink(isHeading ? theme.text : theme.mutedText), {left, top}, right - left);

    // Values line up in a column where they can.
    const QString text = value.data().toString();
    const QString notes = value.data(roles::Note).toString().split('\n', Qt::SkipEmptyParts).join('\n');
    const auto widthOf = [&](const QString& lines) { return option.fontMetrics.size(0, lines).width() + 1; };
    const int afterName = left + widthOf(name) + nameGap;
    const bool isNumbered = std::ranges::all_of(name, [](QChar letter) { return letter.isDigit(); });
    const int needed = std::max(widthOf(text), widthOf(notes));
    int start = std::max(afterName, isNumbered ? left + 2 * hangingIndent : std::min(right * 13 / 25, right - needed));
    int y = top;
    if (start + needed > right && !isNumbered && !text.isEmpty()) {
        start = left + hangingIndent;
        y += nameHeight;
    }
    font.setUnderline(isLink && option.state.testFlag(QStyle::State_MouseOver));
    const QColor& colour = isLink ? theme.accent : value.data(roles::IsMuted).toBool() ? theme.mutedText : theme.text;
    y += drawWrapped(painter, text, font, ink(colour), {start, y}, right - start);
    y += drawWrapped(painter, notes, option.font, ink(theme.mutedText), {start, y}, right - start);
    return std::max({y - top, nameHeight, option.fontMetrics.height()}) + 2 * factPadding;
}

void FactDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    m_view->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_view);
    painter->save();
    layOut(painter, option, index);
    painter->restore();
}

QSize FactDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {0, layOut(nullptr, option, index)};
}

} // namespace tomo
