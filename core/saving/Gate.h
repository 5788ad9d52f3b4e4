#pragma once

#include "core/platform/FileState.h"
#include "core/saving/OtherModels.h"
#include "core/saving/WorkingFile.h"

namespace tomo {

/// Every file that the programs write for the user passes here. It decides what may be replaced, keeps who may read
/// it, and puts all files of one save in place together. Until commit(), everything at the destination is as it was.
class Gate {
public:
    struct Request {
        QString path; ///< A file or a package's folder. If it is a link, the link is replaced.
        const Model* from = nullptr; ///< The model that the content comes from, as it is on disk.
        bool isSave = false; ///< Only a save replaces the model that it comes from, or has further files.
        bool isPlaintext = false; ///< The content was encrypted, and no longer is.
        QByteArrayList keys;
    };

    /// `progress` must last until the last call before commit().
    Gate(const Request& request, Progress& progress);

    /// The entry of the named file or folder.
    const QString& target() const { return m_target; }
    bool isStream() const { return m_isStream; }
    /// Fails unless the named file may be replaced.
    Result<void> admitTarget();
    /// Whether a further file of the model can have this entry: it is free, or only the model at the target needs it.
    bool isAvailable(const QString& entry);
    /// The further files of the model that is at the target now.
    QStringList presentDataFiles();

    /// Where the working file for `entry` belongs.
    QString folderFor(const QString& entry) const;
    /// The named file comes last.
    Result<void> stage(const std::shared_ptr<WorkingFile>& file, const QString& entry);
    void stageRemoval(const QString& entry);
    void stageFolder(const QString& entry) { m_folders.append(entry); }
    /// The existing files that commit() replaces or removes.
    QStringList replacedFiles() const;

    /// Fails if one of those has changed since it was staged.
    Result<void> commit();

private:
    struct Staged {
        std::shared_ptr<WorkingFile> file; ///< Null for a removal.
        QString entry;
        std::optional<platform::FileState> found;
    };

    const QSet<QString>& entriesOfTarget();
    void setAccess(const Staged& staged) const;
    Result<void> makeFolder(const QString& folder) const;
    Result<void> writeThrough();

    Request m_request;
    QString m_sourcePath;
    QString m_target;
    bool m_isStream;
    bool m_replacesSource = false;
    OtherModels m_others;
    std::optional<QSet<QString>> m_entriesOfTarget;
    std::vector<Staged> m_staged;
    QStringList m_folders;
};

/// What writing to `path` replaces. A link is followed, so that it keeps leading to the result, unless it leads into a
/// store whose files are named by their content and shared, as in the caches of Hugging Face and git-annex.
QString pathToReplace(const QString& path);

} // namespace tomo
