#include "core/formats/om/Container.h"

#include "core/formats/om/IoTable.h"
#include "core/formats/om/KernelStore.h"
#include "core/formats/om/Op.h"
#include "core/formats/om/Schema.h"

namespace tomo::om {
namespace {

Container::Kind kindOf(ByteView header, bool isVersion2)
{
    const std::uint8_t type = header.read<std::uint8_t>(Header::ModelTypeAt).value_or(0);
    if (isVersion2)
        return type == 3 ? Container::Kind::Flow : type == 5 ? Container::Kind::Bundle : Container::Kind::Ascend;
    if (header.read<std::uint8_t>(Header::OldPlatformTypeAt) != 0)
        return Container::Kind::Ascend;
    return type <= 1             ? Container::Kind::HiaiLegacy
        : type == 3 || type == 7 ? Container::Kind::HiaiIr
                                 : Container::Kind::HiaiCompiled;
}

/// Whether `bytes` end exactly where the content of such a partition ends.
bool endsCleanly(std::uint32_t type, ByteView bytes)
{
    if (type == PartitionType::Kernels || type == PartitionType::CpuKernels)
        return readStore(type, bytes).unreadable.empty();
    if (type == PartitionType::IoTable)
        return readIoTable(bytes).unreadable.empty();
    if (type != PartitionType::Graph && type != PartitionType::Tasks)
        return false;
    wire::Reader fields(bytes);
    while (fields.next()) {}
    return !fields.failed();
}

class ContainerReader {
public:
    ContainerReader(ByteView file, ByteView bytes, int depth, std::vector<Problem>& problems)
        : m_file(file)
        , m_depth(depth)
        , m_problems(problems)
    {
        m_container.bytes = bytes;
    }

    Result<std::shared_ptr<const Container>> read()
    {
        const ByteView bytes = m_container.bytes;
        const std::uint64_t start = m_file.offsetOf(bytes);
        if (bytes.size() < Header::Size)
            return failureAt(start + bytes.size(), Text::tr("The file ends inside its 256-byte OM header."),
                             "om-cut-header");
        if (bytes.read<std::uint8_t>(Header::EncryptedAt) == 1) {
            return failureAt(
                start + Header::EncryptedAt,
                Text::tr("The header says that this OM file is encrypted, by a scheme that is not public."),
                "om-encrypted");
        }
        const std::size_t firstProblem = m_problems.size();
        readHeader();
        readTables();
        checkLength();
        // Tables that are written anew would describe what is left of a cut file as if it were whole.
        for (std::size_t index = firstProblem; m_isCut && index < m_problems.size(); ++index)
            m_problems[index].repairable &=
                m_problems[index].code == "om-magic" || m_problems[index].code == "om-header-size";
        return std::make_shared<const Container>(std::move(m_container));
    }

private:
    void report(const char* code, const QString& message, ByteView where, bool repairable = false,
                Severity severity = Severity::Error)
    {
        m_problems.push_back({severity, code, message, ByteRange{0, m_file.offsetOf(where), where.size()}, repairable});
    }

    void readHeader()
    {
        const ByteView bytes = m_container.bytes;
        if (!bytes.startsWith(Header::magic))
            report("om-magic", Text::tr("The file does not start with the magic number IMOD."), bytes.mid(0, 4), true);
        if (const auto size = *bytes.read<std::uint32_t>(Header::SizeAt); size != Header::Size) {
            report("om-header-size", Text::tr("The header gives its own size as %1 bytes, not 256.").arg(size),
                   bytes.mid(Header::SizeAt, 4), true);
        }
        const auto version = *bytes.read<std::uint32_t>(Header::VersionAt);
        if (version != Header::Version1 && version != Header::Version2) {
            report("om-version", Text::tr("The header has the unknown version 0x%1.").arg(version, 8, 16, QChar('0')),
                   bytes.mid(Header::VersionAt, 4), false, Severity::Warning);
        }
        m_container.isVersion2 = version >= Header::Version2;
        m_container.kind = kindOf(bytes, m_container.isVersion2);
        m_container.hasLongLength = m_container.isVersion2 && bytes.read<std::uint64_t>(Header::LongLengthAt) != 0U;
        m_container.hasWideTables =
            m_container.hasLongLength || m_container.kind == Container::Kind::Flow || isBundle();
        m_container.lengthIncludesHeader = isBundle() && m_container.declaredLength() == bytes.size();
        m_lengthIsRight =
            m_container.lengthIncludesHeader || m_container.declaredLength() == bytes.size() - Header::Size;
    }

    void checkLength()
    {
        if (m_lengthIsRight)
            return;
        const ByteView bytes = m_container.bytes;
        report("om-length-mismatch",
               Text::tr("The header says that %1 bytes follow it, but %2 do.")
                   .arg(m_container.declaredLength())
                   .arg(bytes.size() - Header::Size),
               m_container.hasLongLength ? bytes.mid(Header::LongLengthAt, 8) : bytes.mid(Header::LengthAt, 4), true);
    }

    bool isBundle() const { return m_container.kind == Container::Kind::Bundle; }

    void readTables()
    {
        const ByteView bytes = m_container.bytes;
        const bool hasCount = m_container.isVersion2 && m_container.kind == Container::Kind::Ascend;
        const std::uint32_t declared = hasCount ? std::max(*bytes.read<std::uint32_t>(Header::ModelCountAt), 1U) : 1;
        ByteView rest = bytes.mid(Header::Size);
        while (m_container.tables.size() < std::min(declared, maxSubModels) && !m_isCut
               && (m_container.tables.empty() || !rest.empty())) {
            if (!readTable(rest, m_container.tables.size() + 1 == declared))
                break;
        }
        m_container.trailing = rest;
        if (!m_container.tables.empty() && m_container.tables.size() < declared) {
            m_isCut |= !m_lengthIsRight;
            report("om-model-count",
                   Text::tr("The header counts %1 models, but only %2 can be read.")
                       .arg(declared)
                       .arg(m_container.tables.size()),
                   bytes.mid(Header::ModelCountAt, 4), rest.empty());
        } else if (!rest.empty() && !m_container.tables.empty() && !m_isCut) {
            report("om-trailing-bytes",
                   Text::tr("%1 bytes follow the last partition and belong to nothing.").arg(rest.size()), rest, true,
                   Severity::Warning);
        }
    }

    Partition readEntry(ByteView entry) const
    {
        const auto number = [&](std::uint64_t position) {
            return m_container.hasWideTables ? *entry.read<std::uint64_t>(8 * position)
                                             : *entry.read<std::uint32_t>(4 * position);
        };
        return {.type = *entry.read<std::uint32_t>(0),
                .entry = entry,
                .declaredOffset = number(1),
                .declaredSize = number(2)};
    }

    std::optional<ByteView> entryAt(ByteView table, std::uint64_t index) const
    {
        return table.slice(m_container.tableHeadSize() + index * m_container.entrySize(), m_container.entrySize());
    }

    /// How many entries, with their partitions, fill `rest` exactly; 0 if no number does.
    std::uint32_t fittingCount(ByteView rest) const
    {
        std::uint64_t size = m_container.tableHeadSize();
        for (std::uint32_t count = 1; count <= maxPartitions && size < rest.size(); ++count) {
            const auto entry = entryAt(rest, count - 1);
            if (!entry)
                break;
            size += m_container.entrySize() + std::min(readEntry(*entry).declaredSize, rest.size());
            if (size == rest.size())
                return count;
        }
        return 0;
    }

    /// Moves `rest` past the table and its partitions.
    bool readTable(ByteView& rest, bool isLast)
    {
        const std::uint32_t declared = rest.read<std::uint32_t>(0).value_or(1);
        const std::uint32_t fitting = isLast ? fittingCount(rest) : 0;
        const std::uint32_t count = fitting > 0 ? fitting : declared;
        if (count != declared) {
            report("om-partition-count",
                   Text::tr("The table counts %1 partitions, but its entries describe %2.").arg(declared).arg(count),
                   rest.mid(0, 4), true);
        } else if (count == 0 || count > m_container.partitionLimit()) {
            report("om-partition-count",
                   Text::tr("The table counts %1 partitions; the runtime takes 1 to %2.")
                       .arg(count)
                       .arg(m_container.partitionLimit()),
                   rest.mid(0, 4));
            if (count == 0 || count > maxPartitions)
                return false;
        }
        const std::uint64_t size = m_container.tableHeadSize() + count * m_container.entrySize();
        Table& table = m_container.tables.emplace_back(Table{rest.mid(0, size)});
        if (table.bytes.size() < size) {
            m_isCut = true;
            report("om-cut-table", Text::tr("The file ends inside a partition table."), table.bytes);
        }
        const std::uint64_t start = m_container.bytes.offsetOf(rest) + size;
        for (std::uint32_t index = 0; const auto entry = entryAt(table.bytes, index); ++index) {
            Partition& partition = table.partitions.emplace_back(readEntry(*entry));
            partition.declaredOffset += isBundle() ? std::uint64_t(Header::Size) : start;
        }
        rest = m_container.bytes.mid(placePartitions(table.partitions, start, isLast, fitting > 0));
        for (Partition& partition : table.partitions) {
            checkPartition(partition);
            readEmbedded(partition);
        }
        return true;
    }

    /// The runtime adds up the sizes. Stored offsets are believed only where the sizes cannot be right and they can.
    /// Returns where the last partition ends.
    std::uint64_t placePartitions(std::vector<Partition>& partitions, std::uint64_t start, bool isLast, bool sizesFit)
    {
        const ByteView bytes = m_container.bytes;
        const bool useOffsets = isLast && !sizesFit && !partitions.empty() && partitions.front().declaredOffset >= start
            && std::ranges::is_sorted(partitions, {}, &Partition::declaredOffset)
            && partitions.back().declaredOffset <= bytes.size();
        std::uint64_t position = start;
        for (Partition& partition : partitions) {
            if (useOffsets && partition.declaredOffset > position && !isBundle()) {
                report("om-partition-gap",
                       tomo::Text::tr(
                           "%1 bytes lie between partitions. The runtime expects none, and misreads what follows.")
                           .arg(partition.declaredOffset - position),
                       bytes.mid(position, partition.declaredOffset - position), true);
            }
            position = useOffsets ? partition.declaredOffset : position;
            partition.bytes = bytes.mid(position, partition.declaredSize);
            const bool hasNext = &partition != &partitions.back();
            if (useOffsets && (hasNext || m_lengthIsRight)) {
                const ByteView room =
                    bytes.mid(position, hasNext ? (&partition + 1)->declaredOffset - position : UINT64_MAX);
                if (room.size() < partition.declaredSize || (hasNext && partition.type == PartitionType::Weights)
                    || (room.size() > partition.declaredSize && endsCleanly(partition.type, room)))
                    partition.bytes = room;
            } else {
                partition.isCut = partition.bytes.size() < partition.declaredSize;
            }
            position = bytes.offsetOf(partition.bytes) + partition.bytes.size();
        }
        return position;
    }

    void checkPartition(const Partition& partition)
    {
        const QString name = m_container.partitionName(partition.type);
        const std::uint64_t offset = m_container.bytes.offsetOf(partition.bytes);
        m_isCut |= partition.isCut;
        if (partition.isCut) {
            report("om-partition-past-end",
                   Text::tr("Partition %1 runs past the end of the file: %2 of its %3 bytes are there.")
                       .arg(name)
                       .arg(partition.bytes.size())
                       .arg(partition.declaredSize),
                   partition.bytes.empty() ? partition.entry : partition.bytes);
        } else if (partition.bytes.size() != partition.declaredSize) {
            report("om-partition-size",
                   Text::tr("The table gives partition %1 a size of %2 bytes, but it has %3.")
                       .arg(name)
                       .arg(partition.declaredSize)
                       .arg(partition.bytes.size()),
                   partition.entry, true);
        } else if (offset != partition.declaredOffset && !m_isCut) {
            report("om-partition-offset",
                   Text::tr("The table puts partition %1 at offset %2, but the sizes before it add up to %3.")
                       .arg(name)
                       .arg(partition.declaredOffset)
                       .arg(offset),
                   partition.entry, true,
                   m_container.kind == Container::Kind::Ascend ? Severity::Warning : Severity::Error);
        }
    }

    void readEmbedded(Partition& partition)
    {
        ByteView content;
        if (isBundle() && partition.type == PartitionType::BundleMember) {
            content = partition.bytes;
        } else if (m_container.kind == Container::Kind::Flow && partition.type == PartitionType::FlowMember) {
            wire::Reader fields(partition.bytes);
            while (fields.next())
                content = fields->number == FlowField::Content ? fields->payload : content;
            if (const auto cut = fields.cutField(); cut && cut->number == FlowField::Content)
                content = cut->payload;
            // A member for the host's CPU holds something other than an OM file.
            if (!looksLikeContainer(content))
                return;
        }
        if (content.empty())
            return;
        if (m_depth >= maxEmbeddingDepth) {
            report("limit", Text::tr("Containers are nested more than %1 deep.").arg(maxEmbeddingDepth), content);
            return;
        }
        if (const auto inner = ContainerReader(m_file, content, m_depth + 1, m_problems).read())
            partition.embedded = *inner;
        else
            report(qPrintable(inner.error().code), inner.error().message, content);
    }

    ByteView m_file;
    int m_depth;
    std::vector<Problem>& m_problems;
    Container m_container;
    bool m_lengthIsRight = false;
    bool m_isCut = false;
};

} // namespace

const Partition* Table::find(std::uint32_t type) const
{
    const auto found = std::ranges::find(partitions, type, &Partition::type);
    return found == partitions.end() ? nullptr : &*found;
}

ByteView Table::bytesOf(std::uint32_t type) const
{
    const Partition* partition = find(type);
    return partition ? partition->bytes : ByteView();
}

std::uint64_t Container::declaredLength() const
{
    return hasLongLength ? *bytes.read<std::uint64_t>(Header::LongLengthAt)
                         : *bytes.read<std::uint32_t>(Header::LengthAt);
}

std::uint32_t Container::partitionLimit() const
{
    return kind == Kind::Ascend ? maxOrdinaryPartitions : maxPartitions;
}

bool Container::isIoTable(std::uint32_t type) const
{
    return !isHiai() && (type == PartitionType::IoTable || (type == PartitionType::Flow && kind != Kind::Flow));
}

QString Container::partitionName(std::uint32_t type) const
{
    const QString name =
        codeName(isHiai() ? "HiaiPartition" : "AscendPartition", isIoTable(type) ? PartitionType::IoTable : type);
    return name.front().isDigit() ? "TYPE_" + name : name;
}

bool looksLikeContainer(ByteView file)
{
    const auto version = file.read<std::uint32_t>(Header::VersionAt);
    return file.startsWith(Header::magic)
        || (file.read<std::uint32_t>(Header::SizeAt) == Header::Size
            && (version == Header::Version1 || version == Header::Version2));
}

Result<std::shared_ptr<const Container>> readContainer(ByteView file, std::vector<Problem>& problems)
{
    return ContainerReader(file, file, 0, problems).read();
}

std::vector<PartitionPlace> allPartitions(const Container& root)
{
    std::vector<PartitionPlace> places;
    for (const Table& table : root.tables) {
        for (const Partition& partition : table.partitions) {
            places.push_back({&root, &table, &partition});
            if (partition.embedded)
                std::ranges::copy(allPartitions(*partition.embedded), std::back_inserter(places));
        }
    }
    return places;
}

} // namespace tomo::om
