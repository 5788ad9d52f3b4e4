#pragma once

#include "core/edit/Recovery.h"

#include <QObject>
#include <functional>

class QLockFile;

namespace tomo {

class Document;
class Job;

/// Keeps a recovery file in step with a document's unsaved edits. It removes the file when there are none, and when the
/// document is closed; so only a program that ended abruptly leaves one.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    /// A child of `document`.
    RecoveryKeeper(Document& document, QString folder);
    ~RecoveryKeeper() override;

    /// Returns once the file is up to date.
    void flush();

signals:
    void written();
    void failed(const tomo::Error& error);

private:
    struct Slot;

    void update();
    std::function<Result<void>(Progress&)> writing() const;

    Document& m_document;
    FileStates m_savedStates;
    std::shared_ptr<Slot> m_slot;
    Job* m_job;
};

/// A recovery file whose program no longer runs. No other program offers it while this object lives.
struct AbandonedRecovery {
    QString path;
    RecoveryLabel label;
    std::shared_ptr<QLockFile> lock;
};
/// The oldest first.
std::vector<AbandonedRecovery> abandonedRecoveries(const QString& folder);
/// In the user's own data folder.
QString usualRecoveryFolder();

} // namespace tomo
