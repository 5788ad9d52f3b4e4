#include "core/bytes/Key.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>
#include <mutex>

namespace tomo {
namespace {

std::mutex keyFilesMutex;

QSet<QString>& keyFiles()
{
    static QSet<QString> paths;
    return paths;
}

QByteArray lineIn(const QByteArray& content)
{
    const auto marked = QStringDecoder::encodingForData(content);
    QByteArray line = marked ? QString(QStringDecoder(*marked)(content)).toUtf8() : content;
    while (line.endsWith('\n') || line.endsWith('\r'))
        line.chop(1);
    return line;
}

} // namespace

Result<QByteArray> keyFromFile(const QString& path)
{
    // Far more than any key, yet a wrong file is not read whole.
    constexpr qint64 maxKeyBytes = 1024;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Error{.message = Text::tr("The key cannot be read: %1.").arg(file.errorString()), .file = path});
    const std::scoped_lock lock(keyFilesMutex);
    if (const QFileInfo info(path); info.isFile())
        keyFiles().insert(info.canonicalFilePath());
    return file.read(maxKeyBytes);
}

bool isKeyFile(const QString& path)
{
    const std::scoped_lock lock(keyFilesMutex);
    return QFileInfo::exists(path) && keyFiles().contains(QFileInfo(path).canonicalFilePath());
}

Result<QByteArray> keyFromHex(const QString& digits)
{
    static const QRegularExpression pairs("^(?:0[xX])?((?:[0-9a-fA-F]{2})*)$");
    const auto match = pairs.match(digits.simplified().remove(' '));
    if (!match.hasMatch())
        return failure(Text::tr("The key is not an even number of hexadecimal digits."));
    return QByteArray::fromHex(match.captured(1).toLatin1());
}

Result<QByteArray> keyFromEnvironment()
{
    auto key = keyFromHex(qEnvironmentVariable("TOMOGRAPH_KEY_HEX"));
    if (!key)
        key.error().file = "TOMOGRAPH_KEY_HEX";
    return key;
}

QByteArrayList readingsOfKey(const QByteArray& content, Cipher cipher, KeyEncoding encoding)
{
    const QByteArray line = lineIn(content);
    QByteArrayList readings;
    if (encoding != KeyEncoding::Hex)
        readings << content;
    if (encoding != KeyEncoding::Hex && line != content)
        readings << line;
    if (encoding != KeyEncoding::Raw)
        readings << keyFromHex(QString::fromLatin1(line)).value_or(QByteArray());
    readings.removeIf([&](const QByteArray& key) { return !checkKey(cipher, key); });
    return readings;
}

Result<QByteArray> newKeyFromFile(const QString& path, Cipher cipher, KeyEncoding encoding)
{
    return keyFromFile(path).and_then([&](const QByteArray& content) -> Result<QByteArray> {
        const QByteArrayList readings = readingsOfKey(content, cipher, encoding);
        if (readings.size() > 1 && encoding == KeyEncoding::Unstated)
            return failure(Error{Text::tr("The key file reads two ways: as a key of %1 bytes, and as one of %2.")
                                     .arg(readings.first().size())
                                     .arg(readings.last().size()),
                                 "key-ambiguous", std::nullopt, path});
        if (!readings.isEmpty())
            return readings.first();
        const auto key = encoding == KeyEncoding::Hex ? keyFromHex(QString::fromLatin1(lineIn(content))) : content;
        return key.and_then(
            [&](const QByteArray& unfit) { return checkKey(cipher, unfit).map([&] { return unfit; }); });
    });
}

} // namespace tomo
