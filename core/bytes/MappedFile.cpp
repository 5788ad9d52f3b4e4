#include "core/bytes/MappedFile.h"

#include <QFile>
#include <QFileInfo>
#include <mutex>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace tomo {
namespace {

#ifdef Q_OS_UNIX
std::uintptr_t pageSize = 0;

// Touching a mapped page past a file's new end raises SIGBUS. Put zeros there, and the read is retried.
void replaceLostPage(int number, siginfo_t* info, void*)
{
    char* page = static_cast<char*>(info->si_addr) - reinterpret_cast<std::uintptr_t>(info->si_addr) % pageSize;
    if (info->si_code == BUS_ADRERR
        && mmap(page, pageSize, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) != MAP_FAILED)
        return;
    std::signal(number, SIG_DFL);
    std::raise(number);
}
#endif

void surviveShrinkingFiles()
{
#ifdef Q_OS_UNIX
    pageSize = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
    struct sigaction action = {};
    action.sa_sigaction = replaceLostPage;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGBUS, &action, nullptr);
#endif
}

} // namespace

Result<Bytes> mapFile(const QString& path)
{
    const auto refuse = [&](const QString& cause) { return failure(Error{cause, "unreadable", std::nullopt, path}); };
    const QFileInfo info(path);
    if (!info.exists())
        return refuse(Text::tr("The file does not exist."));
    // Opening a pipe would wait for ever.
    if (!info.isFile())
        return refuse(Text::tr("This is not a regular file."));
    auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        return refuse(Text::tr("The file cannot be read: %1.").arg(file->errorString()));
    const qint64 size = file->size();
    if (size == 0)
        return Bytes(QByteArray(""));

    static std::once_flag once;
    std::call_once(once, surviveShrinkingFiles);
    const uchar* data = file->map(0, size);
    if (!data)
        return refuse(Text::tr("The file cannot be read: %1.").arg(file->errorString()));
    // The mapping lasts as long as the QFile, and a model may have more files than a process has descriptors.
    file->close();
    return Bytes(file, ByteView(data, static_cast<std::uint64_t>(size)));
}

} // namespace tomo
