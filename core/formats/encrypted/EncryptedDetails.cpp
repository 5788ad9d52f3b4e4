#include "core/formats/encrypted/EncryptedDetails.h"

namespace tomo::encrypted {

std::vector<Region> EncryptedDetails::regions(const Model&, std::uint32_t file) const
{
    if (file < inner->files.size())
        return inner->details->regions(*inner, file);
    const Sealed& entry = sealed[file - inner->files.size()];
    std::vector<Region> blocks;
    for (const Block& block : entry.opened.blocks) {
        Region region{.name = Text::tr("Encrypted block %1").arg(blocks.size()),
                      .kind = RegionKind::CipherBlock,
                      .offset = entry.container.offsetOf(block.whole),
                      .size = block.whole.size(),
                      .detail = nameOf(entry.opened.scheme.cipher)};
        if (block.data.size() != block.declaredSize)
            region.declaredSize = region.size - block.data.size() + block.declaredSize;
        std::uint64_t offset = region.offset;
        const auto add = [&](const QString& name, std::uint64_t size, RegionKind kind = RegionKind::Field) {
            const ByteView bytes = entry.container.mid(offset, size);
            const QString detail = size == 4 && offset != region.offset
                ? QString::number(bytes.read<std::uint32_t>(0).value_or(0))
                : size <= cipherBlockSize ? QString::fromLatin1(bytes.copy().toHex())
                                          : QString();
            if (size > 0)
                region.children.push_back(
                    {.name = name, .kind = kind, .offset = offset, .size = size, .detail = detail});
            offset += size;
        };
        add(Text::tr("Magic number"), 4);
        add(Text::tr("Authentication tag"), block.tag.size());
        add(Text::tr("Block length"), 4);
        add(Text::tr("IV length"), 4);
        add(Text::tr("Initialization vector"), block.iv.size());
        add(Text::tr("Ciphertext length"), 4);
        add(Text::tr("Ciphertext"), block.data.size(), RegionKind::CipherBlock);
        blocks.push_back(std::move(region));
    }
    return blocks;
}

} // namespace tomo::encrypted
