#pragma once

#include "core/edit/Revision.h"

namespace tomo {

class Gate;

/// A model that has been written beside its destination, read back and checked. Until commit(), and for ever if that
/// is not called, everything at the destination is as it was.
class PendingSave {
public:
    /// `path` names the main file. For a package, a name that ends in ".zip" gives a zip, and an existing folder or a
    /// name with no ending gives a folder. `before` is the model as it was opened or last saved; errors that it does
    /// not have count as new.
    static Result<std::shared_ptr<PendingSave>> prepare(const Revision& revision, const QString& path,
                                                        const Model& before, Progress& progress);

    /// What to open afterwards.
    const QString& path() const { return m_path; }
    /// As read back from the disk.
    const ModelPtr& model() const { return m_model; }
    /// Whether its files have other names than those of the revision.
    bool hasNewNames() const { return m_hasNewNames; }
    const std::vector<Problem>& newErrors() const { return m_newErrors; }
    const QStringList& warnings() const { return m_warnings; }
    /// The existing files that commit() replaces or removes.
    QStringList replacedFiles() const;
    /// Files of `before` that another program has changed since, and that this save would undo. Ask before commit().
    const QStringList& newerFiles() const { return m_newerFiles; }

    Result<void> commit();

private:
    Result<Source> stage(const Revision& revision, const QString& folder, Progress& progress);
    Result<Bytes> stageFile(const Revision& revision, const Bytes& content, const QString& entry, Progress& progress);

    QString m_path;
    ModelPtr m_model;
    std::shared_ptr<Gate> m_gate;
    bool m_hasNewNames = false;
    std::vector<Problem> m_newErrors;
    QStringList m_warnings;
    QStringList m_newerFiles;
};

/// The errors that checking finds in `after` but not in `before`.
std::vector<Problem> errorsAdded(const Model& before, const Model& after, Progress& progress);

} // namespace tomo
