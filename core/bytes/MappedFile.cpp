#include "core/bytes/MappedFile.h"

#include "core/platform/FileState.h"
#include "core/platform/Pages.h"

#include <QFile>
#include <QFileInfo>
#include <atomic>
#include <map>
#include <mutex>
#include <set>

namespace tomo {
namespace {

// A model may have more files than a process has descriptors. Further files are watched by their names.
constexpr std::size_t maxMappingsKeptOpen = 256;

class Mapping;

struct Mappings {
    std::mutex mutex;
    struct Entry {
        ByteView bytes;
        QString modelPath; ///< Empty unless it is a model's.
        std::weak_ptr<Mapping> mapping;
    };
    std::map<const std::uint8_t*, Entry, std::greater<>> byAddress;
};

Mappings& liveMappings()
{
    // Never destroyed, since a static model may outlive it.
    static auto* const mappings = new Mappings;
    return *mappings;
}

class Mapping {
public:
    Mapping() = default;
    ~Mapping()
    {
        const std::scoped_lock lock(liveMappings().mutex);
        liveMappings().byAddress.erase(bytes.data());
        guard.reset();
        file->unmap(const_cast<uchar*>(bytes.data()));
    }
    Q_DISABLE_COPY_MOVE(Mapping)

    bool hasChanged() const
    {
        if (isDetached)
            return wasDetachedTooLate;
        const auto named = platform::stateOf(path);
        const bool hasName = named && named->isSameFileAs(state);
        const auto now = hasName ? named : platform::stateOf(handle);
        if (!now)
            return false;
        if (now->size != state.size || now->writtenNanoseconds != state.writtenNanoseconds)
            return true;
        // A copy can keep both size and date. Then it shows as a touch that nothing else explains.
        return hasName && now->touchedNanoseconds != state.touchedNanoseconds && now->nameCount == state.nameCount
            && now->mode == state.mode && now->owner == state.owner && now->group == state.group;
    }

    void detach()
    {
        const std::scoped_lock lock(m_remapping);
        if (isDetached || hasChanged() || !platform::detachFromFile(bytes.data(), bytes.size()))
            return;
        wasDetachedTooLate = hasChanged();
        isDetached = true;
    }

    /// Changed or detached pages are the only copy of their bytes.
    void release(ByteView part)
    {
        const std::scoped_lock lock(m_remapping);
        if (!isDetached && !unchanged)
            platform::dropPages(part.data(), part.size());
    }

    std::shared_ptr<QFile> file;
    std::shared_ptr<Mapping> unchanged; ///< The first mapping of the file, if this is one with changes.
    int handle = -1;
    QString path;
    platform::FileState state;
    ByteView bytes;
    std::optional<platform::ShrinkGuard> guard;
    std::atomic<bool> isDetached = false;
    std::atomic<bool> wasDetachedTooLate = false;

private:
    std::mutex m_remapping;
};

/// In the order of their first pieces.
std::vector<std::shared_ptr<Mapping>> mappingsOf(const Pieces& pieces)
{
    std::vector<std::shared_ptr<Mapping>> found;
    std::set<const std::uint8_t*> seen;
    const std::scoped_lock lock(liveMappings().mutex);
    const auto& all = liveMappings().byAddress;
    for (const Bytes& piece : pieces) {
        const auto holder = all.lower_bound(piece.data());
        if (holder == all.end() || piece.empty() || !holder->second.bytes.contains(piece)
            || !seen.insert(holder->first).second)
            continue;
        if (auto mapping = holder->second.mapping.lock())
            found.push_back(std::move(mapping));
    }
    return found;
}

std::shared_ptr<Mapping> followingMappingOf(ByteView bytes)
{
    const auto found = mappingsOf({Bytes({}, bytes)});
    return !found.empty() && found[0]->bytes.size() == bytes.size() && !found[0]->isDetached && !found[0]->unchanged
        ? found[0]
        : nullptr;
}

Failure unreadable(const QString& path, const QString& cause)
{
    return failure(Error{cause, "unreadable", std::nullopt, path});
}

Result<Bytes> registeredMapping(const std::shared_ptr<QFile>& file, const QString& path, FileUse use)
{
    const auto state = platform::stateOf(file->handle());
    if (state && state->size == 0)
        return Bytes(QByteArray(""));
    const uchar* data = state ? file->map(0, static_cast<qint64>(state->size)) : nullptr;
    if (!data)
        return unreadable(path, Text::tr("The file cannot be read: %1.").arg(file->errorString()));
    const auto mapping = std::make_shared<Mapping>();
    mapping->file = file;
    mapping->path = path.isEmpty() ? path : QFileInfo(path).canonicalFilePath();
    mapping->state = *state;
    mapping->bytes = ByteView(data, state->size);
    mapping->guard.emplace(data, state->size);

    const std::scoped_lock lock(liveMappings().mutex);
    auto& all = liveMappings().byAddress;
    // The mapping lasts as long as the QFile, even a closed one.
    if (!path.isEmpty() && all.size() >= maxMappingsKeptOpen)
        file->close();
    mapping->handle = file->handle();
    all[data] = {mapping->bytes, use == FileUse::Model ? mapping->path : QString(), mapping};
    return Bytes(mapping, mapping->bytes);
}

} // namespace

Result<Bytes> mapFile(const QString& path, FileUse use)
{
    const QFileInfo info(path);
    if (!info.exists())
        return unreadable(path, Text::tr("The file does not exist."));
    // Opening a pipe would wait for ever.
    if (!info.isFile())
        return unreadable(path, Text::tr("This is not a regular file."));
    const auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        return unreadable(path, Text::tr("The file cannot be read: %1.").arg(file->errorString()));
    return registeredMapping(file, path, use);
}

Result<Bytes> mapOpenFile(const std::shared_ptr<QFile>& file)
{
    return registeredMapping(file, {}, FileUse::Input);
}

bool isFileOfOpenModel(const QString& path)
{
    const QString real = QFileInfo(path).canonicalFilePath();
    const std::scoped_lock lock(liveMappings().mutex);
    return !real.isEmpty() && std::ranges::any_of(liveMappings().byAddress, [&](const auto& each) {
        return each.second.modelPath == real;
    });
}

bool isMappingOf(ByteView bytes, const QString& path)
{
    const auto mapping = followingMappingOf(bytes);
    const auto state = mapping ? platform::stateOf(path) : std::nullopt;
    return state && state->isSameFileAs(mapping->state) && !mapping->hasChanged();
}

std::optional<Bytes> mapAgainWithChanges(ByteView bytes, const std::function<void(std::uint8_t*)>& change)
{
    const auto first = followingMappingOf(bytes);
    const auto file = std::make_shared<QFile>();
    if (!first || first->handle < 0 || first->hasChanged() || !file->open(first->handle, QIODevice::ReadOnly))
        return std::nullopt;
    uchar* data = file->map(0, static_cast<qint64>(bytes.size()), QFile::MapPrivateOption);
    if (!data)
        return std::nullopt;
    file->close();
    const auto mapping = std::make_shared<Mapping>();
    mapping->file = file;
    mapping->unchanged = first;
    mapping->handle = first->handle;
    mapping->path = first->path;
    mapping->state = first->state;
    mapping->bytes = ByteView(data, bytes.size());
    mapping->guard.emplace(data, bytes.size());
    change(data);
    const std::scoped_lock lock(liveMappings().mutex);
    liveMappings().byAddress[data] = {mapping->bytes, {}, mapping};
    return Bytes(mapping, mapping->bytes);
}

void releasePages(ByteView bytes)
{
    for (const auto& mapping : mappingsOf({Bytes({}, bytes)}))
        mapping->release(bytes);
}

Result<void> checkUnchanged(const Pieces& pieces)
{
    for (const auto& mapping : mappingsOf(pieces)) {
        if (mapping->hasChanged())
            return failure(Error{Text::tr("Another program has written over the file since it was opened, so its old "
                                          "content is gone. Open it again."),
                                 "changed-on-disk", std::nullopt, mapping->path});
    }
    return {};
}

void detachFromFiles(const Pieces& pieces, std::uint64_t maxBytes)
{
    for (const auto& mapping : mappingsOf(pieces)) {
        if (mapping->bytes.size() > maxBytes)
            continue;
        maxBytes -= mapping->bytes.size();
        mapping->detach();
    }
}

} // namespace tomo
