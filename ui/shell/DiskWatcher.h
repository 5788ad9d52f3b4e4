#pragma once

#include "core/model/Model.h"

#include <QDateTime>
#include <QTimer>

namespace tomo {

/// Notices when another program replaces, cuts or removes a file of an open model.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(QObject* parent);

    /// Takes the files as they are on disk now for unchanged.
    void watch(const Model& model);
    void pause() { m_timer.stop(); }
    void resume() { m_timer.start(); }

signals:
    void changed();

private:
    using Stamps = QList<std::pair<qint64, QDateTime>>;
    Stamps stamps() const;

    QStringList m_paths;
    Stamps m_stamps;
    QTimer m_timer;
};

} // namespace tomo
