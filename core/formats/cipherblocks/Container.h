#pragma once

#include "core/bytes/Cipher.h"
#include "core/bytes/Progress.h"
#include "core/model/Edit.h"
#include "core/model/Model.h"

#include <functional>

/// MindSpore's encrypted container: blocks back to back, each with a magic number, an IV and its ciphertext.
namespace tomo::encrypted {

/// As MindSpore cuts the plaintext.
inline constexpr std::uint64_t plaintextPerBlock = 64 << 20;
/// A data file has a block or more for each weight.
inline constexpr std::size_t maxBlocks = 1'000'000;

struct Scheme {
    Cipher cipher = Cipher::AesGcm;
    /// Of 1.3 to 1.6: one magic number for both AES modes, and no tag.
    bool isLegacy = false;
};

struct Block {
    ByteView whole;
    ByteView tag; ///< Null in a layout without one.
    ByteView iv;
    ByteView data; ///< Shorter than `declaredSize` in a cut file.
    std::uint64_t declaredSize = 0;
};

struct Opened {
    Scheme scheme;
    QByteArray key; ///< The reading of the given key that fits.
    std::vector<Block> blocks;
    Bytes plaintext;
    std::vector<Error> damage; ///< Each with its offset in the container.
};

bool isContainer(ByteView bytes);

/// Decrypts into memory. Only a tag proves a key right; without one, or if it does not match, `looksRight` decides
/// by the start of the plaintext. `key` may be the content of a key file, whose readings are tried in turn.
/// Fails with errors::keyNeeded or errors::wrongKey.
Result<Opened> open(const Bytes& container, const QByteArray& key, const std::function<bool(const Bytes&)>& looksRight,
                    Progress& progress);
Result<Pieces> seal(const Pieces& plaintext, Scheme scheme, const QByteArray& key, Progress& progress,
                    std::uint64_t blockSize = plaintextPerBlock);
/// Seals all files of a model that is not itself encrypted. An edit that names no cipher takes `present`.
Result<Rewrite> sealModel(const Model& model, const edits::Encrypt& edit, Scheme present, Progress& progress);

} // namespace tomo::encrypted
