#pragma once

#include "core/bytes/Result.h"
#include "core/bytes/Splice.h"

namespace tomo {

enum class Cipher : std::uint8_t { AesGcm, AesCbc, Sm4Cbc };

inline constexpr std::uint64_t cipherBlockSize = 16; ///< Also the size of an IV and of a GCM tag.

/// "AES-GCM", "AES-CBC" or "SM4-CBC".
QString nameOf(Cipher cipher);
QStringList cipherNames();
/// In either case.
Result<Cipher> cipherNamed(const QString& name);
/// Fails unless the cipher takes a key of this length.
Result<void> checkKey(Cipher cipher, const QByteArray& key);

struct Ciphertext {
    QByteArray iv;
    QByteArray data;
    QByteArray tag; ///< Of GCM.
};

/// With a fresh random IV, of which GCM uses the first 12 bytes. CBC pads as PKCS#7 does.
Result<Ciphertext> encipher(Cipher cipher, const QByteArray& key, const Pieces& plaintext);

/// Appends what `data` decrypts to, even if it is cut or the key is wrong, and returns whether the padding or the tag
/// was right. GCM without a tag has nothing to check, and returns true.
Result<bool> decipher(Cipher cipher, const QByteArray& key, ByteView iv, ByteView tag, ByteView data,
                      QByteArray& plaintext);

} // namespace tomo
