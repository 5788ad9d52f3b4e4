#include "core/edit/FileImage.h"

#include "core/bytes/MappedFile.h"

#include <QDir>
#include <cstring>

namespace tomo {
namespace {

// Patched pages are private memory.
constexpr std::uint64_t maxPatchedBytes = 64 << 20;

struct ImagePatch {
    std::uint64_t offset;
    ByteView bytes;
};

// Where two layouts of one size take their bytes from different places; nothing if that is too much.
std::optional<std::vector<ImagePatch>> patchesBetween(const Pieces& from, const Pieces& to)
{
    std::vector<ImagePatch> patches;
    std::uint64_t offset = 0;
    std::uint64_t patched = 0;
    auto next = from.begin();
    ByteView old;
    for (const Bytes& piece : to) {
        for (ByteView rest = piece; !rest.empty();) {
            while (old.empty())
                old = *next++;
            const std::uint64_t size = std::min(old.size(), rest.size());
            if (old.data() != rest.data()) {
                patches.push_back({offset, rest.mid(0, size)});
                patched += size;
            }
            old = old.mid(size);
            rest = rest.mid(size);
            offset += size;
        }
    }
    return patched <= maxPatchedBytes ? std::optional(patches) : std::nullopt;
}

std::optional<Bytes> patchedMapping(const ImageBacking& backing, const Pieces& layout)
{
    const std::uint64_t size = sizeOf(layout);
    const auto patches = size == backing.bytes.size() ? patchesBetween(backing.layout, layout) : std::nullopt;
    if (!patches)
        return std::nullopt;
    if (patches->empty())
        return backing.bytes;
    return mapAgainWithChanges(backing.bytes, [&](std::uint8_t* data) {
        for (const ImagePatch& patch : *patches)
            std::memcpy(data + patch.offset, patch.bytes.data(), patch.bytes.size());
    });
}

} // namespace

std::vector<std::uint64_t> FileImage::pieceEnds() const
{
    std::vector<std::uint64_t> ends;
    ends.reserve(layout.size());
    for (const Bytes& piece : layout)
        ends.push_back((ends.empty() ? 0 : ends.back()) + piece.size());
    return ends;
}

void FileImage::appendLayoutOf(ByteView part, const std::vector<std::uint64_t>& ends, Pieces& ranges) const
{
    std::uint64_t offset = bytes.offsetOf(part);
    const std::uint64_t end = offset + part.size();
    for (auto index = std::ranges::upper_bound(ends, offset) - ends.begin(); offset < end; ++index) {
        const Bytes& piece = layout[index];
        ranges.push_back(piece.share(piece.mid(offset - (ends[index] - piece.size()), end - offset)));
        offset += ranges.back().size();
    }
}

Result<FileImage> imageOf(Pieces layout, const std::vector<std::shared_ptr<const ImageBacking>>& backings,
                          const QString& folder, Progress& progress)
{
    if (sizeOf(layout) > maxImageInMemory) {
        for (const auto& backing : backings) {
            if (auto bytes = patchedMapping(*backing, layout))
                return FileImage{std::move(layout), std::move(*bytes), backing};
        }
    }
    if (layout.size() == 1)
        return FileImage{layout, layout.front()};
    if (sizeOf(layout) <= maxImageInMemory || folder.isEmpty())
        return FileImage{layout, Bytes(layout.empty() ? QByteArray("") : joined(layout))};

    // Beside the model, saving can rename it and need not copy it.
    const QString place = QFileInfo(folder).isWritable() ? folder : QDir::tempPath();
    return WorkingFile::write(place, layout, progress).map([&](const std::shared_ptr<WorkingFile>& file) {
        auto backing = std::make_shared<const ImageBacking>(ImageBacking{layout, file->bytes(), file});
        return FileImage{std::move(layout), file->bytes(), std::move(backing)};
    });
}

} // namespace tomo
