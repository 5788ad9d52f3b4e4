#include "core/formats/om/write/Assemble.h"

#include "core/formats/om/KernelStore.h"

namespace tomo::om {
namespace {

/// A count or a type, which a wide table follows with four unused bytes.
QByteArray tableWord(const Container& form, std::uint32_t number, ByteView original)
{
    return littleEndian(number)
        + (form.hasWideTables ? littleEndian(original.read<std::uint32_t>(4).value_or(0)) : QByteArray());
}

} // namespace

Result<Pieces> assemble(const Container& form, QByteArray header, const std::vector<TableDraft>& tables,
                        const Bytes& trailing)
{
    const auto number = [&](std::uint64_t value) {
        return form.hasWideTables ? littleEndian(value) : littleEndian(static_cast<std::uint32_t>(value));
    };
    Pieces pieces(1);
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const TableDraft& partitions = tables[index];
        QByteArray table = tableWord(form, static_cast<std::uint32_t>(partitions.size()),
                                     index < form.tables.size() ? form.tables[index].bytes : ByteView());
        // Only a bundle's offsets count from the start of the table.
        std::uint64_t offset =
            form.kind == Container::Kind::Bundle ? form.tableHeadSize() + partitions.size() * form.entrySize() : 0;
        for (const PartitionDraft& partition : partitions) {
            const std::uint64_t size = sizeOf(partition.content);
            table += tableWord(form, partition.type, partition.original ? partition.original->entry : ByteView())
                + number(offset) + number(size);
            offset += size;
        }
        pieces.emplace_back(table);
        for (const PartitionDraft& partition : partitions)
            pieces.insert(pieces.end(), partition.content.begin(), partition.content.end());
    }
    pieces.push_back(trailing);
    const std::uint64_t length = sizeOf(pieces) + (form.lengthIncludesHeader ? Header::Size : 0U);
    if (form.hasLongLength)
        header.replace(Header::LongLengthAt, 8, littleEndian(length));
    else if (length <= UINT32_MAX)
        header.replace(Header::LengthAt, 4, littleEndian(static_cast<std::uint32_t>(length)));
    else
        return failure(Text::tr("The result is larger than the 4 GiB that this file's header can describe."), "limit");
    pieces.front() = Bytes(header);
    std::erase_if(pieces, [](const Bytes& piece) { return piece.empty(); });
    return pieces;
}

QByteArray headerName(const QString& name)
{
    const QByteArray whole = name.toUtf8();
    qsizetype size = std::min<qsizetype>(whole.size(), Header::NameSize - 1);
    // No character is cut in two.
    while (size < whole.size() && (whole[size] & 0xC0) == 0x80)
        --size;
    return whole.left(size).leftJustified(Header::NameSize, 0);
}

} // namespace tomo::om
