#pragma once

#include "core/workspace/Workspace.h"

class QWidget;

namespace tomo {

/// Writes the page in the background, with the results that the workspace has loaded, and tells the workspace how it
/// went. The job is a child of `owner`.
void exportReportPage(Workspace& workspace, const QString& path, QWidget& owner);
/// Asks for the file first, and for a decrypted model whether to write anything.
void askToExportReportPage(Workspace& workspace, QWidget& owner);

} // namespace tomo
