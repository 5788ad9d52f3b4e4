#include "core/saving/WorkingFile.h"

#include "core/bytes/MappedFile.h"

#include <QDir>
#include <QStorageInfo>

namespace tomo {

Failure unwritable(const QString& path, const QString& cause)
{
    return failure(Error{Text::tr("The file cannot be written: %1.").arg(cause), "unwritable", std::nullopt, path});
}

Result<void> writePieces(QIODevice& device, const Pieces& content, Progress& progress)
{
    constexpr std::uint64_t stride = 4 << 20;
    const std::uint64_t size = sizeOf(content);
    std::uint64_t written = 0;
    for (const Bytes& piece : content) {
        for (std::uint64_t offset = 0; offset < piece.size(); offset += stride) {
            const ByteView part = piece.mid(offset, stride);
            const auto partSize = static_cast<qint64>(part.size());
            if (device.write(part.charData(), partSize) != partSize)
                return unwritable({}, device.errorString());
            written += part.size();
            if (part.size() >= stride / 64)
                releasePages(part);
            if (!progress.report(written, size))
                return cancelled();
        }
    }
    return {};
}

Result<std::shared_ptr<WorkingFile>> WorkingFile::write(const QString& folder, const WriteContent& content)
{
    auto working = std::make_shared<WorkingFile>();
    QTemporaryFile& file = *working->m_file;
    working->m_folder = folder;
    file.setFileTemplate(QDir(folder).absoluteFilePath(".tomograph-XXXXXX"));
    if (!file.open())
        return unwritable(folder, file.errorString());
    if (const auto written = content(file); !written && file.error() == QFileDevice::NoError)
        return failure(written.error());
    if (file.error() != QFileDevice::NoError || !file.flush())
        return unwritable(folder, file.errorString());
    return mapOpenFile(working->m_file).map([&](const Bytes& bytes) {
        working->m_bytes = bytes;
        return working;
    });
}

Result<std::shared_ptr<WorkingFile>> WorkingFile::write(const QString& folder, const Pieces& content,
                                                        Progress& progress)
{
    return write(folder, [&](QIODevice& file) { return writePieces(file, content, progress); });
}

bool WorkingFile::canMoveTo(const QString& folder) const
{
    return !m_isReleased
        && (QDir(folder) == QDir(m_folder) || QStorageInfo(folder).rootPath() == QStorageInfo(m_folder).rootPath());
}

QString WorkingFile::release()
{
    m_isReleased = true;
    m_file->setAutoRemove(false);
    return m_file->fileName();
}

} // namespace tomo
