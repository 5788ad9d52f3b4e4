#include "core/text/Csv.h"

#include <algorithm>
#include <limits>

namespace tomo {

QByteArray csvCell(const Value& value)
{
    QString text = value.text(std::numeric_limits<int>::max());
    if (value.get<QString>() && !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text[0]))
        text.prepend('\'');
    if (std::ranges::any_of(text, [](QChar c) { return QStringView(u",\"\r\n").contains(c); }))
        text = '"' + text.replace('"', "\"\"") + '"';
    return text.toUtf8();
}

QByteArray csvLine(const Value::List& cells)
{
    QByteArrayList texts;
    for (const Value& cell : cells)
        texts.append(csvCell(cell));
    return texts.join(',') + '\n';
}

} // namespace tomo
