#pragma once

#include "core/bytes/Result.h"

namespace tomo {

/// The file's raw bytes.
Result<QByteArray> keyFromFile(const QString& path);
/// Hexadecimal digits, with any spaces between them and an optional 0x before.
Result<QByteArray> keyFromHex(const QString& digits);
/// From TOMOGRAPH_KEY_HEX; empty if that is not set.
Result<QByteArray> keyFromEnvironment();

} // namespace tomo
