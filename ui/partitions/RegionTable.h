#pragma once

#include "core/analysis/ByteMap.h"

#include <QAbstractItemModel>

namespace tomo {

/// The regions of a ByteMap as a tree.
class RegionTable : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Offset, Size, Share, Note, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setMap(std::shared_ptr<const ByteMap> map);
    /// The whole file for the invalid index. There must be a map.
    const MappedRegion& regionAt(const QModelIndex& index) const;
    QModelIndex indexFor(const MappedRegion& region) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const MappedRegion& region, int column) const;

    std::shared_ptr<const ByteMap> m_map;
};

/// "12.5 %", or "< 0.1 %".
QString shareText(std::uint64_t part, std::uint64_t whole);

} // namespace tomo
