#include "core/export/Table.h"

#include <QLocale>
#include <cmath>

namespace tomo {
namespace {

// One long name should not push every other row off the screen.
constexpr qsizetype maxColumnWidth = 60;
constexpr qsizetype wholeText = std::numeric_limits<int>::max();

qsizetype terminalWidth(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               const char16_t code = c.unicode();
               return (code >= 0x2E80 && code < 0xD7A4) || (code > 0xFF00 && code <= 0xFF60);
           });
}

QByteArray csvCell(const Value& value)
{
    QString text = value.text(wholeText);
    if (value.get<QString>() && !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text[0]))
        text.prepend('\'');
    if (std::ranges::any_of(text, [](QChar c) { return QStringView(u",\"\r\n").contains(c); }))
        text = '"' + text.replace('"', "\"\"") + '"';
    return text.toUtf8();
}

} // namespace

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

QString toText(const Table& table)
{
    std::vector<QStringList> lines;
    if (!table.header.isEmpty())
        lines.push_back(table.header);
    std::vector<bool> isNumeric;
    for (const Value::List& row : table.rows) {
        QStringList& cells = lines.emplace_back();
        isNumeric.resize(std::max(isNumeric.size(), row.size()), !table.header.isEmpty());
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Value& cell = row[column];
            cells.append(cell.isNull() ? "?" : printable(cell.text(cell.get<QString>() ? wholeText : 200)));
            isNumeric[column] = isNumeric[column] && (cell.isNull() || cell.toNumber());
        }
    }
    QList<qsizetype> widths;
    for (const QStringList& cells : lines) {
        widths.resize(std::max(widths.size(), cells.size()));
        for (qsizetype column = 0; column < cells.size(); ++column)
            widths[column] = std::clamp(terminalWidth(cells[column]), widths[column], maxColumnWidth);
    }
    isNumeric.resize(widths.size());
    QString text;
    for (const QStringList& cells : lines) {
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const QString gap(std::max<qsizetype>(0, widths[column] - terminalWidth(cells[column])), ' ');
            text += (isNumeric[column] ? gap + cells[column] : cells[column] + gap) + "  ";
        }
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    }
    return text;
}

QByteArray toCsv(const Table& table)
{
    QByteArray csv;
    const auto append = [&](const auto& row) {
        QByteArrayList cells;
        for (const auto& cell : row)
            cells.append(csvCell(cell));
        csv += cells.join(',') + '\n';
    };
    if (!table.header.isEmpty())
        append(table.header);
    std::ranges::for_each(table.rows, append);
    return csv;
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

} // namespace tomo
