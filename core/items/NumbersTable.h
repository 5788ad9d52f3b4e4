#pragma once

#include "core/analysis/numbers/UserNumbers.h"

#include <QAbstractTableModel>

namespace tomo {

/// A row for each node that the user's numbers name.
class NumbersTable : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int firstNumberColumn = 2;

    using QAbstractTableModel::QAbstractTableModel;

    void present(ModelPtr model, UserNumbers numbers);
    const UserNumbers& numbers() const { return m_numbers; }
    NodeId nodeAt(int row) const { return m_numbers.nodes[row]; }
    /// -1 if no row has it.
    int rowOf(NodeId node) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    ModelPtr m_model;
    UserNumbers m_numbers;
};

} // namespace tomo
