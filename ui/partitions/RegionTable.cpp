#include "ui/partitions/RegionTable.h"

#include "core/export/Table.h"
#include "ui/hex/Regions.h"
#include "ui/theme/Theme.h"

namespace tomo {
namespace {

QVariant alignmentOfColumn(int column)
{
    const bool isNumber = column != RegionTable::Name && column != RegionTable::Note;
    return (Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

QString shareText(std::uint64_t part, std::uint64_t whole)
{
    const double percent = 100 * static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
    const bool isTiny = part > 0 && percent < 0.1;
    return (isTiny ? "< " : "") + QLocale().toString(isTiny ? 0.1 : percent, 'f', 1) + " %";
}

void RegionTable::setMap(std::shared_ptr<const ByteMap> map)
{
    beginResetModel();
    m_map = std::move(map);
    endResetModel();
}

const MappedRegion& RegionTable::regionAt(const QModelIndex& index) const
{
    return m_map->regions()[index.internalId()];
}

QModelIndex RegionTable::indexFor(const MappedRegion& region) const
{
    if (region.depth == 0)
        return {};
    const std::uint32_t position = m_map->positionOf(region);
    return createIndex(static_cast<int>(position - m_map->parentOf(region).firstChild), 0, position);
}

QModelIndex RegionTable::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, regionAt(parent).firstChild + row) : QModelIndex();
}

QModelIndex RegionTable::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexFor(m_map->parentOf(regionAt(child))) : QModelIndex();
}

int RegionTable::rowCount(const QModelIndex& parent) const
{
    return !m_map || parent.column() > 0 ? 0 : static_cast<int>(regionAt(parent).childCount);
}

int RegionTable::columnCount(const QModelIndex&) const
{
    return ColumnCount;
}

QString RegionTable::textOf(const MappedRegion& region, int column) const
{
    switch (column) {
    case Name:
        return printable(region.name.left(400));
    case Offset:
        return offsetText(region.offset);
    case Size:
        return QLocale().toString(static_cast<qulonglong>(region.size));
    case Share:
        return shareText(region.size, m_map->root().size);
    default:
        QStringList parts{region.faultText(), region.isShared ? tr("Shares its bytes.") : QString(),
                          region.detail.left(400)};
        parts.removeAll(QString());
        return printable(parts.join(' '));
    }
}

QVariant RegionTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const MappedRegion& region = regionAt(index);
    if (role == Qt::DisplayRole)
        return textOf(region, index.column());
    if (role == Qt::ToolTipRole)
        return regionToolTip(*m_map, region);
    if (role == Qt::TextAlignmentRole)
        return alignmentOfColumn(index.column());
    if (role == Qt::ForegroundRole && region.hasFlaw())
        return region.isFaulty() ? Theme::current().error : Theme::current().warning;
    if (role == Qt::DecorationRole && index.column() == Name)
        return colourOf(*m_map, region);
    if (role == Qt::DecorationRole && index.column() == Note)
        return region.holdsFlaw ? QVariant(icon(region.isFaulty() ? "error" : "warning")) : QColor(Qt::transparent);
    return {};
}

QVariant RegionTable::headerData(int section, Qt::Orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return section == Note ? QVariant(Qt::Alignment(Qt::AlignCenter).toInt()) : alignmentOfColumn(section);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Region"), tr("Offset"), tr("Bytes"), tr("Share"), tr("Note")}.value(section);
}

} // namespace tomo
