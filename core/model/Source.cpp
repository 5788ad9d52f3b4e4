#include "core/model/Source.h"

#include "core/bytes/MappedFile.h"
#include "core/platform/Replacement.h"

#include <QDir>

namespace tomo {

QString Source::folder() const
{
    if (path.isEmpty())
        return {};
    return isFolder() ? QDir(path).absolutePath() : QFileInfo(path).absolutePath();
}

Result<Source> sourceAt(const QString& path, const QByteArray& key)
{
    platform::finishReplacement(path);
    const QFileInfo info(path);
    if (info.isDir())
        return Source{.path = path, .files = std::make_shared<FolderFiles>(path), .key = key};
    return mapFile(path, FileUse::Model).map([&](const Bytes& bytes) {
        return Source{path, info.fileName(), bytes, std::make_shared<FolderFiles>(FolderFiles::beside(path)), key};
    });
}

Source sourceOf(const QString& name, const Bytes& bytes, const QByteArray& key)
{
    return {{}, name, bytes, std::make_shared<OverlayFiles>(std::map<QString, Bytes>{{name, bytes}}), key};
}

} // namespace tomo
