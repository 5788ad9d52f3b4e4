#include "core/bytes/Cipher.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>

namespace tomo {
namespace {

using CipherContext = std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)>;

/// OpenSSL counts in int.
constexpr std::uint64_t cipherStepBytes = 1 << 28;

/// By default OpenSSL tears itself down at exit, while a worker that is just ending may still be freeing its share.
void startOpenSsl()
{
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
}

Failure cipherFailed(Cipher cipher)
{
    return failure(tomo::Text::tr("This system's OpenSSL cannot run %1.").arg(nameOf(cipher)), "cipher");
}

unsigned char* writableAt(QByteArray& bytes, qsizetype offset)
{
    return reinterpret_cast<unsigned char*>(bytes.data() + offset);
}

/// Null on failure. GCM's default nonce is 12 bytes.
CipherContext startCipher(Cipher cipher, const QByteArray& key, ByteView iv, bool encrypts)
{
    const QByteArray name = cipher == Cipher::Sm4Cbc
        ? QByteArray("SM4-CBC")
        : "AES-" + QByteArray::number(key.size() * 8) + (cipher == Cipher::AesGcm ? "-GCM" : "-CBC");
    const EVP_CIPHER* algorithm = EVP_get_cipherbyname(name.constData());
    CipherContext context(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    if (!context || !algorithm || !checkKey(cipher, key) || iv.size() != cipherBlockSize
        || EVP_CipherInit_ex(context.get(), algorithm, nullptr, ByteView(key).data(), iv.data(), encrypts ? 1 : 0) != 1)
        context.reset();
    return context;
}

bool feedCipher(const CipherContext& context, ByteView input, QByteArray& output)
{
    for (std::uint64_t offset = 0; offset < input.size(); offset += cipherStepBytes) {
        const ByteView step = input.mid(offset, cipherStepBytes);
        const qsizetype before = output.size();
        output.resize(before + static_cast<qsizetype>(step.size() + cipherBlockSize));
        int written = 0;
        if (EVP_CipherUpdate(context.get(), writableAt(output, before), &written, step.data(),
                             static_cast<int>(step.size()))
            != 1)
            return false;
        output.resize(before + written);
    }
    return true;
}

bool finishCipher(const CipherContext& context, QByteArray& output)
{
    QByteArray last(cipherBlockSize, 0);
    int written = 0;
    const bool finished = EVP_CipherFinal_ex(context.get(), writableAt(last, 0), &written) == 1;
    output.append(last.constData(), finished ? written : 0);
    return finished;
}

} // namespace

QStringList cipherNames()
{
    return {"AES-GCM", "AES-CBC", "SM4-CBC"};
}

QString nameOf(Cipher cipher)
{
    return cipherNames().value(static_cast<int>(cipher));
}

Result<Cipher> cipherNamed(const QString& name)
{
    const qsizetype index = cipherNames().indexOf(name.toUpper());
    if (index < 0)
        return failure(Text::tr("There is no cipher \"%1\". Choose one of: %2.").arg(name, cipherNames().join(", ")));
    return static_cast<Cipher>(index);
}

Result<void> checkKey(Cipher cipher, const QByteArray& key)
{
    if (key.size() == 16 || (cipher != Cipher::Sm4Cbc && (key.size() == 24 || key.size() == 32)))
        return {};
    const QString message = cipher == Cipher::Sm4Cbc ? Text::tr("The key has %1 bytes, but SM4 takes 16.")
                                                     : Text::tr("The key has %1 bytes, but AES takes 16, 24 or 32.");
    return failure(message.arg(key.size()), errors::wrongKey);
}

Result<Ciphertext> encipher(Cipher cipher, const QByteArray& key, const Pieces& plaintext)
{
    if (const auto fits = checkKey(cipher, key); !fits)
        return failure(fits.error());
    startOpenSsl();
    Ciphertext result{.iv = QByteArray(cipherBlockSize, 0)};
    if (RAND_bytes(writableAt(result.iv, 0), cipherBlockSize) != 1)
        return cipherFailed(cipher);
    const CipherContext context = startCipher(cipher, key, ByteView(result.iv), true);
    result.data.reserve(static_cast<qsizetype>(sizeOf(plaintext)) + 2 * cipherBlockSize);
    if (!context
        || !std::ranges::all_of(plaintext, [&](const Bytes& piece) { return feedCipher(context, piece, result.data); })
        || !finishCipher(context, result.data))
        return cipherFailed(cipher);
    if (cipher == Cipher::AesGcm) {
        result.tag.resize(cipherBlockSize);
        if (EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, cipherBlockSize, result.tag.data()) != 1)
            return cipherFailed(cipher);
    }
    return result;
}

Result<bool> decipher(Cipher cipher, const QByteArray& key, ByteView iv, ByteView tag, ByteView data,
                      QByteArray& plaintext)
{
    startOpenSsl();
    const CipherContext context = startCipher(cipher, key, iv, false);
    if (!context || !feedCipher(context, data, plaintext))
        return cipherFailed(cipher);
    if (cipher == Cipher::AesGcm) {
        if (tag.empty())
            return true;
        QByteArray expected = tag.copy();
        if (EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_SET_TAG, static_cast<int>(expected.size()), expected.data())
            != 1)
            return cipherFailed(cipher);
    }
    return finishCipher(context, plaintext);
}

} // namespace tomo
