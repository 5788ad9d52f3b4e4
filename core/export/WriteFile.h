#pragma once

#include "core/bytes/Result.h"
#include "core/bytes/Splice.h"

#include <QIODevice>
#include <functional>

namespace tomo {

struct Model;

Result<void> writeBytes(QIODevice& device, ByteView bytes);

/// Writes a file whole or not at all: if `write` or the disk fails, an existing file stays as it was. It passes the
/// Gate, so it never replaces a key or a file that a model needs.
/// `from` is the model that the content tells of, and is null only for content that comes from none. The file is no
/// easier to read than that model, and is not written if another program has changed the model's bytes.
Result<void> writeFile(const QString& path, const std::function<Result<void>(QIODevice&)>& write, const Model* from);
Result<void> writeFile(const QString& path, const Pieces& pieces, const Model* from);
Result<void> writeFile(const QString& path, const QByteArray& content, const Model* from);

/// The paths that other threads are writing with these functions now.
QStringList filesBeingWritten();

} // namespace tomo
