#pragma once

#include "core/model/Value.h"

namespace tomo {

/// Rows for a terminal or a spreadsheet. An empty value is unknown.
struct Table {
    QStringList header;
    std::vector<Value::List> rows;
};

/// Aligned columns, with numbers to the right.
QString toText(const Table& table);
/// Text that a spreadsheet would run as a formula gets a leading apostrophe.
QByteArray toCsv(const Table& table);
/// With control characters written out, so that a name cannot steer a terminal.
QString printable(const QString& text);
/// "2.3 MiB"
QString sizeText(std::uint64_t bytes);
/// "1.2 M"
QString countText(double count);

} // namespace tomo
