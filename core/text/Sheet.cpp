#include "core/text/Sheet.h"

#include <QRegularExpression>
#include <cmath>

namespace tomo {
namespace {

/// Without the spaces and apostrophes that group digits, and without a percent sign.
QString bareNumber(const QString& cell)
{
    static const QRegularExpression decoration(R"([\s'’%])", QRegularExpression::UseUnicodePropertiesOption);
    return cell.normalized(QString::NormalizationForm_KC).remove(decoration).replace(u'−', '-');
}

} // namespace

Result<std::vector<SheetRow>> splitSheet(const QString& text, QChar delimiter)
{
    std::vector<SheetRow> rows;
    int line = 1;
    SheetRow row{line};
    QString cell;
    bool quoted = false;
    bool atCellStart = true;
    const auto endCell = [&] {
        row.cells.append(std::exchange(cell, QString()));
        atCellStart = true;
    };
    const auto endRow = [&] {
        endCell();
        if (!row.cells.join(QString()).trimmed().isEmpty())
            rows.push_back(row);
        row = {line};
    };
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        const QChar next = at + 1 < text.size() ? text[at + 1] : QChar();
        const bool endsLine = c == '\n' || (c == '\r' && next != '\n');
        line += endsLine ? 1 : 0;
        if (quoted && c == '"') {
            quoted = next == '"';
            if (quoted)
                cell += text[++at];
        } else if (!quoted && c == '"' && atCellStart) {
            quoted = true;
            atCellStart = false;
            cell.clear();
        } else if (!quoted && c == delimiter) {
            endCell();
        } else if (!quoted && endsLine) {
            endRow();
        } else if (c != '\r') {
            cell += c;
            atCellStart = atCellStart && c.isSpace();
        }
    }
    if (quoted)
        return failure(Text::tr("A quotation mark in line %1 is never closed.").arg(row.line));
    endRow();
    return rows;
}

std::optional<double> sheetNumber(const QString& cell, QChar decimalMark)
{
    static const QRegularExpression withPoint(R"(^[-+]?([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?([eE][-+]?\d+)?$)");
    static const QRegularExpression withComma(R"(^[-+]?([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d*)?([eE][-+]?\d+)?$)");
    QString digits = bareNumber(cell);
    if (!digits.contains(decimalMark == '.' ? withPoint : withComma))
        return std::nullopt;
    bool isNumber = false;
    const double number = digits.remove(decimalMark == '.' ? ',' : '.').replace(',', '.').toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

bool looksNumeric(const QString& cell)
{
    return sheetNumber(cell, '.') || sheetNumber(cell, ',');
}

Result<QChar> decimalMarkOf(const QStringList& cells, QChar delimiter)
{
    QString needsPoint;
    QString needsComma;
    QString eitherWay;
    for (const QString& cell : cells) {
        const auto point = sheetNumber(cell, '.');
        const auto comma = sheetNumber(cell, ',');
        if (point != comma)
            (!comma ? needsPoint : !point ? needsComma : eitherWay) = cell;
    }
    if (!needsPoint.isEmpty() && !needsComma.isEmpty())
        return failure(Text::tr("Decimal points and decimal commas are mixed, as in \"%1\" and \"%2\".")
                           .arg(needsPoint, needsComma));
    if (!needsComma.isEmpty())
        return QChar(',');
    if (!needsPoint.isEmpty() || eitherWay.isEmpty())
        return QChar('.');
    // Spreadsheets separate with semicolons exactly where the comma is the decimal mark.
    const QChar usual = delimiter == ';' ? ',' : '.';
    if (eitherWay.contains(usual))
        return usual;
    return failure(Text::tr("\"%1\" may hold a decimal mark or a thousands separator. Save the numbers without "
                            "grouping, or with another number of decimals.")
                       .arg(eitherWay));
}

} // namespace tomo
