#include "ui/theme/TwoLineDelegate.h"

#include "ui/theme/Look.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace tomo {
namespace {

constexpr int rowPadding = 3;
constexpr int asideGap = 10;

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
    const auto draw = [&](QString words, const QColor& colour, Qt::Alignment alignment) {
        painter->setPen(cell.state.testFlag(QStyle::State_Selected) ? cell.palette.highlightedText().color() : colour);
        words.replace(QChar::LineSeparator, ' ').replace('\n', ' ');
        painter->drawText(line, static_cast<int>(alignment) | Qt::TextSingleLine,
                          metrics.elidedText(words, cell.textElideMode, line.width()));
    };
    const bool muted = index.data(roles::IsMuted).toBool() || !cell.state.testFlag(QStyle::State_Enabled);
    painter->save();
    painter->setFont(cell.font);
    if (const QString aside = index.data(roles::Aside).toString(); !aside.isEmpty()) {
        // An operator's type, a count or a size always shows; a shape only in the room that the name leaves.
        const int needed = metrics.horizontalAdvance(aside) + asideGap;
        const int kept = aside.contains(' ') && needed > line.width() / 3 ? 0 : line.width() * 2 / 5;
        const int room = std::min(needed, std::max(kept, line.width() - metrics.horizontalAdvance(text)));
        if (room == needed || kept > 0) {
            const QRect whole = line;
            line.setLeft(whole.right() - room + asideGap - 1);
            const auto elision = std::exchange(cell.textElideMode, Qt::ElideRight);
            draw(aside, theme.mutedText, Qt::AlignRight);
            cell.textElideMode = elision;
            line = whole.adjusted(0, 0, -room, 0);
        }
    }
    draw(text,
         index.data(roles::IsLink).toBool() ? theme.accent
             : muted                        ? theme.mutedText
                                            : theme.text,
         cell.displayAlignment);
    painter->setFont(option.font);
    const QStringList notes = index.data(roles::Note).toString().split('\n', Qt::SkipEmptyParts);
    for (const QString& note : notes) {
        line.translate(0, metrics.height());
        draw(note, theme.mutedText, cell.displayAlignment);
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
        : (index.data().toString() + '\n' + index.data(roles::Note).toString() + index.data(roles::Aside).toString())
              .trimmed();
    QToolTip::showText(event->globalPos(), text.isEmpty() ? text : plainToolTip(text), view);
    return true;
}

} // namespace tomo
