#pragma once

#include "core/bytes/Cipher.h"

#include <QByteArrayList>

namespace tomo {

/// The file's bytes as they are; see readingsOfKey(). From now on, this process never replaces the file.
Result<QByteArray> keyFromFile(const QString& path);
bool isKeyFile(const QString& path);
/// Hexadecimal digits, with any spaces between them and an optional 0x before.
Result<QByteArray> keyFromHex(const QString& digits);
/// From TOMOGRAPH_KEY_HEX; empty if that is not set.
Result<QByteArray> keyFromEnvironment();

enum class KeyEncoding : std::uint8_t { Unstated, Raw, Hex };

/// The keys of a fitting length that a key file's content can stand for: its bytes, the same without what an editor
/// adds to a line of text, and the bytes that its hexadecimal digits spell.
QByteArrayList readingsOfKey(const QByteArray& content, Cipher cipher, KeyEncoding encoding = KeyEncoding::Unstated);
/// The key to encrypt with. Fails with the code "key-ambiguous" if the file reads two ways, since no trial can tell.
Result<QByteArray> newKeyFromFile(const QString& path, Cipher cipher, KeyEncoding encoding);

} // namespace tomo
