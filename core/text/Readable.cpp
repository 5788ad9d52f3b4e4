#include "core/text/Readable.h"

#include <QLocale>
#include <algorithm>
#include <cmath>

namespace tomo {

QString printable(const QString& text)
{
    QString shown;
    shown.reserve(text.size());
    for (const QChar c : text) {
        if (c.category() == QChar::Other_Control)
            shown += QStringLiteral("\\x%1").arg(static_cast<int>(c.unicode()), 2, 16, QChar('0'));
        else
            shown += c;
    }
    return shown;
}

QString sizeText(std::uint64_t bytes)
{
    if (bytes < 1024)
        return QString::number(bytes) + " B";
    return QLocale().formattedDataSize(static_cast<qint64>(std::min<std::uint64_t>(bytes, INT64_MAX)), 1);
}

QString countText(double count)
{
    QStringView prefixes = u" kMGTPE";
    for (; std::abs(count) >= 999.5 && prefixes.size() > 1; prefixes = prefixes.mid(1))
        count /= 1000;
    return (QLocale().toString(count, 'g', 3) + ' ' + prefixes[0]).trimmed();
}

QString offsetText(std::uint64_t offset)
{
    return "0x" + QString::number(offset, 16).toUpper();
}

QString shareText(std::uint64_t part, std::uint64_t whole)
{
    const double percent = 100 * static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
    const bool isTiny = part > 0 && percent < 0.1;
    return (isTiny ? "< " : "") + QLocale().toString(isTiny ? 0.1 : percent, 'f', 1) + " %";
}

double rounded(double number, int digits)
{
    return std::isfinite(number) ? QString::number(number, 'g', digits).toDouble() : number;
}

} // namespace tomo
