#pragma once

#include <QByteArray>

namespace tomo::om {

/// A small image classifier as a current compiler would write it.
QByteArray sampleFile();

} // namespace tomo::om
