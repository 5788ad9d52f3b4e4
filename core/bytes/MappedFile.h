#pragma once

#include "core/bytes/Result.h"
#include "core/bytes/Splice.h"

#include <functional>

class QFile;

/// Mapped files are known to the whole process, by their addresses. So whoever is about to write can ask whether a file
/// is in use, and whether bytes are still what they were, without knowing who opened them.
namespace tomo {

enum class FileUse : std::uint8_t { Input, Model };

/// Maps a regular file for reading. If another program later cuts the file short, the lost bytes read as zeros.
/// If it overwrites the file, the bytes change: code that decodes on demand must check bounds on every read.
Result<Bytes> mapFile(const QString& path, FileUse use = FileUse::Input);
/// The same for a file that is open, and may have no name. It stays open.
Result<Bytes> mapOpenFile(const std::shared_ptr<QFile>& file);

/// Whether a model that is open was read from this file, or from one that had its name.
bool isFileOfOpenModel(const QString& path);
/// Whether `bytes` maps the whole of the file that is at `path` now.
bool isMappingOf(ByteView bytes, const QString& path);
/// A further mapping of the file that `bytes` maps as a whole. What `change` writes to it stays in this process, and
/// takes memory only for the pages that it touches. Nothing if the file cannot be mapped again.
std::optional<Bytes> mapAgainWithChanges(ByteView bytes, const std::function<void(std::uint8_t*)>& change);

/// For a pass over a file, behind itself. The system maps megabytes around each byte that is read, so the whole file
/// would soon count as the program's memory. The bytes stay readable.
void releasePages(ByteView bytes);

/// Fails if another program has written to a file that one of the pieces maps.
Result<void> checkUnchanged(const Pieces& pieces);
/// Copies the files that the pieces map into memory, as far as `maxBytes` goes, so that nothing can change them.
void detachFromFiles(const Pieces& pieces, std::uint64_t maxBytes);

} // namespace tomo
