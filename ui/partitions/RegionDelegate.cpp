#include "ui/partitions/RegionDelegate.h"

#include "core/items/ReportTree.h"
#include "ui/hex/Regions.h"
#include "ui/theme/Look.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QToolTip>

namespace tomo {

void RegionDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const MappedRegion& region = m_map->regions()[ReportTree::entryAt(index)];
    if (region.hasFlaw())
        option->palette.setColor(QPalette::Text, region.isFaulty() ? Theme::current().error : Theme::current().warning);
    const bool isNote = index.column() == index.model()->columnCount() - 1;
    option->features.setFlag(QStyleOptionViewItem::HasDecoration, isNote || index.column() == 0);
    if (isNote && region.holdsFlaw) {
        option->icon = icon(region.isFaulty() ? "error" : "warning");
    } else if (index.column() == 0) {
        QPixmap swatch(option->decorationSize);
        swatch.fill(colourOf(*m_map, region));
        option->icon = swatch;
    }
}

bool RegionDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem&,
                               const QModelIndex& index)
{
    if (index.isValid())
        QToolTip::showText(event->globalPos(), regionToolTip(*m_map, m_map->regions()[ReportTree::entryAt(index)]),
                           view);
    return index.isValid();
}

} // namespace tomo
