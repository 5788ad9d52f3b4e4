#pragma once

#include "core/bytes/Result.h"
#include "core/bytes/Splice.h"

#include <QIODevice>
#include <functional>

namespace tomo {

Result<void> writeBytes(QIODevice& device, ByteView bytes);

/// Writes a file whole or not at all: if `write` or the disk fails, an existing file stays as it was.
Result<void> writeFile(const QString& path, const std::function<Result<void>(QIODevice&)>& write);
Result<void> writeFile(const QString& path, const Pieces& pieces);
Result<void> writeFile(const QString& path, const QByteArray& content);

} // namespace tomo
