#include "core/items/ReportTree.h"

#include "core/items/ReportCells.h"

namespace tomo {

void ReportTree::present(Report report)
{
    beginResetModel();
    m_report = forWindow(std::move(report));
    endResetModel();
}

RowRange ReportTree::rowsBelow(const QModelIndex& parent) const
{
    return parent.isValid() ? m_report.childrenOf(entryAt(parent)) : m_report.rows;
}

QModelIndex ReportTree::indexOfEntry(std::size_t entry) const
{
    const RowRange siblings = isAtTop(entry) ? m_report.rows : m_report.childrenOf(m_report.parentOf(entry));
    return createIndex(static_cast<int>(entry - siblings.first), 0, entry);
}

QModelIndex ReportTree::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, rowsBelow(parent).first + row) : QModelIndex();
}

QModelIndex ReportTree::parent(const QModelIndex& child) const
{
    return child.isValid() && !isAtTop(entryAt(child)) ? indexOfEntry(m_report.parentOf(entryAt(child)))
                                                       : QModelIndex();
}

int ReportTree::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(rowsBelow(parent).count);
}

int ReportTree::columnCount(const QModelIndex&) const
{
    return static_cast<int>(m_report.columns.size());
}

QVariant ReportTree::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? cellData(m_report, entryAt(index), index.column(), role) : QVariant();
}

QVariant ReportTree::headerData(int section, Qt::Orientation orientation, int role) const
{
    return headingData(m_report, section, orientation, role);
}

} // namespace tomo
