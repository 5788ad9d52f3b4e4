#pragma once

#include "core/bytes/Result.h"

#include <QStringList>
#include <vector>

namespace tomo {

struct SheetRow {
    int line = 0; ///< Where it starts, counted from 1.
    QStringList cells;
};

/// The rows of delimited text, without blank ones. Cells may be quoted as spreadsheets quote them.
Result<std::vector<SheetRow>> splitSheet(const QString& text, QChar delimiter);

/// Whether a cell is a number under either decimal mark.
bool looksNumeric(const QString& cell);
/// Which of '.' and ',' these numeric cells use as their decimal mark, or why that cannot be told.
Result<QChar> decimalMarkOf(const QStringList& cells, QChar delimiter);
std::optional<double> sheetNumber(const QString& cell, QChar decimalMark);

} // namespace tomo
