#pragma once

class QLabel;
class QWidget;

namespace tomo {

class ReportView;

// What the pages of DiffView have in common.

/// A summary on top, and below it `canvases`, if there are any, over `lists`.
void layOutPage(QWidget& page, QLabel* summary, QWidget* canvases, QWidget* lists);
/// Chooses the next (1) or previous (-1) row, going round at the ends.
void stepThrough(ReportView& view, int direction);

} // namespace tomo
