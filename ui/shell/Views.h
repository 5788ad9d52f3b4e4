#pragma once

#include "ui/view/ModelView.h"

namespace tomo {

struct ViewKind {
    QString name; ///< As for `--view`.
    QString title;
    QString icon;
    ModelView* (*create)(Workspace& workspace);
};

std::vector<View> allViews();
ViewKind viewKind(View view);
QStringList viewNames();
std::optional<View> viewNamed(const QString& name);
ModelView* createView(View view, Workspace& workspace);

/// Runs the event loop until no Job below `root` is running and all that they changed is laid out.
void waitUntilSettled(QWidget& root);

} // namespace tomo
