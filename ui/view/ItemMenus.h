#pragma once

#include "core/workspace/Workspace.h"

#include <QMenu>

namespace tomo {

/// The way for a view to have the window fill its context menu.
class ItemMenus : public QObject {
    Q_OBJECT

public:
    static ItemMenus& of(Workspace& workspace)
    {
        auto* menus = workspace.findChild<ItemMenus*>(QString(), Qt::FindDirectChildrenOnly);
        return menus ? *menus : *new ItemMenus(&workspace);
    }

signals:
    /// A right click on `item`. The window adds the entries that apply to it, edits included, to those in `menu`.
    void requested(QMenu* menu, const tomo::Item& item);

private:
    explicit ItemMenus(Workspace* workspace)
        : QObject(workspace)
    {
    }
};

} // namespace tomo
