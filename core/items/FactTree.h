#pragma once

#include "core/items/Description.h"

#include <QAbstractItemModel>
#include <unordered_map>

namespace tomo {

/// The groups of a Description, as names and values.
class FactTree : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    void present(std::vector<Fact> groups);
    /// Of an invalid index, the one that holds the groups.
    const Fact& factAt(const QModelIndex& index) const;
    /// The uncut value of a row, or the lines of a whole group.
    QString textToCopy(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return 2; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Fact m_top;
    std::unordered_map<const Fact*, const Fact*> m_parents;
};

} // namespace tomo
