#pragma once

#include "core/bytes/Progress.h"
#include "core/bytes/Result.h"
#include "core/bytes/Splice.h"

#include <QTemporaryFile>

namespace tomo {

/// Bytes on disk that are not yet a model's file. Where the system allows, it has no name, so a kill leaves nothing.
class WorkingFile : public std::enable_shared_from_this<WorkingFile> {
public:
    static Result<std::shared_ptr<WorkingFile>> write(const QString& folder, const Pieces& content, Progress& progress);

    /// Mapped from the disk.
    Bytes bytes();
    int handle() const { return m_file.handle(); }
    /// Whether it can still become a file in `folder` without being copied.
    bool canMoveTo(const QString& folder) const;
    /// Waits until the content is safe on the disk.
    Result<void> sync();
    /// Gives it a hidden name, which is the caller's to rename or remove.
    QString release(QFile::Permissions permissions);

private:
    QTemporaryFile m_file;
    QString m_folder;
    ByteView m_mapping{"", 0};
    std::atomic<bool> m_isReleased = false;
};

Result<void> writePieces(QIODevice& device, const Pieces& content, Progress& progress);
Failure unwritable(const QString& path, const QString& cause);

} // namespace tomo
