#pragma once

#include "core/bytes/FileSet.h"
#include "core/bytes/Progress.h"
#include "core/bytes/Splice.h"

#include <mutex>

namespace tomo {

/// Real packages have tens of entries, and a split model some thousands.
inline constexpr std::uint64_t maxZipEntries = 100000;
/// What is inflated from one zip lies in memory. Stored entries are only mapped, and do not count.
inline constexpr std::uint64_t maxInflatedBytes = 8ULL << 30;

/// Deflate cannot pack tighter than 1032 to 1.
inline constexpr std::uint64_t maxDeflateRatio = 1040;

struct ZipEntry {
    QString name; ///< As in the zip, so it may lead anywhere; ZipFiles lists only those that stay inside.
    std::uint64_t size = 0; ///< When unpacked.
    std::uint32_t crc = 0;
    int method = 0;
    bool encrypted = false;
    bool isCut = false; ///< The file ends inside it. Reading gives as much as there is.

    // In file order. All are null where the entry cannot be found or has an unknown method.
    ByteView header;
    ByteView data; ///< As it lies in the zip.
    ByteView descriptor; ///< Usually empty.

    std::uint64_t recordOffset = 0; ///< Of its record in the directory, as the zip counts.

    bool isFolder() const { return name.endsWith('/'); }
    bool isStored() const { return method == 0; }
};

/// The directory of a zip, which may be the tail of another file. Its offsets may count from either start.
class Zip {
public:
    /// Whether the file ends in a zip's last record. Quick.
    static bool isAtEndOf(ByteView file);
    static Result<Zip> open(const Bytes& file);
    /// The entries from the start of a zip whose directory is lost, which QuaZip cannot open. It cannot be rewritten.
    static Result<Zip> salvage(const Bytes& file);

    const Bytes& file() const { return m_file; }
    /// In the order of the directory.
    const std::vector<ZipEntry>& entries() const { return m_entries; }
    /// From the first entry to the end of the file.
    ByteView bytes() const { return m_bytes; }
    /// From the central directory to the end of the file; null if the zip was salvaged.
    ByteView directory() const { return m_directory; }

    /// The content, or its first `limit` bytes. A stored entry shares the file's bytes, and its checksum is not read.
    Result<Bytes> read(const ZipEntry& entry, std::uint64_t limit = UINT64_MAX, Progress* progress = nullptr) const;
    /// Whether the entry's content has its checksum. One that cannot be read for lack of a password or method passes.
    bool isIntact(const ZipEntry& entry) const;

private:
    void findDirectory();

    Bytes m_file;
    std::vector<ZipEntry> m_entries;
    ByteView m_bytes;
    ByteView m_directory;
};

std::uint32_t zipChecksum(const Pieces& content);

/// The files of a zip. Each is inflated once, when it is first opened.
class ZipFiles final : public FileSet {
public:
    explicit ZipFiles(Zip zip);
    Result<Bytes> open(const QString& path) const override;
    QStringList list(const QString& folder) const override;

    Result<Bytes> open(const QString& path, Progress* progress) const;
    const Zip& zip() const { return m_zip; }
    /// Null if there is none.
    const ZipEntry* entry(const QString& path) const;

private:
    Zip m_zip;
    std::map<QString, std::size_t> m_entryByPath;
    mutable std::mutex m_mutex;
    mutable std::map<const ZipEntry*, Bytes> m_inflated;
    mutable std::uint64_t m_inflatedBytes = 0;
};

/// An entry to be written.
struct ZipMember {
    QString name;
    std::optional<Pieces> content; ///< Nothing copies `original` as it is.
    const ZipEntry* original = nullptr; ///< Gives its date, attributes and method. Without one, the member is stored.
};

/// A zip whose pieces share all stored and copied content. The members' originals are entries of `from`.
/// Its offsets count as if `bytesBefore` bytes preceded it.
Result<Pieces> writeZip(const std::vector<ZipMember>& members, const Zip* from = nullptr,
                        std::uint64_t bytesBefore = 0);

} // namespace tomo
