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
    /// Only a set on disk can have an empty one.
    virtual bool hasFolder(const QString& folder) const { return !list(folder).isEmpty(); }
};

/// `path` cleaned and with forward slashes, unless it is absolute or climbs out of its folder.
Result<QString> containedPath(const QString& path);

class FolderFiles final : public FileSet {
public:
    explicit FolderFiles(const QString& folder);
    /// The files beside a model's main file. If that is a link, those beside its target count too.
    static FolderFiles beside(const QString& mainPath);

    Result<Bytes> open(const QString& path) const override;
    QStringList list(const QString& folder) const override;
    bool hasFolder(const QString& folder) const override;
    /// Where on disk the file is, or would be.
    Result<QString> locate(const QString& path) const;

private:
    QStringList m_roots; ///< Each ends in a slash.
};

/// Files given as bytes, in front of an optional other set. Null bytes hide a file of that set.
class OverlayFiles final : public FileSet {
public:
    explicit OverlayFiles(std::map<QString, Bytes> files, std::shared_ptr<const FileSet> behind = {});
    Result<Bytes> open(const QString& path) const override;
    QStringList list(const QString& folder) const override;
    bool hasFolder(const QString& folder) const override;

private:
    std::map<QString, Bytes> m_files;
    std::shared_ptr<const FileSet> m_behind;
};

} // namespace tomo
