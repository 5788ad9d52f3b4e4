#pragma once

#include <QPainter>
#include <functional>

namespace tomo {

/// Characters that XML forbids, which a name in a model may hold, become U+FFFD.
QByteArray paintSvg(const QSize& size, int dotsPerInch, const std::function<void(QPainter&)>& paint);

} // namespace tomo
