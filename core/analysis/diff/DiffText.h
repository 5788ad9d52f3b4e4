#pragma once

#include "core/analysis/diff/Diff.h"

namespace tomo {

/// Stable and never translated.
QString keyOf(Difference::Aspect aspect);
QString titleOf(Difference::Kind kind);
QString titleOf(Difference::Change change);
QString titleOf(const Difference::Detail& detail);
/// "stride_w: 1 → 2"
QString textOf(const Difference::Detail& detail);
/// All that differs in it, on one line.
QString textOf(const Difference& difference);
/// "2.3 MiB → 2.4 MiB (+104 KiB)"
QString textOf(const Total& total);
/// A few sentences: how many things of each kind differ, and what was not compared.
QStringList summaryOf(const Diff& diff);

} // namespace tomo
