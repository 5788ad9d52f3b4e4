#pragma once

#include "core/bytes/Bytes.h"
#include "core/bytes/Result.h"

#include <QStringList>
#include <map>

namespace tomo {

/// The files that a model may refer to: a folder, a zip, or edited copies. No path leads outside the set.
class FileSet {
public:
    virtual ~FileSet() = default;
    /// `path` is relative to the set, and may come from an untrusted model.
    virtual Result<Bytes> open(const QString& path) const = 0;
    /// The sorted paths of all files at any depth below `folder` ("" for the whole set).
    virtual QStringList list(const QString& folder) const = 0;
};

/// `path` cleaned and with forward slashes, unless it is absolute or climbs out of its folder.
Result<QString> containedPath(const QString& path);

class FolderFiles final : public FileSet {
public:
    explicit FolderFiles(const QString& folder);
    Result<Bytes> open(const QString& path) const override;
    QStringList list(const QString& folder) const override;

private:
    QString m_root;
};

/// Files held as bytes, in front of an optional other set. Null bytes hide a file of that set.
class HeldFiles final : public FileSet {
public:
    explicit HeldFiles(std::map<QString, Bytes> files, std::shared_ptr<const FileSet> behind = {});
    Result<Bytes> open(const QString& path) const override;
    QStringList list(const QString& folder) const override;

private:
    std::map<QString, Bytes> m_files;
    std::shared_ptr<const FileSet> m_behind;
};

} // namespace tomo
