#pragma once

#include "core/drawing/Marks.h"
#include "core/drawing/Viewport.h"

#include <QPainter>

namespace tomo {

/// Writes what `paint(painter, scale, isVector)` draws as SVG, PNG or PDF, by the extension of `path`. The drawing
/// is to be `size` times `scale` large; the scale is below 1 where a PNG of full size would be too large to open.
/// Returns that scale. `from` is as for writeFile().
Result<double> writePicture(const QString& path, const Model* from, QSizeF size,
                            const std::function<void(QPainter&, double, bool)>& paint, const Progress& progress);

/// The whole scene, or only what `viewport` shows of it in a window of `window`. Any thread may call it.
Result<double> writeScene(const QString& path, const Model* from, const Marks& marks, const Theme& theme,
                          const Progress& progress, const Viewport& viewport = {}, QSizeF window = {});

/// Tells the user that a PNG came out at `scale`.
QString reductionNote(double scale);

} // namespace tomo
