#include "core/platform/Replacement.h"

#include "core/platform/FileState.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QScopeGuard>
#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <ranges>
#include <set>
#include <sys/file.h>
#include <unistd.h>

namespace tomo::platform {
namespace {

struct Move {
    QString from;
    QString to;
};

std::error_code lastError()
{
    return {errno, std::generic_category()};
}

std::error_code renameFile(const QString& from, const QString& to)
{
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0 ? std::error_code()
                                                                                                    : lastError();
}

void syncFolders(const std::vector<Replacement>& replacements)
{
    std::set<QString> folders;
    for (const Replacement& each : replacements)
        folders.insert(QFileInfo(each.target).absolutePath());
    for (const QString& folder : folders) {
        if (const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC); handle >= 0) {
            fsync(handle);
            close(handle);
        }
    }
}

QString hiddenNameFor(const QString& path, const char* ending)
{
    const QFileInfo file(QDir(path).absolutePath());
    // The file's own name may be too long to add to.
    const QByteArray digest = QCryptographicHash::hash(file.fileName().toUtf8(), QCryptographicHash::Sha256);
    return file.path() + "/.tomograph-" + digest.left(8).toHex() + ending;
}

QString asideOf(const Replacement& replacement)
{
    return hiddenNameFor(replacement.target, ".old");
}

QString journalOf(const QString& modelPath)
{
    const QFileInfo model(QDir(modelPath).absolutePath());
    if (model.isDir())
        return model.filePath() + "/.tomograph-journal";
    return hiddenNameFor(model.filePath(), ".journal");
}

/// A journal tells us to rename and remove files, so it counts only where it was written: not in a copy or a download.
QByteArray headerOf(const QFile& journal)
{
    const FileState own = stateOf(journal.handle()).value_or(FileState());
    const FileState folder = stateOf(QFileInfo(journal).absolutePath()).value_or(FileState());
    return QString("tomograph journal 1 %1 %2\n").arg(own.number).arg(folder.number).toLatin1();
}

std::error_code writeJournal(QFile& journal, const std::vector<Replacement>& replacements)
{
    if (!journal.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        return lastError();
    flock(journal.handle(), LOCK_EX);
    QList<std::pair<QString, QString>> steps;
    for (const auto& [staged, target] : replacements)
        steps.append({staged, target});
    QDataStream stream(&journal);
    stream.setVersion(QDataStream::Qt_6_0);
    journal.write(headerOf(journal));
    stream << steps;
    if (stream.status() != QDataStream::Ok || !journal.flush())
        return lastError();
    syncFolders({{{}, journal.fileName()}});
    return syncFile(journal.handle());
}

/// None if the journal was not written to its end.
std::vector<Replacement> stepsIn(QFile& journal)
{
    QDataStream stream(&journal);
    stream.setVersion(QDataStream::Qt_6_0);
    QList<std::pair<QString, QString>> steps;
    stream >> steps;
    std::vector<Replacement> replacements;
    for (const auto& [staged, target] : std::as_const(steps))
        replacements.push_back({staged, target});
    return replacements;
}

struct Outcome {
    std::error_code error;
    bool isHalfDone = false; ///< It could neither go on nor back, so the journal and the hidden files must stay.
};

Outcome moveAllOrNone(const std::vector<Replacement>& replacements)
{
    std::vector<Move> moves;
    for (const Replacement& each : std::views::reverse(replacements)) {
        if (const QFileInfo old(each.target); old.isFile() || old.isSymLink())
            moves.push_back({each.target, asideOf(each)});
    }
    for (const auto& [staged, target] : replacements) {
        if (!staged.isEmpty())
            moves.push_back({staged, target});
    }
    for (std::size_t done = 0; done < moves.size(); ++done) {
        if (const std::error_code error = renameFile(moves[done].from, moves[done].to)) {
            // Backwards through the same states, from each of which the journal still leads on.
            while (done > 0 && !renameFile(moves[done - 1].to, moves[done - 1].from))
                --done;
            return {error, done > 0};
        }
    }
    syncFolders(replacements);
    for (const Replacement& each : replacements)
        QFile::remove(asideOf(each));
    return {};
}

Outcome replaceByJournal(const std::vector<Replacement>& replacements, const QString& modelPath)
{
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    const auto unblock = qScopeGuard([&] { pthread_sigmask(SIG_SETMASK, &usual, nullptr); });

    finishReplacement(modelPath);
    QFile::remove(journalOf(modelPath));
    QFile journal(journalOf(modelPath));
    const std::error_code error = writeJournal(journal, replacements);
    const Outcome outcome = error ? Outcome{error} : moveAllOrNone(replacements);
    // While it is still locked.
    if (!outcome.isHalfDone)
        unlink(QFile::encodeName(journal.fileName()).constData());
    return outcome;
}

} // namespace

std::error_code syncFile(int handle)
{
    return fsync(handle) == 0 ? std::error_code() : lastError();
}

std::error_code replaceTogether(const std::vector<Replacement>& replacements, const QString& modelPath)
{
    Outcome outcome;
    if (replacements.size() == 1 && !replacements[0].staged.isEmpty()) {
        outcome.error = renameFile(replacements[0].staged, replacements[0].target);
        syncFolders(replacements);
    } else if (!replacements.empty()) {
        outcome = replaceByJournal(replacements, modelPath);
    }
    for (const Replacement& each : replacements) {
        if (outcome.error && !outcome.isHalfDone && !each.staged.isEmpty())
            QFile::remove(each.staged);
    }
    return outcome.error;
}

void finishReplacement(const QString& modelPath)
{
    const QFileInfo model(modelPath);
    QFile journal(
        journalOf(model.isSymLink() && !QFileInfo::exists(journalOf(modelPath)) ? model.symLinkTarget() : modelPath));
    const auto state = stateOf(journal.fileName());
    if (!state || state->kind != FileState::Kind::Regular || state->owner != geteuid()
        || !journal.open(QIODevice::ReadOnly))
        return;
    flock(journal.handle(), LOCK_EX);
    const QByteArray header = headerOf(journal);
    if (stateOf(journal.handle()).value_or(FileState()).nameCount == 0 || journal.read(header.size()) != header)
        return;
    const std::vector<Replacement> replacements = stepsIn(journal);
    const auto isPending = [](const Replacement& each) {
        return each.staged.isEmpty() || QFileInfo::exists(each.staged);
    };
    const auto isNewer = [&](const Replacement& each) {
        const auto target = stateOf(each.target);
        return isPending(each) && target && target->touchedNanoseconds > state->touchedNanoseconds;
    };
    // Whoever has put other files there since has settled the matter.
    if (std::ranges::any_of(replacements, isNewer)) {
        journal.remove();
        return;
    }
    for (const Replacement& each : replacements) {
        const std::error_code error = isPending(each) ? renameFile(each.target, asideOf(each)) : std::error_code();
        if (error && error != std::errc::no_such_file_or_directory)
            return;
    }
    for (const auto& [staged, target] : replacements) {
        if (QFileInfo::exists(staged) && renameFile(staged, target))
            return;
    }
    syncFolders(replacements);
    for (const Replacement& each : replacements)
        QFile::remove(asideOf(each));
    unlink(QFile::encodeName(journal.fileName()).constData());
}

} // namespace tomo::platform
