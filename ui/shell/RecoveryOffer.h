#pragma once

#include <QString>

namespace tomo {

class MainWindow;

/// Asks about each recovery file in `folder` that a program left behind, and opens those that the user wants.
void offerRecoveries(MainWindow& window, const QString& folder);

} // namespace tomo
