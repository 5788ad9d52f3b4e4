#pragma once

#include "core/bytes/Result.h"

#include <QAction>
#include <QPainter>

namespace tomo {

/// Saves what `paint` draws of `widget` in an area of `size`, as PNG or SVG by the ending of `path`.
Result<void> savePicture(const QString& path, const QWidget& widget, const QSize& size,
                         const std::function<void(QPainter&)>& paint);
/// Gives `widget` a context menu with an action that asks for a PNG or SVG file, calls `save` and reports a failure.
QAction* addSavePictureAction(QWidget& widget, const std::function<Result<void>(const QString& path)>& save);

} // namespace tomo
