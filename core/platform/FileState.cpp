#include "core/platform/FileState.h"

#include <QFile>
#include <QRegularExpression>
#include <sys/stat.h>

namespace tomo::platform {
namespace {

FileState stateFrom(const struct stat& status)
{
    const auto nanoseconds = [](const timespec& time) { return time.tv_sec * 1'000'000'000LL + time.tv_nsec; };
    return {.kind = S_ISREG(status.st_mode) ? FileState::Kind::Regular
                : S_ISDIR(status.st_mode)   ? FileState::Kind::Folder
                                            : FileState::Kind::Stream,
            .device = status.st_dev,
            .number = status.st_ino,
            .size = static_cast<std::uint64_t>(status.st_size),
            .writtenNanoseconds = nanoseconds(status.st_mtim),
            .touchedNanoseconds = nanoseconds(status.st_ctim),
            .nameCount = status.st_nlink,
            .mode = status.st_mode,
            .owner = status.st_uid,
            .group = status.st_gid};
}

} // namespace

std::optional<FileState> stateOf(const QString& path)
{
    struct stat status = {};
    return stat(QFile::encodeName(path).constData(), &status) == 0 ? std::optional(stateFrom(status)) : std::nullopt;
}

std::optional<FileState> stateOf(int handle)
{
    struct stat status = {};
    return fstat(handle, &status) == 0 ? std::optional(stateFrom(status)) : std::nullopt;
}

bool isStream(const QString& path)
{
    static const QRegularExpression inherited(R"(^/(dev/std(out|err)|(dev|proc/self)/fd/\d+)$)");
    const auto state = stateOf(path);
    return state && (state->kind == FileState::Kind::Stream || inherited.match(path).hasMatch());
}

} // namespace tomo::platform
