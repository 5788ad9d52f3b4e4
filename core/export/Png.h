#pragma once

#include "core/bytes/Result.h"

#include <QImage>

namespace tomo {

/// A PNG file of an opaque drawing.
Result<QByteArray> pngOf(QImage image);

} // namespace tomo
