#include "core/saving/OtherModels.h"

#include "core/formats/Formats.h"
#include "core/saving/StoredFiles.h"

#include <QDir>

namespace tomo {
namespace {

// Data files lie beside their model or in a folder there, and a package's files rarely deeper.
constexpr int maxFoldersSearched = 4;
// In a fuller folder, only files whose names mention a format are opened.
constexpr qsizetype maxFilesSniffed = 1000;

QStringList foldersAbove(const QString& entry)
{
    QStringList folders;
    for (QFileInfo each(entry); folders.size() < maxFoldersSearched && !each.isRoot(); each.setFile(each.path()))
        folders.append(each.path());
    return folders;
}

/// A backup such as "net.om.old" does.
bool mentionsFormat(const QString& name)
{
    return std::ranges::any_of(formats(), [&](const Format* format) {
        return std::ranges::any_of(format->suffixes(), [&](const QString& suffix) {
            return name.contains('.' + suffix, Qt::CaseInsensitive);
        });
    });
}

} // namespace

OtherModels::OtherModels(QString own, QByteArrayList keys, Progress& progress)
    : m_own(std::move(own))
    , m_keys(std::move(keys))
    , m_progress(progress)
{
}

void OtherModels::add(const Model& model)
{
    const QString& path = model.source.path;
    if (path.isEmpty() || entryOf(path) == m_own || QFileInfo(path).canonicalFilePath() == m_own)
        return;
    auto& byEntry = model.source.isFolder() ? m_packageByEntry : m_modelByEntry;
    for (const QString& entry : entriesNeededBy(model)) {
        byEntry.insert(entry, path);
        byEntry.insert(QFileInfo(entry).canonicalFilePath(), path);
    }
}

ModelPtr OtherModels::readIfSeveralFiles(const QString& path) const
{
    auto source = sourceAt(path);
    // Formats that take a folder of loose files list all below it, and this one may be the root of the disk.
    const auto takesPackage = [&](const Format* each) {
        return each->mayHaveDataFiles(*source) && each->recognizes(*source);
    };
    if (source && source->isFolder() && std::ranges::none_of(formats(), takesPackage))
        return nullptr;
    const Format* format = source ? formatOf(*source) : nullptr;
    if (!format || !format->mayHaveDataFiles(*source))
        return nullptr;
    auto model = readModel(*source, m_progress);
    for (const QByteArray& key : m_keys) {
        if (model || (model.error().code != errors::keyNeeded && model.error().code != errors::wrongKey))
            break;
        source->key = key;
        model = readModel(*source, m_progress);
    }
    return model.value_or(nullptr);
}

void OtherModels::addModelsIn(const QString& folder)
{
    if (m_seen.contains(folder + '/'))
        return;
    m_seen.insert(folder + '/');
    const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files | QDir::Hidden, QDir::Unsorted);
    for (const QFileInfo& file : files) {
        if (m_progress.isCancelled() || file.filePath() == m_own || file.fileName().startsWith(".tomograph-")
            || (files.size() > maxFilesSniffed && !mentionsFormat(file.fileName())))
            continue;
        if (const ModelPtr model = readIfSeveralFiles(file.filePath()))
            add(*model);
    }
}

QString OtherModels::modelNeeding(const QString& entry)
{
    for (const QString& folder : foldersAbove(entry)) {
        if (!m_modelByEntry.contains(entry))
            addModelsIn(folder);
    }
    return m_modelByEntry.value(entry);
}

QString OtherModels::packageNeeding(const QString& entry)
{
    for (const QString& folder : foldersAbove(entry)) {
        if (folder == m_own || m_seen.contains(folder))
            continue;
        m_seen.insert(folder);
        if (const ModelPtr package = readIfSeveralFiles(folder))
            add(*package);
    }
    return m_packageByEntry.value(entry);
}

bool isModelFile(const QString& path)
{
    const auto source = hasModelEnding(path) && QFileInfo(path).isFile() ? sourceAt(path) : cancelled();
    return source && formatOf(*source);
}

} // namespace tomo
