#pragma once

#include "core/bytes/Progress.h"
#include "core/bytes/Result.h"
#include "core/bytes/Splice.h"

#include <QTemporaryFile>
#include <atomic>
#include <functional>

namespace tomo {

using WriteContent = std::function<Result<void>(QIODevice&)>;

/// Bytes on disk that are not yet a file of the user's. Nobody else can read it. Where the system allows, it has no
/// name, so a kill leaves nothing.
class WorkingFile {
public:
    static Result<std::shared_ptr<WorkingFile>> write(const QString& folder, const WriteContent& content);
    static Result<std::shared_ptr<WorkingFile>> write(const QString& folder, const Pieces& content, Progress& progress);

    /// Mapped from the disk.
    const Bytes& bytes() const { return m_bytes; }
    QFile& file() const { return *m_file; }
    /// Whether it can still become a file in `folder` without being copied.
    bool canMoveTo(const QString& folder) const;
    /// Gives it a hidden name, which is the caller's to rename or remove.
    QString release();

private:
    std::shared_ptr<QTemporaryFile> m_file = std::make_shared<QTemporaryFile>();
    QString m_folder;
    Bytes m_bytes;
    std::atomic<bool> m_isReleased = false;
};

Result<void> writePieces(QIODevice& device, const Pieces& content, Progress& progress);
Failure unwritable(const QString& path, const QString& cause);

} // namespace tomo
