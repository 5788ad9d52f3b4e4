#include "core/bytes/FileSet.h"

#include "core/bytes/MappedFile.h"

#include <QDir>
#include <QDirIterator>

namespace tomo {
namespace {

Failure leadsOutside(const QString& path)
{
    return failure(Text::tr("The path \"%1\" leads outside the model's folder.").arg(path), "path-outside");
}

QString rootOf(const QString& folder)
{
    const QString real = QDir(folder).canonicalPath();
    const QString root = real.isEmpty() ? QDir(folder).absolutePath() : real;
    return root.endsWith('/') ? root : root + '/';
}

} // namespace

Result<QString> containedPath(const QString& path)
{
    QString clean = QDir::cleanPath(QString(path).replace('\\', '/'));
    const bool hasDrive = clean.size() > 1 && clean[1] == ':';
    if (clean.startsWith('/') || clean.startsWith(':') || hasDrive || clean == ".." || clean.startsWith("../")
        || clean.contains(QChar(0)))
        return leadsOutside(path);
    return clean;
}

FolderFiles::FolderFiles(const QString& folder)
    : m_roots{rootOf(folder)}
{
}

FolderFiles FolderFiles::beside(const QString& mainPath)
{
    const QFileInfo main(mainPath);
    FolderFiles files(main.absolutePath());
    if (main.isSymLink() && main.exists())
        files.m_roots.append(rootOf(main.canonicalPath()));
    return files;
}

Result<QString> FolderFiles::locate(const QString& path) const
{
    return containedPath(path).and_then([&](const QString& clean) -> Result<QString> {
        for (const QString& root : m_roots) {
            const QString target = QFileInfo(root + clean).canonicalFilePath();
            if (target.isEmpty())
                continue;
            if (std::ranges::none_of(m_roots, [&](const QString& each) { return (target + '/').startsWith(each); }))
                return leadsOutside(path);
            return root + clean;
        }
        return m_roots.first() + clean;
    });
}

Result<Bytes> FolderFiles::open(const QString& path) const
{
    return locate(path).and_then([](const QString& found) { return mapFile(found, FileUse::Model); });
}

bool FolderFiles::hasFolder(const QString& folder) const
{
    return QFileInfo(locate(folder).value_or(QString())).isDir();
}

QStringList FolderFiles::list(const QString& folder) const
{
    const auto found = locate(folder);
    if (!found)
        return {};
    QStringList paths;
    const QDir root(found->chopped(containedPath(folder)->size()));
    for (QDirIterator files(*found, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
        paths.append(root.relativeFilePath(files.next()));
    paths.sort();
    return paths;
}

OverlayFiles::OverlayFiles(std::map<QString, Bytes> files, std::shared_ptr<const FileSet> behind)
    : m_files(std::move(files))
    , m_behind(std::move(behind))
{
}

Result<Bytes> OverlayFiles::open(const QString& path) const
{
    return containedPath(path).and_then([&](const QString& clean) -> Result<Bytes> {
        const auto found = m_files.find(clean);
        if (found == m_files.end() && m_behind)
            return m_behind->open(clean);
        if (found == m_files.end() || found->second.isNull())
            return failure(Error{Text::tr("The file does not exist."), "unreadable", std::nullopt, path});
        return found->second;
    });
}

QStringList OverlayFiles::list(const QString& folder) const
{
    QStringList paths = m_behind ? m_behind->list(folder) : QStringList();
    paths.removeIf([&](const QString& path) { return m_files.contains(path); });
    for (const auto& [path, bytes] : m_files) {
        if (!bytes.isNull() && (folder.isEmpty() || path.startsWith(folder + '/')))
            paths.append(path);
    }
    paths.sort();
    return paths;
}

bool OverlayFiles::hasFolder(const QString& folder) const
{
    return FileSet::hasFolder(folder) || (m_behind && m_behind->hasFolder(folder));
}

} // namespace tomo
