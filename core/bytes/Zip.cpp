#include "core/bytes/Zip.h"

#include "core/bytes/ZipCursor.h"

#include <span>

namespace tomo {
namespace {

constexpr std::uint64_t zipEndRecordSize = 22;
constexpr std::uint64_t zipLocalHeaderSize = 30;
constexpr std::uint64_t zipMaxDescriptorSize = 24;
constexpr std::uint64_t zipReadStep = 1 << 22;

Failure zipDamage(const QString& message, const QString& name = {})
{
    return failure(name.isNull() ? message : message.arg(name), "zip-damaged");
}

ZipEntry zipEntryAt(const ZipCursor& cursor, const ZipCursor::Record& record, ByteView file)
{
    const unz_file_info64& info = record.info;
    ZipEntry entry{QString::fromUtf8(record.name).replace('\\', '/'), info.uncompressed_size,
                   static_cast<std::uint32_t>(info.crc), static_cast<int>(info.compression_method),
                   (info.flag & 1) != 0};
    if (unzOpenCurrentFile2(cursor.handle(), nullptr, nullptr, 1) != UNZ_OK)
        return entry;
    const std::uint64_t start = unzGetCurrentFileZStreamPos64(cursor.handle());
    const std::uint64_t headerSize = zipLocalHeaderSize + info.size_filename
        + static_cast<std::uint64_t>(unzGetLocalExtrafield(cursor.handle(), nullptr, 0));
    unzCloseCurrentFile(cursor.handle());
    const auto header = file.slice(start - headerSize, headerSize);
    const auto data = file.slice(start, info.compressed_size);
    if (header && data) {
        entry.header = *header;
        entry.data = *data;
        entry.descriptor = file.mid(start + data->size(), (info.flag & 8) != 0 ? zipMaxDescriptorSize : 0);
    }
    return entry;
}

/// Returns how many bytes came out.
std::uint64_t inflateInto(std::span<Bytef> out, ByteView packed, Progress* progress)
{
    z_stream stream{};
    stream.next_in = const_cast<Bytef*>(packed.data());
    stream.next_out = out.data();
    std::uint64_t done = 0;
    for (int status = inflateInit2(&stream, -MAX_WBITS); status == Z_OK && done < out.size();) {
        stream.avail_in = static_cast<uInt>(std::min<std::uint64_t>(zipReadStep, packed.end() - stream.next_in));
        stream.avail_out = static_cast<uInt>(std::min(zipReadStep, out.size() - done));
        status = inflate(&stream, Z_NO_FLUSH);
        done = static_cast<std::uint64_t>(stream.next_out - out.data());
        if (progress && !progress->report(done, out.size()))
            break;
    }
    inflateEnd(&stream);
    return done;
}

} // namespace

bool Zip::isAtEndOf(ByteView file)
{
    const ByteView tail = file.mid(file.size() - std::min(file.size(), zipEndRecordSize + UINT16_MAX));
    const std::string_view signature("PK\5\6");
    for (auto at = tail.chars().find(signature); at != std::string_view::npos;
         at = tail.chars().find(signature, at + 1)) {
        const auto commentSize = tail.read<std::uint16_t>(at + zipEndRecordSize - 2);
        if (commentSize && at + zipEndRecordSize + *commentSize == tail.size())
            return true;
    }
    return false;
}

Result<Zip> Zip::open(const Bytes& file)
{
    const ZipCursor cursor(file);
    unz_global_info64 global{};
    if (!cursor.handle() || unzGetGlobalInfo64(cursor.handle(), &global) != UNZ_OK)
        return failureAt(file.size(), Text::tr("The zip has no directory at its end. It may have been cut short."),
                         "zip-damaged");
    if (global.number_entry > maxZipEntries)
        return failure(Text::tr("The zip has more than %1 entries.").arg(maxZipEntries), "limit");

    Zip zip;
    zip.m_file = file;
    constexpr std::uint64_t recordSize = 46;
    std::uint64_t offset = unzGetOffset64(cursor.handle());
    for (std::uint64_t index = 0; index < global.number_entry; ++index) {
        const auto record = cursor.recordAt(offset);
        if (!record)
            return zipDamage(Text::tr("The zip's directory is damaged at entry %1."), QString::number(index));
        zip.m_entries.push_back(zipEntryAt(cursor, *record, file));
        zip.m_entries.back().recordOffset = offset;
        offset += recordSize + record->name.size() + record->extra.size() + record->comment.size();
    }
    zip.findDirectory();
    return zip;
}

void Zip::findDirectory()
{
    std::vector<std::uint64_t> starts;
    std::uint64_t end = 0;
    for (const ZipEntry& entry : m_entries) {
        if (entry.header.isNull())
            continue;
        starts.push_back(m_file.offsetOf(entry.header));
        end = std::max(end, m_file.offsetOf(entry.descriptor));
    }
    const std::string_view chars = m_file.chars();
    m_directory = m_file.mid(m_entries.empty() ? chars.rfind("PK\5\6") : chars.find("PK\1\2", end));
    starts.push_back(m_file.offsetOf(m_directory));
    std::ranges::sort(starts);
    m_bytes = m_file.mid(starts.front());

    // A descriptor has one of four sizes, and nothing says which: it ends where the next thing starts.
    for (ZipEntry& entry : m_entries) {
        if (entry.descriptor.empty())
            continue;
        const std::uint64_t start = m_file.offsetOf(entry.descriptor);
        const auto next = std::ranges::lower_bound(starts, start);
        entry.descriptor = entry.descriptor.mid(0, next == starts.end() ? 0 : *next - start);
    }
}

Result<Bytes> Zip::read(const ZipEntry& entry, std::uint64_t limit, Progress* progress) const
{
    const auto damaged = [&] { return zipDamage(Text::tr("The zip's entry \"%1\" is damaged."), entry.name); };
    if (entry.encrypted)
        return failure(Text::tr("The zip's entry \"%1\" needs a password. Unpack the zip first.").arg(entry.name),
                       "zip-unsupported");
    if (!entry.isStored() && entry.method != Z_DEFLATED)
        return failure(Text::tr("The zip's entry \"%1\" is packed by method %2, which is not supported. "
                                "Unpack the zip first.")
                           .arg(entry.name, QString::number(entry.method)),
                       "zip-unsupported");
    if (entry.data.isNull())
        return damaged();
    if (entry.isStored())
        return m_file.share(entry.data.mid(0, limit));

    const std::uint64_t size = std::min(limit, entry.size);
    if (size > maxInflatedBytes)
        return failure(Text::tr("The zip would inflate to more than %1 GiB.").arg(maxInflatedBytes >> 30), "limit");
    if (entry.size / maxDeflateRatio > entry.data.size())
        return damaged();
    const std::shared_ptr<Bytef[]> buffer(new (std::nothrow) Bytef[size + 1]);
    if (!buffer)
        return failure(Text::tr("There is not enough memory to inflate \"%1\".").arg(entry.name), "limit");
    Bytes content(buffer, ByteView(buffer.get(), inflateInto({buffer.get(), size}, entry.data, progress)));
    if (progress && progress->isCancelled())
        return cancelled();
    if (!entry.isCut && (content.size() < size || (size == entry.size && zipChecksum({content}) != entry.crc)))
        return damaged();
    return content;
}

bool Zip::isIntact(const ZipEntry& entry) const
{
    const auto content = read(entry);
    if (!content)
        return content.error().code != u"zip-damaged";
    return !entry.isStored() || zipChecksum({*content}) == entry.crc;
}

std::uint32_t zipChecksum(const Pieces& content)
{
    uLong crc = 0;
    for (const Bytes& piece : content) {
        if (!piece.empty())
            crc = crc32_z(crc, piece.data(), piece.size());
    }
    return static_cast<std::uint32_t>(crc);
}

ZipFiles::ZipFiles(Zip zip)
    : m_zip(std::move(zip))
{
    for (std::size_t index = 0; index < m_zip.entries().size(); ++index) {
        const ZipEntry& entry = m_zip.entries()[index];
        // Of two entries with one name the later counts, as it would after unpacking.
        if (const auto path = containedPath(entry.name); path && !entry.isFolder())
            m_entryByPath[*path] = index;
    }
}

const ZipEntry* ZipFiles::entry(const QString& path) const
{
    const auto found = m_entryByPath.find(containedPath(path).value_or(QString()));
    return found == m_entryByPath.end() ? nullptr : &m_zip.entries()[found->second];
}

Result<Bytes> ZipFiles::open(const QString& path) const
{
    return open(path, nullptr);
}

Result<Bytes> ZipFiles::open(const QString& path, Progress* progress) const
{
    if (const auto clean = containedPath(path); !clean)
        return failure(clean.error());
    const ZipEntry* found = entry(path);
    if (!found)
        return failure(Error{Text::tr("The zip holds no such file."), "unreadable", std::nullopt, path});
    if (found->isStored())
        return m_zip.read(*found);

    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_inflated.find(found); known != m_inflated.end())
        return known->second;
    if (found->size > maxInflatedBytes - m_inflatedBytes)
        return failure(Text::tr("The zip would inflate to more than %1 GiB.").arg(maxInflatedBytes >> 30), "limit");
    // Counted even if it fails, so that damaged entries cannot multiply the work.
    m_inflatedBytes += found->size;
    auto bytes = m_zip.read(*found, UINT64_MAX, progress);
    if (bytes)
        m_inflated[found] = *bytes;
    return bytes;
}

QStringList ZipFiles::list(const QString& folder) const
{
    const auto clean = containedPath(folder);
    if (!clean)
        return {};
    const QString prefix = clean->isEmpty() || *clean == "." ? QString() : *clean + '/';
    QStringList paths;
    for (auto at = m_entryByPath.lower_bound(prefix); at != m_entryByPath.end() && at->first.startsWith(prefix); ++at)
        paths.append(at->first);
    return paths;
}

} // namespace tomo
