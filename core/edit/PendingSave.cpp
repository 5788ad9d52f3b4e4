#include "core/edit/PendingSave.h"

#include "core/analysis/Checks.h"
#include "core/bytes/MappedFile.h"
#include "core/edit/Replacement.h"
#include "core/edit/WorkingFile.h"
#include "core/formats/Formats.h"

#include <QDir>
#include <QTemporaryDir>
#include <set>

namespace tomo {
namespace {

// The edit that gives a model the form and name that `path` asks for.
std::optional<Edit> editToFit(const Model& model, const QString& path)
{
    const QFileInfo target(path);
    const bool namesZip = !target.isDir() && target.suffix().compare(u"zip", Qt::CaseInsensitive) == 0;
    const bool namesFolder = target.isDir() || path.endsWith('/') || (!target.exists() && target.suffix().isEmpty());
    const auto isAllowed = [&](const Edit& edit) { return judgeEdit(model, edit).refusal.isEmpty(); };
    if (model.source.isFolder())
        return namesZip || target.isFile() ? std::optional<Edit>(edits::Repackage{target.fileName()}) : std::nullopt;
    if (namesFolder && isAllowed(edits::Repackage{}))
        return edits::Repackage{};
    Edit relocate = edits::Relocate{target.fileName()};
    if (target.fileName() != model.source.name && !target.isDir() && isAllowed(relocate))
        return relocate;
    return std::nullopt;
}

QFile::Permissions permissionsFor(const QString& target)
{
    if (QFileInfo::exists(target))
        return QFile::permissions(target);
    // What the umask leaves of a new file's rights shows on a new file.
    const QTemporaryDir folder;
    QFile probe(folder.filePath("new"));
    return probe.open(QIODevice::WriteOnly) ? probe.permissions() : QFile::ReadOwner | QFile::WriteOwner;
}

} // namespace

// Messages hold names and offsets, which edits change, so errors are told apart by how many have each code.
std::vector<Problem> errorsAdded(const Model& before, const Model& after, Progress& progress)
{
    std::vector<Problem> errors = checkModel(after, progress);
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (errors.empty())
        return errors;
    std::map<QString, std::int64_t> growth;
    std::set<QString> oldMessages;
    for (const Problem& error : errors)
        ++growth[error.code];
    for (const Problem& problem : checkModel(before, progress)) {
        if (problem.severity == Severity::Error) {
            --growth[problem.code];
            oldMessages.insert(problem.message);
        }
    }
    std::ranges::stable_partition(errors, [&](const Problem& error) { return !oldMessages.contains(error.message); });
    std::vector<Problem> added;
    for (const Problem& error : errors) {
        if (growth[error.code]-- > 0)
            added.push_back(error);
    }
    return added;
}

QString existingFolderFor(const QString& path)
{
    QFileInfo folder(QDir(path).absolutePath());
    while (!folder.isDir() && !folder.isRoot())
        folder.setFile(folder.absolutePath());
    return folder.absoluteFilePath();
}

Result<Bytes> PendingSave::stage(const Revision& revision, const Bytes& content, const QString& target,
                                 Progress& progress)
{
    const QFileInfo existing(target);
    if (existing.exists() && !existing.isFile())
        return unwritable(target, Text::tr("it is not a regular file"));
    if (existing.exists() && !existing.isWritable())
        return unwritable(target, Text::tr("it is read-only"));
    // A link keeps leading to the model.
    const QString real = existing.exists() ? existing.canonicalFilePath() : existing.absoluteFilePath();
    const QString folder = existingFolderFor(real);

    Result<std::shared_ptr<WorkingFile>> file = revision.workingFileOf(content);
    if (!*file || !(*file)->canMoveTo(folder))
        file = WorkingFile::write(folder, {content}, progress);
    auto synced = file.and_then([](const std::shared_ptr<WorkingFile>& written) { return written->sync(); });
    if (!synced) {
        synced.error().file = target;
        return failure(synced.error());
    }
    m_staged.push_back({*file, real});
    return (*file)->bytes();
}

Result<std::shared_ptr<PendingSave>> PendingSave::prepare(const Revision& revision, const QString& path,
                                                          const Model& before, Progress& progress)
{
    const auto fitting = editToFit(*revision.model(), path);
    const Result<Revision> fitted = fitting ? revision.after(*fitting, progress) : revision;
    if (!fitted)
        return failure(fitted.error());
    Source source = fitted->model()->source;
    std::map<QString, Bytes> files = storedFilesOf(*fitted->model());
    const QFileInfo target(QDir(path).absolutePath());
    const QDir folder(source.isFolder() ? target.filePath() : target.path());
    if (!QFileInfo(target.path()).isDir() || (!source.isFolder() && path.endsWith('/') && !target.isDir()))
        return unwritable(path, Text::tr("its folder does not exist"));
    if (!source.isFolder()) {
        files.erase(source.name);
        if (!fitting)
            source.name = target.fileName();
        if (files.contains(source.name))
            return unwritable(path, Text::tr("another file of the model has this name"));
    }

    auto save = std::make_shared<PendingSave>();
    save->m_path = source.isFolder() ? folder.path() : folder.filePath(source.name);
    if (fitting)
        save->m_warnings = fitted->warnings();
    const FolderFiles present(folder.path());
    for (auto& [name, content] : files) {
        const Result<Bytes> old = folder.exists() ? present.open(name) : cancelled();
        if (!old && old.error().code == u"path-outside")
            return failure(old.error());
        const bool isThere = old && old->chars() == content.chars();
        const auto onDisk = isThere ? old : save->stage(*fitted, content, folder.filePath(name), progress);
        if (!onDisk)
            return failure(onDisk.error());
        content = *onDisk;
    }
    if (!source.isFolder()) {
        const auto onDisk = save->stage(*fitted, source.bytes, save->m_path, progress);
        if (!onDisk)
            return failure(onDisk.error());
        files[source.name] = source.bytes = *onDisk;
    }

    source.path = save->m_path;
    source.files = std::make_shared<HeldFiles>(files);
    auto model = readModel(source, progress);
    if (!model)
        return failure(model.error());
    save->m_model = *model;
    save->m_newErrors = errorsAdded(before, **model, progress);
    if (progress.isCancelled())
        return cancelled();
    return save;
}

QStringList PendingSave::replacedFiles() const
{
    QStringList paths;
    for (const Staged& staged : m_staged) {
        if (QFileInfo::exists(staged.target))
            paths.append(staged.target);
    }
    return paths;
}

Result<void> PendingSave::commit()
{
    for (const Staged& staged : m_staged) {
        if (!QDir().mkpath(QFileInfo(staged.target).path()))
            return unwritable(staged.target, Text::tr("its folder cannot be made"));
    }
    std::vector<Replacement> replacements;
    for (const Staged& staged : std::exchange(m_staged, {}))
        replacements.push_back({staged.file->release(permissionsFor(staged.target)), staged.target});
    return replaceTogether(replacements);
}

} // namespace tomo
