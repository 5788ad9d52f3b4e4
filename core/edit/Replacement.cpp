#include "core/edit/Replacement.h"

#include "core/edit/WorkingFile.h"

#include <QFileInfo>
#include <cerrno>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tomo {
namespace {

struct NativeMove {
    QByteArray staged;
    QByteArray target;
    QByteArray aside; ///< Where the old file waits until all are in place; empty if it need not.
    QByteArray folder;
};

// Returns an errno. Runs after fork(), so it makes nothing but system calls.
int moveAll(const std::vector<NativeMove>& moves)
{
    std::size_t done = 0;
    int error = 0;
    for (; done < moves.size() && error == 0; ++done) {
        const NativeMove& move = moves[done];
        if ((!move.aside.isEmpty() && rename(move.target.constData(), move.aside.constData()) != 0)
            || rename(move.staged.constData(), move.target.constData()) != 0)
            error = errno;
    }
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const NativeMove& move = moves[index];
        if (error == 0) {
            unlink(move.aside.constData());
            const int folder = open(move.folder.constData(), O_RDONLY | O_CLOEXEC);
            fsync(folder);
            close(folder);
        } else if (index < done && !move.aside.isEmpty()) {
            rename(move.aside.constData(), move.target.constData());
        } else if (index + 1 < done) {
            unlink(move.target.constData());
        }
        unlink(move.staged.constData());
    }
    return error;
}

// No system call renames several files at once. A process of its own finishes the job even if this one is killed.
int moveAllApart(const std::vector<NativeMove>& moves)
{
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        _exit(moveAll(moves));
    }
    if (child < 0)
        return moveAll(moves);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {}
    return WIFEXITED(status) ? WEXITSTATUS(status) : EINTR;
}

} // namespace

Result<void> replaceTogether(const std::vector<Replacement>& replacements)
{
    std::vector<NativeMove> moves;
    for (const auto& [staged, target] : replacements) {
        const bool keepsOld = &target != &replacements.back().target && QFileInfo(target).isFile();
        moves.push_back({QFile::encodeName(staged), QFile::encodeName(target),
                         keepsOld ? QFile::encodeName(staged + ".old") : QByteArray(),
                         QFile::encodeName(QFileInfo(target).absolutePath())});
    }
    if (const int error = moves.size() > 1 ? moveAllApart(moves) : moveAll(moves))
        return unwritable(replacements.back().target, qt_error_string(error));
    return {};
}

} // namespace tomo
