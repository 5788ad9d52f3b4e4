#pragma once

#include "core/reports/Report.h"

#include <QAbstractItemModel>

namespace tomo {

/// A Report that is a tree, for the window. An "entry" is the number of one of the report's rows.
class ReportTree : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    void present(Report report);
    static std::size_t entryAt(const QModelIndex& index) { return index.internalId(); }
    QModelIndex indexOfEntry(std::size_t entry) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    RowRange rowsBelow(const QModelIndex& parent) const;
    bool isAtTop(std::size_t entry) const { return entry - m_report.rows.first < m_report.rows.count; }

    Report m_report;
};

} // namespace tomo
