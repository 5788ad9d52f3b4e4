#pragma once

#include "core/bytes/FileSet.h"

namespace tomo {

/// Everything that reading a model needs.
struct Source {
    QString path; ///< The file or folder that the user opened; empty for a model that is not on disk.
    QString name; ///< The main file's path within `files`; empty for a folder.
    Bytes bytes; ///< The main file; null for a folder.
    std::shared_ptr<const FileSet> files; ///< The folder, or the one that holds the main file. Never null.
    QByteArray key;
    int depth = 0; ///< How many containers enclose it.
    bool secret = false; ///< It was taken out of a decrypted model.

    bool isFolder() const { return bytes.isNull(); }
    /// The absolute path that the paths of its files start from; empty for a model that is not on disk.
    QString folder() const;
};

Result<Source> sourceAt(const QString& path, const QByteArray& key = {});
/// A single file that is not on disk: a sample, or a model inside another.
Source sourceOf(const QString& name, const Bytes& bytes, const QByteArray& key = {});

} // namespace tomo
