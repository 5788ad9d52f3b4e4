#pragma once

#include "core/analysis/ByteMap.h"

#include <QStyledItemDelegate>

namespace tomo {

/// Gives the rows of regionsReport() their colours, their marks of flaws and their tooltips.
class RegionDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setMap(std::shared_ptr<const ByteMap> map) { m_map = std::move(map); }
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    std::shared_ptr<const ByteMap> m_map;
};

} // namespace tomo
