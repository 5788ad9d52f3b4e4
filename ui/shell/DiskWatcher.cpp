#include "ui/shell/DiskWatcher.h"

#include "core/saving/StoredFiles.h"

#include <QFileInfo>

namespace tomo {

DiskWatcher::DiskWatcher(QObject* parent)
    : QObject(parent)
{
    // Polling also sees a file that is replaced by renaming, and one on a network share; notifications miss both.
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (const Stamps now = stamps(); std::exchange(m_stamps, now) != now)
            emit changed();
    });
}

void DiskWatcher::watch(const Model& model)
{
    m_timer.stop();
    if (model.source.path.isEmpty())
        return;
    const FolderFiles files = filesAt(model.source.path);
    m_paths.clear();
    for (const auto& [path, bytes] : storedFilesOf(model))
        m_paths.append(files.locate(path).value_or(QString()));
    m_stamps = stamps();
    m_timer.start();
}

DiskWatcher::Stamps DiskWatcher::stamps() const
{
    Stamps stamps;
    for (const QString& path : m_paths) {
        const QFileInfo file(path);
        stamps.append({file.size(), file.lastModified()});
    }
    return stamps;
}

} // namespace tomo
