#pragma once

#include "ui/view/ModelView.h"

namespace tomo {

struct ViewKind {
    QString name; ///< As for `--view`.
    QString title;
    QString icon;
    ModelView* (*create)(Workspace& workspace);
};

/// In the order of their tabs.
std::vector<ViewKind> viewKinds();
QStringList viewNames();
/// Null if no view has that name.
ModelView* createView(const QString& name, Workspace& workspace);

/// Runs the event loop until no Job below `root` is running and all that they changed is laid out.
void waitUntilSettled(QWidget& root);

} // namespace tomo
