#pragma once

#include "core/bytes/Result.h"

#include <QChartView>

namespace tomo {

/// A chart in the colours of the theme, which the user can save as PNG or SVG from its context menu.
/// Qt Charts takes titles, series names and category labels as HTML: pass text from a model through toHtmlEscaped().
class ChartView : public QChartView {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    /// `build` adds series and axes to an empty chart. It runs now, and again whenever the theme changes, so it must
    /// own its data and ask the theme for its colours. Background, axes and legend are styled afterwards.
    void present(std::function<void(QChart&)> build);
    /// PNG or SVG, by the ending of `path`.
    Result<void> save(const QString& path);
    /// Asks for a file, and saves to it.
    QAction* saveAction() const { return m_saveAction; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();

    std::function<void(QChart&)> m_build;
    QAction* m_saveAction;
};

} // namespace tomo
