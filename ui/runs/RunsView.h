#pragma once

#include "ui/view/ModelView.h"

class QTabBar;

namespace tomo {

class NumbersView;
class RunLauncher;

/// The evidence of runs: accuracy, values, time, scales, and the user's own numbers.
class RunsView : public ModelView {
    Q_OBJECT
public:
    enum Page : std::uint8_t { AccuracyTab, ValuesTab, TimeTab, ScalesTab, NumbersTab };

    explicit RunsView(Workspace& workspace);

    void showPage(Page page);
    RunLauncher& launcher() const { return *m_launcher; }
    /// Shows that page.
    NumbersView& numbers();

private:
    QTabBar* m_tabs;
    RunLauncher* m_launcher;
    NumbersView* m_numbers;
};

} // namespace tomo
