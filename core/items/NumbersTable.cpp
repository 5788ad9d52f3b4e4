#include "core/items/NumbersTable.h"

#include <QLocale>
#include <cmath>

namespace tomo {

void NumbersTable::present(ModelPtr model, UserNumbers numbers)
{
    beginResetModel();
    m_model = std::move(model);
    m_numbers = std::move(numbers);
    endResetModel();
}

int NumbersTable::rowOf(NodeId node) const
{
    const auto found = std::ranges::find(m_numbers.nodes, node);
    return found == m_numbers.nodes.end() ? -1 : static_cast<int>(found - m_numbers.nodes.begin());
}

int NumbersTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_numbers.nodes.size());
}

int NumbersTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : firstNumberColumn + static_cast<int>(m_numbers.columns.size());
}

QVariant NumbersTable::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole && index.column() >= firstNumberColumn)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const NodeId node = nodeAt(index.row());
    if (index.column() < firstNumberColumn)
        return index.column() == 0 ? m_model->nameOf(node) : (*m_model)[node].type();
    const double number = m_numbers.columns[index.column() - firstNumberColumn].values[indexOf(node)];
    return std::isnan(number) ? tr("unknown") : QLocale().toString(number, 'g', 10);
}

QVariant NumbersTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (section >= firstNumberColumn)
        return m_numbers.columns[section - firstNumberColumn].title;
    return section == 0 ? tr("Node") : tr("Type");
}

void NumbersTable::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= columnCount())
        return;
    const auto sortBy = [&](auto key) {
        std::ranges::stable_sort(m_numbers.nodes, [&](NodeId a, NodeId b) {
            return order == Qt::AscendingOrder ? key(a) < key(b) : key(b) < key(a);
        });
    };
    beginResetModel();
    if (column < firstNumberColumn) {
        sortBy([&](NodeId node) {
            return QStringView(column == 0 ? (*m_model)[node].nameView() : (*m_model)[node].type());
        });
    } else {
        sortBy([&](NodeId node) {
            const double number = m_numbers.columns[column - firstNumberColumn].values[indexOf(node)];
            return std::isnan(number) ? -HUGE_VAL : number;
        });
    }
    endResetModel();
}

} // namespace tomo
