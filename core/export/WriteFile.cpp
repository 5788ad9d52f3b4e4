#include "core/export/WriteFile.h"

#include <QSaveFile>

namespace tomo {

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
            const auto size = static_cast<qint64>(piece.size());
            if (size > 0 && file.write(piece.charData(), size) != size)
                return failure(file.errorString());
        }
        return {};
    });
}

Result<void> writeFile(const QString& path, const QByteArray& content)
{
    return writeFile(path, Pieces{Bytes(content)});
}

} // namespace tomo
