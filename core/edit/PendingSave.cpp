#include "core/edit/PendingSave.h"

#include "core/analysis/Checks.h"
#include "core/bytes/MappedFile.h"
#include "core/edit/Destination.h"
#include "core/edit/OpenSizes.h"
#include "core/formats/Formats.h"
#include "core/saving/Gate.h"

#include <QDir>
#include <set>

namespace tomo {
namespace {

QStringList filesChangedSince(const Model& before, const QString& path)
{
    const QString& own = before.source.path;
    if (own.isEmpty() || !QFileInfo::exists(path) || QFileInfo(own) != QFileInfo(path))
        return {};
    QStringList changed;
    const FolderFiles present = filesAt(own);
    for (const auto& [name, content] : storedFilesOf(before)) {
        const QString file = present.locate(name).value_or(QString());
        if (QFileInfo(file).isFile() && !holdsExactly(file, content))
            changed.append(file);
    }
    return changed;
}

/// A model that finds its data files by their folder must find no others there.
Result<void> checkReadsOnlyItsOwn(const Model& written, const Model& readBack)
{
    const auto own = dataFilesOf(written);
    for (const auto& [path, content] : dataFilesOf(readBack)) {
        if (!own.contains(path) && !written.isDamaged())
            return failure(Text::tr("Under this name the model would also read %1, which is not its own. Choose "
                                    "another name or folder.")
                               .arg(path),
                           "file-needed");
    }
    return {};
}

/// A model of one file, which was read from the very file that is about to be renamed, needs no second reading.
Result<ModelPtr> readBack(const Model& written, const Source& source, Progress& progress)
{
    const Source& old = written.source;
    if (source.isFolder() || source.bytes.data() != old.bytes.data() || written.format->mayHaveDataFiles(source)
        || QFileInfo(source.name).suffix() != QFileInfo(old.name).suffix())
        return readModel(source, progress);
    auto model = std::make_shared<Model>(written);
    model->source = source;
    model->files.front().path = source.name;
    return model;
}

} // namespace

// Messages hold names and offsets, which edits change, so errors are told apart by how many have each code.
std::vector<Problem> errorsAdded(const Model& before, const Model& after, Progress& progress)
{
    std::vector<Problem> errors = checkModel(after, progress);
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (errors.empty())
        return errorsAtOpenSizes(before, after, progress);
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

Result<Bytes> PendingSave::stageFile(const Revision& revision, const Bytes& content, const QString& entry,
                                     Progress& progress)
{
    if (!m_gate->isStream() && holdsExactly(entry, content))
        return mapFile(entry, FileUse::Model);
    const QString folder = m_gate->folderFor(entry);
    Result<std::shared_ptr<WorkingFile>> file = revision.workingFileOf(content);
    if (!*file || !(*file)->canMoveTo(folder))
        file = WorkingFile::write(folder, {content}, progress);
    if (!file) {
        file.error().file = entry;
        return failure(file.error());
    }
    return m_gate->stage(*file, entry).map([&] { return (*file)->bytes(); });
}

// Returns the model's files as they will be on disk.
Result<Source> PendingSave::stage(const Revision& revision, const QString& folder, Progress& progress)
{
    const Model& model = *revision.model();
    Source source = model.source;
    source.path = m_path;
    source.secret = false;
    std::map<QString, Bytes> files = dataFilesOf(model);
    QSet<QString> entries;
    for (auto& [name, content] : files) {
        const QString entry = *entries.insert(entryOf(QDir(folder).filePath(name)));
        const auto onDisk = stageFile(revision, content, entry, progress);
        if (!onDisk)
            return failure(onDisk.error());
        content = *onDisk;
    }
    if (!source.isFolder()) {
        const auto onDisk = stageFile(revision, source.bytes, m_gate->target(), progress);
        if (!onDisk)
            return failure(onDisk.error());
        source.name = QFileInfo(m_path).fileName();
        files[source.name] = source.bytes = *onDisk;
    }
    for (const QString& entry : m_gate->presentDataFiles()) {
        if (!entries.contains(entry) && m_gate->isAvailable(entry)) {
            m_gate->stageRemoval(entry);
            files[QDir(folder).relativeFilePath(entry)] = Bytes();
        }
    }
    const bool seesFolder = !source.isFolder() && !m_gate->isStream();
    source.files = std::make_shared<OverlayFiles>(files, seesFolder ? std::make_shared<FolderFiles>(folder) : nullptr);
    return source;
}

Result<std::shared_ptr<PendingSave>> PendingSave::prepare(const Revision& revision, const QString& path,
                                                          const Model& before, Progress& progress)
{
    auto fitted = fittedToPath(revision, path, progress);
    if (!fitted)
        return failure(fitted.error());
    const bool isFolder = fitted->model()->source.isFolder();
    const QFileInfo named(QDir(path).absolutePath());
    if (!QFileInfo(named.path()).isDir() || (!isFolder && path.endsWith('/') && !named.isDir()))
        return unwritable(path, Text::tr("its folder does not exist"));

    auto save = std::make_shared<PendingSave>();
    save->m_path = named.filePath();
    if (fitted->model() != revision.model())
        save->m_warnings = fitted->warnings();
    save->m_gate =
        std::make_shared<Gate>(Gate::Request{.path = mainPathFor(*fitted->model(), save->m_path),
                                             .from = &before,
                                             .isSave = true,
                                             .isPlaintext = isSecret(before) && !isEncrypted(*fitted->model()),
                                             .keys = {before.source.key, fitted->model()->source.key}},
                               progress);
    Gate& gate = *save->m_gate;
    if (gate.isStream() && !dataFilesOf(*fitted->model()).empty())
        return unwritable(path, Text::tr("it is not a regular file"));
    if (const auto admitted = isFolder ? Result<void>() : gate.admitTarget(); !admitted)
        return failure(admitted.error());
    save->m_newerFiles = filesChangedSince(before, path);

    const QString folder = isFolder ? gate.target() : QFileInfo(gate.target()).path();
    fitted = withOwnDataFiles(*fitted, folder, gate, progress);
    const auto model =
        fitted.and_then([&](const Revision& last) { return save->stage(last, folder, progress); })
            .and_then([&](const Source& source) { return readBack(*fitted->model(), source, progress); });
    // Last, since until now its bytes were still being read.
    if (const auto intact = revision.checkUnchanged(); !intact)
        return failure(intact.error());
    if (!model)
        return failure(model.error());
    if (const auto alone = checkReadsOnlyItsOwn(*fitted->model(), **model); !alone)
        return failure(alone.error());
    for (const QString& needed : (*model)->format->neededFolders(**model))
        gate.stageFolder(QDir(folder).filePath(needed));
    save->m_model = *model;
    save->m_hasNewNames = fitted->model() != revision.model() || (*model)->source.name != revision.model()->source.name;
    save->m_newErrors = errorsAdded(before, **model, progress);
    if (progress.isCancelled())
        return cancelled();
    return save;
}

QStringList PendingSave::replacedFiles() const
{
    return m_gate->replacedFiles();
}

Result<void> PendingSave::commit()
{
    return m_gate->commit();
}

} // namespace tomo
