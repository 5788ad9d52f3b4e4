#pragma once

#include <QString>

namespace tomo {

/// With control characters written out, so that a name cannot steer a terminal.
QString printable(const QString& text);
/// "2.3 MiB"
QString sizeText(std::uint64_t bytes);
/// "1.2 M"
QString countText(double count);
/// "0x1F40"
QString offsetText(std::uint64_t offset);
/// "12.5 %", or "< 0.1 %".
QString shareText(std::uint64_t part, std::uint64_t whole);
/// To so many significant digits.
double rounded(double number, int digits);

} // namespace tomo
