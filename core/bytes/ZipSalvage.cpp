#include "core/bytes/Zip.h"

namespace tomo {
namespace {

/// Of an entry that was written as a stream: the descriptor that states the distance to itself. Null if it is lost.
ByteView streamDescriptorIn(ByteView rest)
{
    const std::string_view signature("PK\7\x08");
    for (auto at = rest.chars().find(signature); at != std::string_view::npos;
         at = rest.chars().find(signature, at + 1)) {
        if (rest.read<std::uint32_t>(at + 8) == at)
            return rest.slice(at, 16).value_or(ByteView());
    }
    return {};
}

} // namespace

Result<Zip> Zip::salvage(const Bytes& file)
{
    Zip zip;
    zip.m_file = file;
    zip.m_bytes = file;
    ByteView rest = file;
    constexpr std::uint64_t fixedSize = 30;
    while (rest.startsWith("PK\3\4") && rest.size() >= fixedSize && zip.m_entries.size() < maxZipEntries) {
        const std::uint16_t flags = *rest.read<std::uint16_t>(6);
        const std::uint16_t nameSize = *rest.read<std::uint16_t>(26);
        ZipEntry entry{rest.mid(fixedSize, nameSize).text().replace('\\', '/'), *rest.read<std::uint32_t>(22),
                       *rest.read<std::uint32_t>(14), *rest.read<std::uint16_t>(8), (flags & 1) != 0};
        std::uint64_t packedSize = *rest.read<std::uint32_t>(18);
        entry.header = rest.mid(0, fixedSize + nameSize + *rest.read<std::uint16_t>(28));
        rest = rest.mid(entry.header.size());
        if ((flags & 8) != 0) {
            entry.descriptor = streamDescriptorIn(rest);
            entry.crc = entry.descriptor.read<std::uint32_t>(4).value_or(0);
            packedSize = entry.descriptor.read<std::uint32_t>(8).value_or(UINT32_MAX);
            entry.size = entry.descriptor.read<std::uint32_t>(12).value_or(UINT32_MAX);
        }
        entry.data = rest.mid(0, packedSize);
        entry.isCut = entry.data.size() < packedSize;
        if (entry.isCut)
            entry.size = std::min(entry.size, entry.data.size() * maxDeflateRatio);
        rest = rest.mid(packedSize + entry.descriptor.size());
        zip.m_entries.push_back(std::move(entry));
    }
    if (zip.m_entries.empty())
        return failureAt(0, Text::tr("The zip has neither a directory nor a whole entry."), "zip-damaged");
    return zip;
}

} // namespace tomo
