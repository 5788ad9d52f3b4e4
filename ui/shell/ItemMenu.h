#pragma once

#include "ui/shell/OpenModel.h"

namespace tomo {

/// The entries that an item has in every view's context menu.
void addItemActions(QMenu& menu, OpenModel& open, const Item& item);

} // namespace tomo
