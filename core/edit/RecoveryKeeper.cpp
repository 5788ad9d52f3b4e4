#include "core/edit/RecoveryKeeper.h"

#include "core/edit/Document.h"
#include "core/jobs/Job.h"
#include "core/platform/Replacement.h"
#include "core/saving/WorkingFile.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>
#include <mutex>

namespace tomo {
namespace {

/// Null if a running program has the file.
std::shared_ptr<QLockFile> lockRecovery(const QString& path)
{
    auto lock = std::make_shared<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? lock : nullptr;
}

} // namespace

/// The file, shared with workers. Only the latest request may fill it.
struct RecoveryKeeper::Slot {
    QString folder;
    QString path;
    std::mutex mutex;
    std::uint64_t request = 0;
    std::shared_ptr<QLockFile> lock;

    std::uint64_t nextRequest()
    {
        const std::scoped_lock guard(mutex);
        return ++request;
    }

    void clear()
    {
        const std::scoped_lock guard(mutex);
        ++request;
        QFile::remove(path);
        lock.reset();
    }

    Result<void> fill(WorkingFile& file, std::uint64_t byRequest)
    {
        std::error_code error = platform::syncFile(file.file().handle());
        const std::scoped_lock guard(mutex);
        if (byRequest != request)
            return {};
        if (!lock)
            lock = lockRecovery(path);
        if (!error)
            error = platform::replaceTogether({{file.release(), path}}, path);
        return error ? unwritable(folder, qt_error_string(error.value())) : Result<void>();
    }
};

RecoveryKeeper::RecoveryKeeper(Document& document, QString folder)
    : QObject(&document)
    , m_document(document)
    , m_slot(std::make_shared<Slot>())
    , m_job(new Job(this))
{
    m_slot->path = QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".recovery");
    m_slot->folder = std::move(folder);
    const auto noteSaved = [this] {
        m_savedStates = statesOfFiles(*m_document.savedModel());
        update();
    };
    connect(&document, &Document::modelChanged, this, &RecoveryKeeper::update);
    connect(&document, &Document::markedUnsaved, this, &RecoveryKeeper::update);
    connect(&document, &Document::saved, this, noteSaved);
    connect(&document, &Document::reloaded, this, noteSaved);
    noteSaved();
}

RecoveryKeeper::~RecoveryKeeper()
{
    m_slot->clear();
}

std::function<Result<void>(Progress&)> RecoveryKeeper::writing() const
{
    return [slot = m_slot, request = m_slot->nextRequest(), edited = m_document.revision(),
            saved = m_document.savedRevision(), states = m_savedStates](Progress& progress) {
        QDir().mkpath(slot->folder);
        QFile::setPermissions(slot->folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const auto write = [&](QIODevice& file) { return writeRecovery(file, edited, saved, states, progress); };
        return WorkingFile::write(slot->folder, write).and_then([&](const std::shared_ptr<WorkingFile>& file) {
            return slot->fill(*file, request);
        });
    };
}

void RecoveryKeeper::update()
{
    if (!m_document.isModified()) {
        m_job->cancel();
        m_slot->clear();
        return;
    }
    m_job->restart(writing(), [this](const Result<void>& result) {
        if (result)
            emit written();
        else if (result.error().code != errors::keyNeeded)
            emit failed(result.error());
    });
}

void RecoveryKeeper::flush()
{
    if (!m_job->isRunning())
        return;
    m_job->cancel();
    Progress progress;
    if (writing()(progress))
        emit written();
}

std::vector<AbandonedRecovery> abandonedRecoveries(const QString& folder)
{
    std::vector<AbandonedRecovery> found;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const auto lock = lockRecovery(file.filePath());
        // One that cannot be read may be of a newer version, and is left to that.
        if (const auto label = lock ? readRecoveryLabel(file.filePath()) : cancelled())
            found.push_back({file.filePath(), *label, lock});
    }
    return found;
}

QString usualRecoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace tomo
