#include "core/items/ReportTable.h"

#include "core/items/ReportCells.h"

#include <algorithm>
#include <cmath>

namespace tomo {

void ReportTable::present(Report report)
{
    beginResetModel();
    m_report = forWindow(std::move(report));
    arrange();
    endResetModel();
}

void ReportTable::refresh()
{
    if (!m_entries.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void ReportTable::setFilter(const QString& text)
{
    m_filter = text.trimmed();
    sort(m_sortColumn, m_sortOrder);
}

void ReportTable::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
    endResetModel();
}

void ReportTable::arrange()
{
    m_entries.clear();
    for (std::uint32_t entry = 0; entry < m_report.rows.count; ++entry) {
        const auto matches = [&](const Column& column) {
            return column.kind == Column::Words && cellText(column, entry).contains(m_filter, Qt::CaseInsensitive);
        };
        if (m_report.lists(entry) && (m_filter.isEmpty() || std::ranges::any_of(m_report.columns, matches)))
            m_entries.push_back(entry);
    }
    if (m_sortColumn < 0 || m_sortColumn >= columnCount())
        return;
    const Column& column = m_report.columns[m_sortColumn];
    const int sign = m_sortOrder == Qt::AscendingOrder ? 1 : -1;
    if (column.kind == Column::Words && !column.sortKey) {
        std::vector<QString> keys(m_report.rows.count);
        for (const std::size_t entry : m_entries)
            keys[entry] = cellText(column, entry).toCaseFolded();
        std::ranges::stable_sort(m_entries, [&](auto a, auto b) { return sign * keys[a].compare(keys[b]) < 0; });
        return;
    }
    std::vector<std::pair<bool, double>> keys(m_report.rows.count);
    for (const std::size_t entry : m_entries) {
        const double number = column.number(entry).value_or(NAN);
        keys[entry] = std::isnan(number) ? std::pair(true, 0.0) : std::pair(false, sign * number);
    }
    std::ranges::stable_sort(m_entries, {}, [&](std::size_t entry) { return keys[entry]; });
}

int ReportTable::rowOf(const Item& item) const
{
    for (int row = 0; item != Item() && row < rowCount(); ++row) {
        if (itemAt(row) == item)
            return row;
    }
    return -1;
}

Listing ReportTable::listing() const
{
    Report shown{{0, m_entries.size()}};
    const auto entries = std::make_shared<const std::vector<std::uint32_t>>(m_entries);
    for (const Column& column : m_report.columns) {
        // A spreadsheet needs plain numbers, but a list such as the names in a row is worded as it was seen.
        const Medium medium = column.kind == Column::Words ? Medium::Window : Medium::Csv;
        shown.columns.push_back({.heading = column.heading,
                                 .value = [=](std::size_t row) { return column.cell((*entries)[row], medium); }});
    }
    Listing listing;
    listing.addRows({}, std::move(shown), Medium::Csv);
    return listing;
}

int ReportTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int ReportTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_report.columns.size());
}

QVariant ReportTable::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? cellData(m_report, entryAt(index.row()), index.column(), role) : QVariant();
}

QVariant ReportTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    return headingData(m_report, section, orientation, role);
}

Qt::ItemFlags ReportTable::flags(const QModelIndex& index) const
{
    const bool isEditable = index.isValid() && m_report.columns[index.column()].edit;
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool ReportTable::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role))
        return false;
    // A copy, because the edit may lead straight to a new report.
    const auto edit = m_report.columns[index.column()].edit;
    edit(entryAt(index.row()), value.toString());
    return true;
}

} // namespace tomo
