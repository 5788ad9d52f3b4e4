#include "core/saving/Gate.h"

#include "core/bytes/Key.h"
#include "core/bytes/MappedFile.h"
#include "core/formats/Formats.h"
#include "core/platform/Access.h"
#include "core/platform/Replacement.h"
#include "core/saving/StoredFiles.h"

#include <QDir>
#include <QRegularExpression>

namespace tomo {
namespace {

Failure wouldBeLost(const QString& message, const QString& path)
{
    return failure(message.arg(QDir::toNativeSeparators(path)) + ' ' + Text::tr("Choose another name."), "file-needed");
}

bool isTaken(const QString& entry)
{
    const QFileInfo file(entry);
    return file.exists() || file.isSymLink();
}

/// No model keeps weights in these, so replacing one needs no search.
bool isReport(const QString& path)
{
    static const QStringList endings{"csv", "html", "json", "npz", "part", "pdf", "png", "svg"};
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// By its start alone.
bool needsKey(const QString& path)
{
    constexpr std::uint64_t startSize = 4096;
    Progress progress;
    const auto model = mapFile(path).and_then([&](const Bytes& bytes) {
        return readModel(sourceOf("start", bytes.share(bytes.mid(0, startSize))), progress);
    });
    return !model && model.error().code == errors::keyNeeded;
}

} // namespace

QString pathToReplace(const QString& path)
{
    static const QRegularExpression digest("[0-9a-f]{40}");
    const QFileInfo link(path);
    if (!link.isSymLink() || platform::isStream(path))
        return path;
    const QString target = link.exists() ? link.canonicalFilePath() : link.symLinkTarget();
    return QFileInfo(target).fileName().contains(digest) ? path : target;
}

Gate::Gate(const Request& request, Progress& progress)
    : m_request(request)
    , m_sourcePath(request.from ? request.from->source.path : QString())
    , m_target(entryOf(request.path))
    , m_isStream(platform::isStream(request.path))
    , m_others(request.isSave ? m_target : QString(), request.keys, progress)
{
    m_replacesSource = !m_sourcePath.isEmpty()
        && (entryOf(m_sourcePath) == m_target || QFileInfo(m_sourcePath).canonicalFilePath() == m_target);
    if (request.from)
        m_others.add(*request.from);
}

Result<void> Gate::admitTarget()
{
    const QString& path = m_request.path;
    const QFileInfo file(path);
    if (file.isDir())
        return unwritable(path, Text::tr("it is a folder"));
    if (!file.isFile())
        return {};
    if (isKeyFile(path))
        return wouldBeLost(Text::tr("%1 holds a key, which would be lost."), path);
    if (m_request.isSave && m_replacesSource)
        return {};
    const QString entry = m_isStream ? file.canonicalFilePath() : m_target;
    const bool isModel = isModelFile(entry);
    if ((m_request.from && (m_replacesSource || entriesNeededBy(*m_request.from).contains(entry)))
        || (!file.isSymLink() && !(m_request.isSave && isModel) && isFileOfOpenModel(entry)))
        return wouldBeLost(Text::tr("%1 is a file of an open model, and would be lost."), path);
    // Nothing tells whose it is.
    if (!m_request.isSave && needsKey(entry))
        return wouldBeLost(Text::tr("%1 is a file of an encrypted model, and would be lost."), path);
    QString user = m_others.packageNeeding(entry);
    if (user.isEmpty() && !isModel && !isReport(entry))
        user = m_others.modelNeeding(entry);
    if (!user.isEmpty())
        return wouldBeLost(Text::tr("The model %1 needs this file."), user);
    return {};
}

const QSet<QString>& Gate::entriesOfTarget()
{
    if (m_entriesOfTarget)
        return *m_entriesOfTarget;
    // Read again even if it is the source, since another program may have replaced it.
    const ModelPtr present = m_isStream ? nullptr : m_others.readIfSeveralFiles(m_target);
    return m_entriesOfTarget.emplace(present ? entriesNeededBy(*present) : QSet<QString>());
}

bool Gate::isAvailable(const QString& entry)
{
    if (entry == m_target)
        return false;
    if (!isTaken(entry))
        return true;
    // A package's other files, such as its test vectors, are its own as well.
    const bool isInPackage = entry.startsWith(m_target + '/') && !entriesOfTarget().isEmpty();
    if (!isInPackage && (!entriesOfTarget().contains(entry) || isModelFile(entry)))
        return false;
    return !isKeyFile(entry) && (isInPackage || m_others.modelNeeding(entry).isEmpty());
}

QStringList Gate::presentDataFiles()
{
    QStringList entries = entriesOfTarget().values();
    entries.removeAll(m_target);
    entries.sort();
    return entries;
}

QString Gate::folderFor(const QString& entry) const
{
    return m_isStream ? QDir::tempPath() : existingFolderFor(QFileInfo(entry).path());
}

Result<void> Gate::stage(const std::shared_ptr<WorkingFile>& file, const QString& entry)
{
    const QFileInfo existing(entry);
    if (!m_isStream) {
        if (existing.exists() && !existing.isFile())
            return unwritable(entry, Text::tr("it is not a regular file"));
        if (existing.exists() && !existing.isSymLink() && !existing.isWritable())
            return unwritable(entry, Text::tr("it is read-only"));
        if (!m_request.isSave && isModelFile(entry) && !formatOf(sourceOf(existing.fileName(), file->bytes())))
            return wouldBeLost(Text::tr("%1 is a model, and would be lost."), entry);
        if (const std::error_code error = platform::syncFile(file->file().handle()))
            return unwritable(entry, qt_error_string(error.value()));
    }
    m_staged.push_back({file, entry, platform::stateOf(entry)});
    return {};
}

void Gate::stageRemoval(const QString& entry)
{
    m_staged.insert(m_staged.begin(), {nullptr, entry, platform::stateOf(entry)});
}

QStringList Gate::replacedFiles() const
{
    QStringList entries;
    for (const Staged& staged : m_staged) {
        if (staged.found && !m_isStream)
            entries.append(staged.entry);
    }
    return entries;
}

void Gate::setAccess(const Staged& staged) const
{
    const int handle = staged.file->file().handle();
    // A new data file is like the main file that it joins.
    const QString original = staged.found ? staged.entry : m_target;
    const bool isNew = !QFileInfo(original).isFile();
    if (isNew)
        platform::giveAccessOfNewFile(QFileInfo(staged.entry).path(), handle);
    else
        platform::copyAccess(original, handle);
    if (m_request.isPlaintext && isNew)
        platform::hideFromOthers(handle);
    else if (isNew || (m_request.isPlaintext && !m_replacesSource))
        platform::hideLike(m_sourcePath, handle);
}

Result<void> Gate::makeFolder(const QString& folder) const
{
    if (QFileInfo(folder).isDir())
        return {};
    return makeFolder(QFileInfo(folder).path()).and_then([&]() -> Result<void> {
        if (!QDir().mkdir(folder))
            return unwritable(folder, Text::tr("its folder cannot be made"));
        platform::copyOwner(m_target, folder);
        return {};
    });
}

Result<void> Gate::writeThrough()
{
    QFile stream(m_request.path);
    Progress progress;
    // Standard output may lead to a file that already has content.
    const auto mode = QFileInfo(stream).isFile() ? QIODevice::Append : QIODevice::WriteOnly;
    if (!stream.open(mode | QIODevice::Unbuffered | QIODevice::ExistingOnly)
        || !writePieces(stream, {m_staged.back().file->bytes()}, progress))
        return unwritable(m_request.path, stream.errorString());
    return {};
}

Result<void> Gate::commit()
{
    if (m_isStream)
        return writeThrough();
    const std::vector<Staged> all = std::exchange(m_staged, {});
    QStringList folders = m_folders;
    for (const Staged& staged : all) {
        if (platform::stateOf(staged.entry) != staged.found)
            return unwritable(staged.entry, Text::tr("another program has just changed it"));
        folders.append(QFileInfo(staged.entry).path());
    }
    for (const QString& folder : std::as_const(folders)) {
        if (auto made = makeFolder(folder); !made)
            return made;
    }
    for (const Staged& staged : all) {
        if (staged.file)
            setAccess(staged);
    }
    std::vector<platform::Replacement> replacements;
    replacements.reserve(all.size());
    for (const Staged& staged : all)
        replacements.push_back({staged.file ? staged.file->release() : QString(), staged.entry});
    if (const std::error_code error = platform::replaceTogether(replacements, m_target))
        return unwritable(m_request.path, qt_error_string(error.value()));
    // Only a folder that is empty goes.
    for (const Staged& staged : all) {
        for (QString folder = QFileInfo(staged.entry).path();
             !staged.file && !m_folders.contains(folder) && QDir().rmdir(folder);)
            folder = QFileInfo(folder).path();
    }
    return {};
}

} // namespace tomo
