#pragma once

#include "core/reports/Report.h"

#include <QVariant>

namespace tomo {

// What the item models of reports share.

/// With only the window's columns, and a maximum for each bar.
Report forWindow(Report report);
QString cellText(const Column& column, std::size_t row);
QVariant cellData(const Report& report, std::size_t row, int column, int role);
QVariant headingData(const Report& report, int column, Qt::Orientation orientation, int role);

} // namespace tomo
