#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Edit.h"
#include "core/saving/StoredFiles.h"

#include <functional>
#include <span>

namespace tomo {

struct FileImage;
struct ImageBacking;
class WorkingFile;

/// Whether `edit` is sound for `model`. Its names and data may still be blank.
Verdict judgeEdit(const Model& model, const Edit& edit);

/// A model and the bytes that Save would write for it. A value that never changes, and is cheap to copy.
class Revision {
public:
    /// Enough to bring a revision back, without its model or a copy of its files.
    struct Snapshot {
        Source opened;
        std::map<QString, Pieces> changedFiles;
        QString mainName;
        QByteArray key;
        std::uint64_t newBytes = 0; ///< What it holds that the revision before it did not.
    };

    /// Large edited files go to `workingFolder`, which by default is the model's.
    explicit Revision(ModelPtr model, const QString& workingFolder = {});

    const ModelPtr& model() const { return m_model; }
    /// What the writer had to say about the edit that led here.
    const QStringList& warnings() const { return m_warnings; }
    const Snapshot& snapshot() const { return m_snapshot; }

    /// Judges the edit, has the format write it, and reads the result.
    Result<Revision> after(const Edit& edit, Progress& progress) const;
    /// The same for edits in order, with one rewrite and one read for each EditRun among them. The ids of each edit
    /// are those of the model that the edits before it leave; `witness` is shown the two together.
    Result<Revision> after(std::span<const Edit> edits, Progress& progress,
                           const std::function<void(const Model&, const Edit&)>& witness = {}) const;
    /// The model with these files in the place of its own.
    Result<Revision> rewritten(Rewrite rewrite, Progress& progress) const;
    /// Another revision of the same document.
    Result<Revision> restored(const Snapshot& snapshot, Progress& progress) const;
    /// The working file that holds exactly `bytes`, if there is one.
    std::shared_ptr<WorkingFile> workingFileOf(ByteView bytes) const;
    /// Each file that Save would write, as ranges of the files that were opened and the bytes that edits brought.
    std::map<QString, Pieces> layouts() const;
    /// Fails if another program has written over bytes that Save would write.
    Result<void> checkUnchanged() const;

private:
    Result<Rewrite> rewriteFor(const Edit& edit, Progress& progress) const;
    Result<Revision> afterRun(std::span<const Edit> run, Progress& progress) const;
    Result<Revision> read(const Snapshot& snapshot, Progress& progress) const;
    Pieces layoutOf(const Pieces& content, std::uint64_t& newBytes) const;

    ModelPtr m_model;
    Snapshot m_snapshot;
    std::map<QString, std::shared_ptr<const FileImage>> m_images;
    std::vector<std::shared_ptr<const ImageBacking>> m_openedFiles;
    QString m_workingFolder;
    QStringList m_warnings;
};

} // namespace tomo
