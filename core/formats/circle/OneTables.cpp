#include "core/formats/circle/OneTables.h"

#include "core/bytes/Result.h"
#include "core/formats/flatbuffer/Draft.h"

namespace tomo::circle {

std::vector<std::uint32_t> OneTable::Entry::numbers() const
{
    return flat::numbersIn<std::uint32_t>(content);
}

OneTable OneTable::read(ByteView bytes, Unit unit, const QString& name)
{
    OneTable table;
    const auto fault = [&](const char* code, const QString& message, ByteView place) {
        if (std::ranges::none_of(table.faults, [&](const Fault& known) { return qstrcmp(known.code, code) == 0; }))
            table.faults.push_back({code, message, place});
    };
    const auto declared = bytes.read<std::uint32_t>(0);
    std::uint64_t position = 4;
    while (position < bytes.size()) {
        const auto length = bytes.read<std::uint32_t>(position + 4);
        const auto content =
            length ? bytes.slice(position + 8, *length * static_cast<std::uint64_t>(unit)) : std::nullopt;
        if (!content)
            break;
        table.entries.push_back({*bytes.read<std::uint32_t>(position), *content});
        if (unit == Unit::Character && !content->chars().ends_with('\0'))
            fault("one-table-name", Text::tr("A name in %1 does not end in a NUL.").arg(name), *content);
        position += 8 + content->size();
    }
    if (position != bytes.size())
        fault("one-table-cut", Text::tr("Entry %1 of %2 is cut off.").arg(QString::number(table.entries.size()), name),
              bytes.mid(declared ? position : 0));
    else if (*declared != table.entries.size())
        fault("one-table-count",
              Text::tr("%1 declares %2 entries, but holds %3.")
                  .arg(name, QString::number(*declared), QString::number(table.entries.size())),
              bytes.mid(0, 4));

    if (!std::ranges::is_sorted(table.entries, {}, &Entry::id))
        std::ranges::stable_sort(table.entries, {}, &Entry::id);
    if (const auto first = std::ranges::adjacent_find(table.entries, {}, &Entry::id); first != table.entries.end()) {
        fault("one-table-repeated-id",
              Text::tr("%1 has the id %2 more than once.").arg(name, QString::number(first->id)),
              bytes.mid(bytes.offsetOf(first[1].content) - 8, 4));
        table.entries.erase(std::ranges::unique(table.entries, {}, &Entry::id).begin(), table.entries.end());
    }
    return table;
}

const OneTable::Entry* OneTable::find(std::uint32_t id) const
{
    if (id < entries.size() && entries[id].id == id)
        return &entries[id];
    const auto found = std::ranges::lower_bound(entries, id, {}, &Entry::id);
    return found != entries.end() && found->id == id ? &*found : nullptr;
}

OneContents contentsOf(const OneTable& table)
{
    OneContents contents;
    for (const OneTable::Entry& entry : table.entries)
        contents.emplace_hint(contents.end(), entry.id, entry.content.copy());
    return contents;
}

QByteArray encodeOneTable(const OneContents& contents, OneTable::Unit unit)
{
    QByteArray bytes = flat::bytesOfNumbers(std::vector{static_cast<std::uint32_t>(contents.size())});
    for (const auto& [id, content] : contents) {
        const auto length = static_cast<std::uint32_t>(content.size() / static_cast<int>(unit));
        bytes += flat::bytesOfNumbers(std::vector{id, length}) + content;
    }
    return bytes;
}

} // namespace tomo::circle
