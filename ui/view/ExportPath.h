#pragma once

#include "core/model/Model.h"

class QWidget;

namespace tomo {

/// Asks for the file that an export is to have, and before that whether to write one at all if `from` is encrypted.
/// A name that is typed without an ending gets that of the chosen filter. Empty if the user cancels.
QString askExportPath(QWidget& parent, const Model* from, const QString& title, const QString& suggestion,
                      const QStringList& filters);
/// Workspace::exportSource() of the view that `widget` is in; null outside a view.
ModelPtr exportSourceOf(const QWidget& widget);

} // namespace tomo
