#pragma once

#include "core/bytes/Bytes.h"
#include "core/bytes/Result.h"
#include "core/model/Problem.h"

#include <vector>

namespace tomo::om {

/// Where the header keeps what.
struct Header {
    enum : std::uint32_t {
        SizeAt = 4,
        VersionAt = 8,
        LengthAt = 76,
        EncryptedAt = 80,
        ModelTypeAt = 82,
        NameAt = 84,
        NameSize = 32,
        ModelCountAt = 156,
        OldPlatformTypeAt = 176,
        LongLengthAt = 184,
        Size = 256,
        Version1 = 0x10000000,
        Version2 = 0x20000000,
    };
    static constexpr std::string_view magic = "IMOD";
};

/// What the Ascend runtime takes in one table.
inline constexpr std::uint32_t maxOrdinaryPartitions = 8;
inline constexpr std::uint32_t maxPartitions = 4096;
inline constexpr std::uint32_t maxSubModels = 16384;
/// OM files inside OM files.
inline constexpr int maxEmbeddingDepth = 8;

struct Container;

struct Partition {
    std::uint32_t type = 0;
    ByteView entry;
    ByteView bytes; ///< Where it really lies, as far as the file goes.
    std::uint64_t declaredOffset = 0; ///< From the start of its container.
    std::uint64_t declaredSize = 0;
    bool isCut = false;
    std::shared_ptr<const Container> embedded; ///< The OM file that a member of a flow or a bundle holds.
};

struct Table {
    ByteView bytes;
    std::vector<Partition> partitions;

    /// The first of this type, which is the one that counts.
    const Partition* find(std::uint32_t type) const;
    ByteView bytesOf(std::uint32_t type) const;
};

/// An OM file's header and partitions.
struct Container {
    enum class Kind : std::uint8_t { Ascend, Flow, Bundle, HiaiLegacy, HiaiIr, HiaiCompiled };

    ByteView bytes;
    Kind kind = Kind::Ascend;
    bool isBare = false; ///< Only a graph partition, without header or table, as a compiler saves its stages.
    bool isVersion2 = false;
    bool hasWideTables = false;
    bool hasLongLength = false;
    bool lengthIncludesHeader = false; ///< Only a bundle's may.
    std::vector<Table> tables; ///< One for each sub-model.
    ByteView trailing; ///< After the last partition.

    bool isHiai() const { return kind >= Kind::HiaiLegacy; }
    std::uint64_t tableHeadSize() const { return hasWideTables ? 8 : 4; }
    std::uint64_t entrySize() const { return hasWideTables ? 24 : 12; }
    std::uint64_t declaredLength() const;
    std::uint32_t partitionLimit() const;
    QString partitionName(std::uint32_t type) const;
    bool isIoTable(std::uint32_t type) const;
};

/// A partition with what holds it.
struct PartitionPlace {
    const Container* container;
    const Table* table;
    const Partition* partition;
};

/// Also of a file whose magic number is damaged.
bool looksLikeContainer(ByteView file);
Result<std::shared_ptr<const Container>> readContainer(ByteView file, std::vector<Problem>& problems);
/// In file order: those of an embedded file follow the partition that holds it.
std::vector<PartitionPlace> allPartitions(const Container& root);

} // namespace tomo::om
