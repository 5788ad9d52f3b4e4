#pragma once

#include "core/analysis/Costs.h"
#include "core/export/Table.h"

#include <QAbstractTableModel>
#include <functional>

namespace tomo {

/// Rows of an analysis, whose cells are computed when they are shown. The functions own what they read.
struct Report {
    struct Column {
        enum Kind : std::uint8_t { Words, Count, Bytes, Index };

        QString title;
        Kind kind = Words;
        std::function<Value(std::size_t)> value; ///< An empty value is unknown.
        std::uint64_t barMaximum = 0; ///< If not 0, a bar shows each number's share of it.
        std::function<bool(std::size_t)> isLowerBound;
        std::function<void(std::size_t, const QString&)> edit;
    };

    std::size_t rows = 0;
    std::vector<Column> columns;
    std::function<Item(std::size_t)> item; ///< What a row stands for.
    std::function<std::size_t(std::size_t)> series; ///< The colour of a swatch in the first column.
};

/// Shows "≥" before a sum with unknown parts, and a sum with no known part as unknown.
Report::Column sumColumn(const QString& title, Report::Column::Kind kind,
                         const std::function<CostSum(std::size_t)>& sum, std::uint64_t barMaximum);

/// A Report, sorted and filtered. An "entry" counts the report's rows, and a "row" those that are shown.
class ReportTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role : int { ShareRole = Qt::UserRole + 1, SeriesRole, IsUnknownRole };

    using QAbstractTableModel::QAbstractTableModel;

    void present(Report report);
    /// Keeps the rows with `text` in one of their columns of words, in any case.
    void setFilter(const QString& text);
    const Report& report() const { return m_report; }
    std::size_t entryAt(int row) const { return m_entries[row]; }
    Item itemAt(int row) const { return m_report.item ? m_report.item(entryAt(row)) : Item(); }
    /// -1 if no row has it.
    int rowOf(const Item& item) const;
    Table toTable() const;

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
    QString textOf(const Report::Column& column, std::size_t entry) const;

    Report m_report;
    std::vector<std::size_t> m_entries;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace tomo
