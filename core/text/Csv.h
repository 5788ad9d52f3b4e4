#pragma once

#include "core/model/Value.h"

namespace tomo {

/// Text that a spreadsheet would run as a formula gets a leading apostrophe. An unknown value is blank.
QByteArray csvCell(const Value& value);
/// With its line break.
QByteArray csvLine(const Value::List& cells);

} // namespace tomo
