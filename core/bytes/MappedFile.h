#pragma once

#include "core/bytes/Bytes.h"
#include "core/bytes/Result.h"

namespace tomo {

/// Maps a regular file for reading. If another program later cuts the file short, the lost bytes read as zeros.
/// If it overwrites the file, the bytes change: code that decodes on demand must check bounds on every read.
Result<Bytes> mapFile(const QString& path);

} // namespace tomo
