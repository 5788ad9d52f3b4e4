#pragma once

#include "ui/theme/TwoLineDelegate.h"

class QTreeView;

namespace tomo {

/// Paints a row of the inspector across the whole view: its name, and its value and notes beside it or, if they need
/// the room, below it. Text wraps and is never elided.
class FactDelegate : public TwoLineDelegate {
public:
    explicit FactDelegate(QTreeView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// Paints too, unless `painter` is null. Returns the height.
    int layOut(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    QTreeView* m_view;
};

} // namespace tomo
