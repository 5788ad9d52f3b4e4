#pragma once

#include "core/bytes/Result.h"

#include "core/workspace/Workspace.h"
#include <QSize>
#include <QStringList>

namespace tomo {

class MainWindow;

/// What the command line asks the window to show.
struct Launch {
    QStringList models;
    std::optional<View> view;
    QString selection;
    bool expandAll = false;
    QString reference;
    QString values;
    QString profile;
};

/// Opens the models, and once all have been read shows the first as asked.
void launch(MainWindow& window, const Launch& request);
/// Saves the window once it is laid out and painted. The value says whether the model is damaged.
Result<bool> takeScreenshot(MainWindow& window, const Launch& request, const QString& path, QSize size);

} // namespace tomo
