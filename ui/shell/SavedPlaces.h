#pragma once

namespace tomo {

class MainWindow;

/// Stores the window's tabs in the settings, each with its view and its selection.
void savePlaces(const MainWindow& window);
/// Opens the stored tabs whose files are still there. A selection comes back only if its file has not changed.
void restorePlaces(MainWindow& window);

} // namespace tomo
