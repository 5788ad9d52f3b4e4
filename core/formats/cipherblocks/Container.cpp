#include "core/formats/cipherblocks/Container.h"

#include "core/bytes/Key.h"

namespace tomo::encrypted {
namespace {

/// That of GCM; the other ciphers follow in the order of the enum.
constexpr std::uint32_t firstMagic = 0x7F3A5ED8;
/// What a block's length counts besides the ciphertext: the IV and two lengths.
constexpr std::uint64_t blockOverhead = 24;
/// Enough for any format to recognize its own.
constexpr qsizetype plaintextToJudge = 4096;

/// The block that `bytes` starts with, if its three lengths agree.
std::optional<Block> blockAt(ByteView bytes, std::uint32_t magic, bool hasTag)
{
    const std::uint64_t lengths = hasTag ? 4 + cipherBlockSize : 4;
    const auto size = bytes.read<std::uint32_t>(lengths + blockOverhead);
    if (!size || bytes.read<std::uint32_t>(0) != magic || bytes.read<std::uint32_t>(lengths) != *size + blockOverhead
        || bytes.read<std::uint32_t>(lengths + 4) != cipherBlockSize)
        return std::nullopt;
    const std::uint64_t headerSize = lengths + blockOverhead + 4;
    return Block{bytes.mid(0, headerSize + *size), hasTag ? bytes.mid(4, cipherBlockSize) : ByteView(),
                 bytes.mid(lengths + 8, cipherBlockSize), bytes.mid(headerSize, *size), *size};
}

Result<Opened> listBlocks(ByteView container)
{
    const std::uint32_t magic = container.read<std::uint32_t>(0).value_or(0);
    Opened opened;
    opened.scheme = {static_cast<Cipher>((magic - firstMagic) % 3),
                     magic == firstMagic && blockAt(container, magic, false)};
    const bool hasTag = magic == firstMagic && !opened.scheme.isLegacy;
    for (std::uint64_t offset = 0; offset < container.size(); offset += opened.blocks.back().whole.size()) {
        const auto block = blockAt(container.mid(offset), magic, hasTag);
        if (!block) {
            opened.damage.push_back(
                {Text::tr("The header of an encrypted block is cut or damaged."), "encrypted-block-header", offset});
            break;
        }
        if (opened.blocks.size() == maxBlocks)
            return failureAt(offset, Text::tr("The file has more than %1 encrypted blocks.").arg(maxBlocks), "limit");
        if (block->data.size() < block->declaredSize) {
            opened.damage.push_back(
                {Text::tr("The file is cut short: an encrypted block declares %1 bytes, but only %2 remain.")
                     .arg(block->declaredSize)
                     .arg(block->data.size()),
                 "encrypted-truncated", offset});
        }
        opened.blocks.push_back(*block);
    }
    if (opened.blocks.empty())
        return failure(opened.damage.empty() ? Error{Text::tr("The file is empty.")} : opened.damage[0]);
    return opened;
}

Result<Opened> decryptBlocks(Opened opened, ByteView container, const QByteArray& key,
                             const std::function<bool(const Bytes&)>& looksRight, Progress& progress)
{
    QByteArray plaintext;
    plaintext.reserve(static_cast<qsizetype>(container.size()) + qsizetype{cipherBlockSize});
    bool keyIsRight = false;
    for (const Block& block : opened.blocks) {
        const std::uint64_t offset = container.offsetOf(block.whole);
        if (!progress.report(offset, container.size()))
            return cancelled();
        const auto intact = decipher(opened.scheme.cipher, key, block.iv, block.tag, block.data, plaintext);
        if (!intact)
            return failure(intact.error());
        keyIsRight = keyIsRight || (*intact && !block.tag.isNull());
        if (!keyIsRight && (plaintext.size() >= plaintextToJudge || &block == &opened.blocks.back())) {
            keyIsRight = plaintext.isEmpty() ? *intact : looksRight(Bytes({}, ByteView(plaintext)));
            if (!keyIsRight)
                return failure(Text::tr("The key is wrong, or the file is damaged at its start."), errors::wrongKey);
        }
        if (!*intact && block.data.size() == block.declaredSize) {
            opened.damage.push_back(
                {Text::tr("An encrypted block fails its check of tag or padding, so its content has been changed."),
                 "encrypted-block-changed", offset});
        }
    }
    opened.plaintext = Bytes(std::move(plaintext));
    opened.key = key;
    return opened;
}

Result<Opened> decryptInEitherMode(Opened listed, ByteView container, const QByteArray& key,
                                   const std::function<bool(const Bytes&)>& looksRight, Progress& progress)
{
    auto opened = decryptBlocks(listed, container, key, looksRight, progress);
    // The old layout does not record which mode it uses.
    if (!opened && opened.error().code == errors::wrongKey && listed.scheme.isLegacy
        && listed.blocks[0].declaredSize % cipherBlockSize == 0) {
        listed.scheme.cipher = Cipher::AesCbc;
        return decryptBlocks(listed, container, key, looksRight, progress);
    }
    return opened;
}

QByteArray littleEndian32(std::uint64_t number)
{
    QByteArray bytes(4, 0);
    qToLittleEndian(static_cast<std::uint32_t>(number), bytes.data());
    return bytes;
}

std::vector<Pieces> cutIntoBlocks(const Pieces& plaintext, std::uint64_t blockSize)
{
    std::vector<Pieces> blocks(1);
    std::uint64_t room = blockSize;
    for (const Bytes& piece : plaintext) {
        for (ByteView rest = piece.view(); !rest.empty();) {
            if (room == 0) {
                blocks.emplace_back();
                room = blockSize;
            }
            const ByteView part = rest.mid(0, room);
            blocks.back().push_back(piece.share(part));
            room -= part.size();
            rest = rest.mid(part.size());
        }
    }
    return blocks;
}

} // namespace

bool isContainer(ByteView bytes)
{
    return bytes.read<std::uint32_t>(0).value_or(0) - firstMagic < 3;
}

Result<Opened> open(const Bytes& container, const QByteArray& key, const std::function<bool(const Bytes&)>& looksRight,
                    Progress& progress)
{
    auto listed = listBlocks(container);
    if (!listed)
        return listed;
    if (key.isEmpty())
        return failure(Text::tr("The file is encrypted, and needs a key."), errors::keyNeeded);
    const QByteArrayList readings = readingsOfKey(key, listed->scheme.cipher);
    if (readings.isEmpty())
        return failure(checkKey(listed->scheme.cipher, key).error());
    auto best = decryptInEitherMode(*listed, container, readings.first(), looksRight, progress);
    // Without a tag, a wrong reading can look right by chance, but then its padding is wrong.
    for (const QByteArray& reading : readings.mid(1)) {
        if (best && best->damage.empty())
            break;
        auto other = decryptInEitherMode(*listed, container, reading, looksRight, progress);
        if (other && (!best || other->damage.size() < best->damage.size()))
            best = std::move(other);
    }
    return best;
}

Result<Pieces> seal(const Pieces& plaintext, Scheme scheme, const QByteArray& key, Progress& progress,
                    std::uint64_t blockSize)
{
    const std::uint32_t magic = firstMagic + (scheme.isLegacy ? 0 : static_cast<std::uint32_t>(scheme.cipher));
    const std::vector<Pieces> blocks = cutIntoBlocks(plaintext, blockSize);
    Pieces container;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        if (!progress.report(index, blocks.size()))
            return cancelled();
        auto sealed = encipher(scheme.cipher, key, blocks[index]);
        if (!sealed)
            return failure(sealed.error());
        const auto size = static_cast<std::uint64_t>(sealed->data.size());
        container.emplace_back(littleEndian32(magic) + (scheme.isLegacy ? QByteArray() : sealed->tag)
                               + littleEndian32(size + blockOverhead) + littleEndian32(cipherBlockSize) + sealed->iv
                               + littleEndian32(size));
        container.emplace_back(std::move(sealed->data));
    }
    return container;
}

Result<Rewrite> sealModel(const Model& model, const edits::Encrypt& edit, Scheme present, Progress& progress)
{
    const auto cipher = edit.cipher.isEmpty() ? present.cipher : cipherNamed(edit.cipher);
    if (!cipher)
        return failure(cipher.error());
    if (edit.key.isEmpty())
        return failure(Text::tr("Encrypting needs a key."), errors::keyNeeded);
    // A file of the old layout is meant for a runtime that reads no other. That layout has no SM4.
    const Scheme scheme{*cipher, present.isLegacy && *cipher != Cipher::Sm4Cbc};
    Rewrite rewrite{.key = edit.key};
    for (const ModelFile& file : model.files) {
        auto sealed = seal({file.bytes}, scheme, edit.key, progress);
        if (!sealed)
            return failure(sealed.error());
        rewrite.files[file.path] = std::move(*sealed);
    }
    return rewrite;
}

} // namespace tomo::encrypted
