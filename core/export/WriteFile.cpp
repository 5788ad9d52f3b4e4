#include "core/export/WriteFile.h"

#include <QSaveFile>

namespace tomo {

Result<void> writeBytes(QIODevice& device, ByteView bytes)
{
    // QuaZip takes at most 4 GiB in one call.
    constexpr std::uint64_t largestWrite = 1 << 26;
    for (; !bytes.empty(); bytes = bytes.mid(largestWrite)) {
        const auto size = static_cast<qint64>(std::min(bytes.size(), largestWrite));
        if (device.write(bytes.charData(), size) != size)
            return failure(Text::tr("The file cannot be written: %1.").arg(device.errorString()));
    }
    return {};
}

Result<void> writeFile(const QString& path, const std::function<Result<void>(QIODevice&)>& write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        if (auto written = write(file); !written && file.error() == QFileDevice::NoError)
            return written;
        // Qt 6.4's commit() overlooks a failure to write the last buffered bytes.
        if (file.flush() && file.error() == QFileDevice::NoError && file.commit())
            return {};
    }
    return failure(
        Error{Text::tr("The file cannot be written: %1.").arg(file.errorString()), "unwritable", std::nullopt, path});
}

Result<void> writeFile(const QString& path, const Pieces& pieces)
{
    return writeFile(path, [&](QIODevice& file) -> Result<void> {
        for (const Bytes& piece : pieces) {
            if (auto written = writeBytes(file, piece); !written)
                return written;
        }
        return {};
    });
}

Result<void> writeFile(const QString& path, const QByteArray& content)
{
    return writeFile(path, Pieces{Bytes(content)});
}

} // namespace tomo
