#include "core/edit/WorkingFile.h"

#include <QDir>
#include <QStorageInfo>
#include <unistd.h>

namespace tomo {

Failure unwritable(const QString& path, const QString& cause)
{
    return failure(Error{Text::tr("The file cannot be written: %1.").arg(cause), "unwritable", std::nullopt, path});
}

Result<void> writePieces(QIODevice& device, const Pieces& content, Progress& progress)
{
    constexpr std::uint64_t stride = 8 << 20;
    const std::uint64_t size = sizeOf(content);
    std::uint64_t written = 0;
    for (const Bytes& piece : content) {
        for (std::uint64_t offset = 0; offset < piece.size(); offset += stride) {
            const ByteView part = piece.mid(offset, stride);
            const auto partSize = static_cast<qint64>(part.size());
            if (device.write(part.charData(), partSize) != partSize)
                return failure(device.errorString());
            written += part.size();
            if (!progress.report(written, size))
                return cancelled();
        }
    }
    return {};
}

Result<std::shared_ptr<WorkingFile>> WorkingFile::write(const QString& folder, const Pieces& content,
                                                        Progress& progress)
{
    auto working = std::make_shared<WorkingFile>();
    QTemporaryFile& file = working->m_file;
    working->m_folder = folder;
    file.setFileTemplate(QDir(folder).absoluteFilePath(".tomograph-XXXXXX"));
    if (!file.open())
        return unwritable(folder, file.errorString());
    if (const auto written = writePieces(file, content, progress); !written)
        return progress.isCancelled() ? cancelled() : unwritable(folder, written.error().message);
    if (!file.flush())
        return unwritable(folder, file.errorString());
    if (const std::uint64_t size = sizeOf(content); size > 0) {
        const uchar* data = file.map(0, static_cast<qint64>(size));
        if (!data)
            return unwritable(folder, file.errorString());
        working->m_mapping = ByteView(data, size);
    }
    return working;
}

Bytes WorkingFile::bytes()
{
    return {shared_from_this(), m_mapping};
}

bool WorkingFile::canMoveTo(const QString& folder) const
{
    return !m_isReleased
        && (QDir(folder) == QDir(m_folder) || QStorageInfo(folder).rootPath() == QStorageInfo(m_folder).rootPath());
}

Result<void> WorkingFile::sync()
{
    if (fsync(handle()) != 0)
        return unwritable(m_folder, qt_error_string());
    return {};
}

QString WorkingFile::release(QFile::Permissions permissions)
{
    m_isReleased = true;
    m_file.setAutoRemove(false);
    m_file.setPermissions(permissions);
    return m_file.fileName();
}

} // namespace tomo
