#include "core/bytes/Key.h"

#include <QFile>
#include <QRegularExpression>

namespace tomo {

Result<QByteArray> keyFromFile(const QString& path)
{
    // Far more than any key, yet a wrong file is not read whole.
    constexpr qint64 maxKeyBytes = 1024;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Error{.message = Text::tr("The key cannot be read: %1.").arg(file.errorString()), .file = path});
    return file.read(maxKeyBytes);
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

} // namespace tomo
