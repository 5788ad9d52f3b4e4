#pragma once

#include "core/edit/Revision.h"

namespace tomo {

/// A model that has been written beside its destination, read back and checked. Until commit(), and for ever if that
/// is not called, everything at the destination is as it was.
class PendingSave {
public:
    /// `path` names the main file. For a package, a name that ends in ".zip" gives a zip, and an existing folder or a
    /// name with no ending gives a folder. Errors that `before` does not have count as new.
    static Result<std::shared_ptr<PendingSave>> prepare(const Revision& revision, const QString& path,
                                                        const Model& before, Progress& progress);

    /// What to open afterwards. A format that ties names to roles may have changed the one that was asked for.
    const QString& path() const { return m_path; }
    /// As read back from the disk.
    const ModelPtr& model() const { return m_model; }
    const std::vector<Problem>& newErrors() const { return m_newErrors; }
    const QStringList& warnings() const { return m_warnings; }
    /// The existing files that commit() replaces.
    QStringList replacedFiles() const;

    Result<void> commit();

private:
    struct Staged {
        std::shared_ptr<WorkingFile> file;
        QString target;
    };

    Result<Bytes> stage(const Revision& revision, const Bytes& content, const QString& target, Progress& progress);

    QString m_path;
    ModelPtr m_model;
    std::vector<Staged> m_staged; ///< The main file last.
    std::vector<Problem> m_newErrors;
    QStringList m_warnings;
};

/// The errors that checking finds in `after` but not in `before`.
std::vector<Problem> errorsAdded(const Model& before, const Model& after, Progress& progress);
/// The folder that exists already, and in or below which saving to `path` writes.
QString existingFolderFor(const QString& path);

} // namespace tomo
