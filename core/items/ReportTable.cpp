#include "core/items/ReportTable.h"

#include <QLocale>

namespace tomo {

Report::Column sumColumn(const QString& title, Report::Column::Kind kind,
                         const std::function<CostSum(std::size_t)>& sum, std::uint64_t barMaximum)
{
    return {title, kind, [sum](std::size_t at) { return sum(at).known == 0 ? sum(at).exact() : sum(at).known; },
            barMaximum, [sum](std::size_t at) { return !sum(at).exact(); }};
}

void ReportTable::present(Report report)
{
    beginResetModel();
    m_report = std::move(report);
    arrange();
    endResetModel();
}

void ReportTable::setFilter(const QString& text)
{
    m_filter = text;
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
    for (std::size_t entry = 0; entry < m_report.rows; ++entry) {
        const auto matches = [&](const Report::Column& column) {
            return column.kind == Report::Column::Words
                && textOf(column, entry).contains(m_filter, Qt::CaseInsensitive);
        };
        if (m_filter.isEmpty() || std::ranges::any_of(m_report.columns, matches))
            m_entries.push_back(entry);
    }
    if (m_sortColumn < 0 || m_sortColumn >= columnCount())
        return;
    const Report::Column& column = m_report.columns[m_sortColumn];
    const int sign = m_sortOrder == Qt::AscendingOrder ? 1 : -1;
    if (column.kind == Report::Column::Words) {
        std::vector<QString> keys(m_report.rows);
        for (const std::size_t entry : m_entries)
            keys[entry] = textOf(column, entry).toCaseFolded();
        std::ranges::stable_sort(m_entries, [&](auto a, auto b) { return sign * keys[a].compare(keys[b]) < 0; });
        return;
    }
    std::vector<double> keys(m_report.rows);
    for (const std::size_t entry : m_entries) {
        const auto number = column.value(entry).toNumber();
        keys[entry] = number ? sign * *number : std::numeric_limits<double>::infinity();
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

Table ReportTable::toTable() const
{
    Table table;
    for (const Report::Column& column : m_report.columns)
        table.header.append(column.title);
    for (const std::size_t entry : m_entries) {
        Value::List& row = table.rows.emplace_back();
        for (const Report::Column& column : m_report.columns) {
            const Value value = column.value(entry);
            const bool isBound = !value.isNull() && column.isLowerBound && column.isLowerBound(entry);
            row.push_back(isBound ? Value("≥ " + value.text()) : value);
        }
    }
    return table;
}

int ReportTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int ReportTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_report.columns.size());
}

QString ReportTable::textOf(const Report::Column& column, std::size_t entry) const
{
    const Value value = column.value(entry);
    if (value.isNull())
        return tomo::ReportTable::tr("unknown");
    if (const auto* text = value.get<QString>())
        return *text;
    const auto* number = value.get<std::int64_t>();
    const QString digits =
        number && column.kind != Report::Column::Index ? QLocale().toString(qint64(*number)) : value.text();
    return column.isLowerBound && column.isLowerBound(entry) ? "≥ " + digits : digits;
}

QVariant ReportTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Report::Column& column = m_report.columns[index.column()];
    const std::size_t entry = entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return textOf(column, entry);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (column.kind == Report::Column::Words ? Qt::AlignLeft : Qt::AlignRight));
    case ShareRole:
        return column.barMaximum == 0
            ? 0
            : column.value(entry).toNumber().value_or(0) / static_cast<double>(column.barMaximum);
    case SeriesRole:
        return m_report.series && index.column() == 0 ? QVariant(qulonglong(m_report.series(entry))) : QVariant();
    case IsUnknownRole:
        return column.value(entry).isNull();
    default:
        return {};
    }
}

QVariant ReportTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Report::Column& column = m_report.columns[section];
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (column.kind == Report::Column::Words ? Qt::AlignLeft : Qt::AlignRight));
    return role == Qt::DisplayRole ? column.title : QVariant();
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
