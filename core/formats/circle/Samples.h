#pragma once

#include <QByteArray>

namespace tomo::circle {

// One small, untrained image classifier of inverted residual blocks.
QByteArray circleSample();
QByteArray tfliteSample();

} // namespace tomo::circle
