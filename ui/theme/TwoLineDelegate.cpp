#include "ui/theme/TwoLineDelegate.h"

#include "ui/theme/Theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace tomo {
namespace {

constexpr int rowPadding = 3;

} // namespace

void TwoLineDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    if (const QString name = index.data(roles::IconName).toString(); !name.isEmpty()) {
        option->icon = icon(name);
        option->features |= QStyleOptionViewItem::HasDecoration;
    }
    if (index.data(roles::IsHeading).toBool())
        option->font.setWeight(QFont::DemiBold);
    option->font.setUnderline(index.data(roles::IsLink).toBool() && option->state.testFlag(QStyle::State_MouseOver));
}

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const QStyle* style = cell.widget->style();
    QRect line = style->subElementRect(QStyle::SE_ItemViewItemText, &cell, cell.widget).adjusted(3, 0, -3, 0);
    const QString text = std::exchange(cell.text, QString());
    style->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);

    const Theme& theme = Theme::current();
    const QFontMetrics metrics(cell.font);
    line.setTop(cell.rect.top() + rowPadding);
    line.setHeight(metrics.height());
    const auto draw = [&](QString words, const QColor& colour) {
        painter->setPen(cell.state.testFlag(QStyle::State_Selected) ? cell.palette.highlightedText().color() : colour);
        words.replace(QChar::LineSeparator, ' ').replace('\n', ' ');
        painter->drawText(line, static_cast<int>(cell.displayAlignment) | Qt::TextSingleLine,
                          metrics.elidedText(words, cell.textElideMode, line.width()));
    };
    const bool muted = index.data(roles::IsMuted).toBool() || !cell.state.testFlag(QStyle::State_Enabled);
    painter->save();
    painter->setFont(cell.font);
    draw(text, index.data(roles::IsLink).toBool() ? theme.accent : muted ? theme.mutedText : theme.text);
    painter->setFont(option.font);
    for (const QString& note : index.data(roles::Note).toString().split('\n', Qt::SkipEmptyParts)) {
        line.translate(0, metrics.height());
        draw(note, theme.mutedText);
    }
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const qsizetype lines = 1 + index.data(roles::Note).toString().split('\n', Qt::SkipEmptyParts).size();
    return {QStyledItemDelegate::sizeHint(option, index).width() + 2,
            static_cast<int>(lines) * option.fontMetrics.height() + 2 * rowPadding};
}

bool TwoLineDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem&,
                                const QModelIndex& index)
{
    const QVariant tip = index.data(Qt::ToolTipRole);
    const QString text = tip.isValid()
        ? tip.toString()
        : (index.data().toString() + '\n' + index.data(roles::Note).toString()).trimmed();
    QToolTip::showText(event->globalPos(), text.isEmpty() ? text : plainToolTip(text), view);
    return true;
}

} // namespace tomo
