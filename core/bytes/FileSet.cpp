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
    : m_root(QDir(folder).canonicalPath())
{
    if (!m_root.endsWith('/'))
        m_root += '/';
}

Result<Bytes> FolderFiles::open(const QString& path) const
{
    return containedPath(path).and_then([&](const QString& clean) -> Result<Bytes> {
        const QString target = QFileInfo(m_root + clean).canonicalFilePath();
        if (!target.isEmpty() && !(target + '/').startsWith(m_root))
            return leadsOutside(path);
        return mapFile(m_root + clean);
    });
}

QStringList FolderFiles::list(const QString& folder) const
{
    const auto clean = containedPath(folder);
    if (!clean || !(QFileInfo(m_root + *clean).canonicalFilePath() + '/').startsWith(m_root))
        return {};
    QStringList paths;
    const QDir root(m_root);
    for (QDirIterator files(m_root + *clean, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        paths.append(root.relativeFilePath(files.next()));
    paths.sort();
    return paths;
}

HeldFiles::HeldFiles(std::map<QString, Bytes> files, std::shared_ptr<const FileSet> behind)
    : m_files(std::move(files))
    , m_behind(std::move(behind))
{
}

Result<Bytes> HeldFiles::open(const QString& path) const
{
    return containedPath(path).and_then([&](const QString& clean) -> Result<Bytes> {
        const auto held = m_files.find(clean);
        if (held == m_files.end() && m_behind)
            return m_behind->open(clean);
        if (held == m_files.end() || held->second.isNull())
            return failure(Error{Text::tr("The file does not exist."), "unreadable", std::nullopt, path});
        return held->second;
    });
}

QStringList HeldFiles::list(const QString& folder) const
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

} // namespace tomo
