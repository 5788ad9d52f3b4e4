#pragma once

#include "core/workspace/Workspace.h"

#include <QMenu>

namespace tomo {

/// The entries that an item has in every view's context menu.
void addItemActions(QMenu& menu, Workspace& workspace, const Item& item);

} // namespace tomo
