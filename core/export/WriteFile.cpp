#include "core/export/WriteFile.h"

#include "core/bytes/MappedFile.h"
#include "core/saving/Gate.h"
#include "core/saving/StoredFiles.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <mutex>

namespace tomo {
namespace {

std::mutex writingMutex;

QStringList& pathsUnderWay()
{
    static QStringList paths;
    return paths;
}

Result<void> passGate(const QString& path, const WriteContent& write, const Model* from)
{
    if (!QFileInfo(QFileInfo(path).path()).isDir())
        return unwritable(path, Text::tr("its folder does not exist"));
    Progress progress;
    Gate gate({.path = pathToReplace(path),
               .from = from,
               .isPlaintext = from && isSecret(*from),
               .keys = {from ? from->source.key : QByteArray()}},
              progress);
    if (auto admitted = gate.admitTarget(); !admitted)
        return admitted;
    auto file = WorkingFile::write(gate.folderFor(gate.target()), write);
    if (!file) {
        if (file.error().code == u"unwritable")
            file.error().file = path;
        return failure(file.error());
    }
    return checkUnchanged(from ? storedBytesOf(*from) : Pieces())
        .and_then([&] { return gate.stage(*file, gate.target()); })
        .and_then([&] { return gate.commit(); });
}

} // namespace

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

Result<void> writeFile(const QString& path, const WriteContent& write, const Model* from)
{
    std::unique_lock lock(writingMutex);
    pathsUnderWay().append(path);
    lock.unlock();
    const auto done = qScopeGuard([&] {
        lock.lock();
        pathsUnderWay().removeOne(path);
    });
    return passGate(path, write, from);
}

Result<void> writeFile(const QString& path, const Pieces& pieces, const Model* from)
{
    Progress progress;
    return writeFile(path, [&](QIODevice& file) { return writePieces(file, pieces, progress); }, from);
}

Result<void> writeFile(const QString& path, const QByteArray& content, const Model* from)
{
    return writeFile(path, Pieces{Bytes(content)}, from);
}

QStringList filesBeingWritten()
{
    const std::scoped_lock lock(writingMutex);
    return pathsUnderWay();
}

} // namespace tomo
