#include "core/saving/StoredFiles.h"

#include "core/formats/Formats.h"

#include <QDir>

namespace tomo {
namespace {

/// Those that hold a graph, a weight or a section, or that a section such as the manifest names.
QStringList essentialFilesOf(const Model& package)
{
    std::vector<bool> holds(package.files.size());
    const auto note = [&](const Item& item) {
        if (const auto place = package.locate(package.bytesOf(item)))
            holds[place->file] = true;
    };
    for (std::uint32_t index = 0; index < package.graphs.size(); ++index)
        note(GraphId{index});
    for (std::uint32_t index = 0; index < package.weights.size(); ++index)
        note(WeightId{index});
    for (std::uint32_t index = 0; index < package.sections.size(); ++index)
        note(SectionId{index});
    QStringList paths;
    for (std::size_t index = 0; index < package.files.size(); ++index) {
        const QString& path = package.files[index].path;
        const std::string quoted = '"' + path.toStdString() + '"';
        const auto namesIt = [&](const Section& section) {
            return section.bytes.chars().find(quoted) != std::string_view::npos;
        };
        if (holds[index] || std::ranges::any_of(package.sections, namesIt))
            paths.append(path);
    }
    return paths;
}

} // namespace

std::map<QString, Bytes> storedFilesOf(const Model& model)
{
    const Source& source = model.source;
    std::map<QString, Bytes> files;
    if (!source.isFolder())
        files.emplace(source.name, source.bytes);
    for (const ModelFile& file : model.files) {
        if (!file.unpacked && !file.secret && !file.bytes.isNull())
            files.emplace(file.path, file.bytes);
    }
    for (const QString& path : source.isFolder() && source.files ? source.files->list({}) : QStringList()) {
        if (const auto bytes = files.contains(path) ? cancelled() : source.files->open(path))
            files.emplace(path, *bytes);
    }
    return files;
}

Pieces storedBytesOf(const Model& model)
{
    Pieces pieces{model.source.bytes};
    for (const ModelFile& file : model.files)
        pieces.push_back(file.bytes);
    return pieces;
}

bool isEncrypted(const Model& model)
{
    return std::ranges::any_of(model.files, &ModelFile::secret);
}

bool isSecret(const Model& model)
{
    return model.source.secret || isEncrypted(model);
}

ModelPtr moreSecret(const ModelPtr& own, const ModelPtr& other)
{
    return other && isSecret(*other) && !isSecret(*own) ? other : own;
}

QString existingFolderFor(const QString& path)
{
    QFileInfo folder(QDir(path).absolutePath());
    while (!folder.isDir() && !folder.isRoot())
        folder.setFile(folder.absolutePath());
    return folder.absoluteFilePath();
}

QString entryOf(const QString& path)
{
    const QFileInfo file(path);
    if (file.isDir())
        return file.canonicalFilePath();
    // Not cleaned first: ".." after a link leads above the link's target.
    if (const QFileInfo folder(file.path()); folder.isDir() && !file.fileName().isEmpty())
        return QDir(folder.canonicalFilePath()).filePath(file.fileName());
    const QDir existing(existingFolderFor(path));
    return QDir(existing.canonicalPath()).filePath(existing.relativeFilePath(QDir(path).absolutePath()));
}

FolderFiles filesAt(const QString& path)
{
    return QFileInfo(path).isDir() ? FolderFiles(path) : FolderFiles::beside(path);
}

QSet<QString> entriesNeededBy(const Model& model)
{
    if (model.source.path.isEmpty())
        return {};
    QStringList paths;
    QSet<QString> entries;
    if (model.source.isFolder()) {
        paths = essentialFilesOf(model);
    } else {
        entries.insert(entryOf(model.source.path));
        for (const auto& [path, bytes] : storedFilesOf(model)) {
            if (path != model.source.name)
                paths.append(path);
        }
    }
    const FolderFiles files = filesAt(model.source.path);
    for (const QString& path : std::as_const(paths)) {
        if (const auto found = files.locate(path))
            entries.insert(entryOf(*found));
    }
    return entries;
}

bool hasModelEnding(const QString& path)
{
    return std::ranges::any_of(formats(), [suffix = QFileInfo(path).suffix()](const Format* format) {
        return format->suffixes().contains(suffix, Qt::CaseInsensitive);
    });
}

} // namespace tomo
