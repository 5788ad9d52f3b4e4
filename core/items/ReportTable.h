#pragma once

#include "core/reports/Listing.h"

#include <QAbstractTableModel>

namespace tomo {

/// A Report's columns for the window, sorted and filtered. An "entry" counts the report's rows, and a "row" those
/// that are shown.
class ReportTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(Report report);
    /// After the values in the cells have changed. The rows keep their order.
    void refresh();
    /// Keeps the rows with `text` in one of their columns of words, in any case.
    void setFilter(const QString& text);
    const Report& report() const { return m_report; }
    std::size_t entryAt(int row) const { return m_entries[row]; }
    Item itemAt(int row) const { return m_report.item ? m_report.item(entryAt(row)) : Item(); }
    /// -1 if no row has it.
    int rowOf(const Item& item) const;
    /// The rows and columns that are shown, in their order.
    Listing listing() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    /// Unknown values go last either way. Column -1 restores the report's order.
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();

    Report m_report;
    std::vector<std::uint32_t> m_entries;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace tomo
