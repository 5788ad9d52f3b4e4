#include "ui/runs/RunsView.h"

#include "ui/numbers/NumbersView.h"
#include "ui/runs/AccuracyPage.h"
#include "ui/runs/RunLauncher.h"
#include "ui/runs/ScalesPage.h"
#include "ui/runs/TimePage.h"
#include "ui/runs/ValuesPage.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace tomo {

RunsView::RunsView(Workspace& workspace)
    : ModelView(workspace)
    , m_tabs(new QTabBar)
    , m_launcher(new RunLauncher(workspace))
    , m_numbers(new NumbersView(workspace))
{
    m_tabs->setObjectName("pages");
    m_tabs->setAccessibleName(tr("Pages of the runs"));
    m_tabs->setDrawBase(false);
    m_numbers->layout()->setContentsMargins({});
    auto* pages = new QStackedWidget;
    const std::pair<QWidget*, QString> all[] = {{new AccuracyPage(workspace, *m_launcher), tr("Accuracy")},
                                                {new ValuesPage(workspace, *m_launcher), tr("Values")},
                                                {new TimePage(workspace, *m_launcher), tr("Time")},
                                                {new ScalesPage(workspace), tr("Scales")},
                                                {m_numbers, tr("My Numbers")}};
    for (const auto& [page, title] : all) {
        pages->addWidget(page);
        m_tabs->addTab(title);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addWidget(m_tabs, 0, Qt::AlignLeft);
    layout->addWidget(m_launcher);
    layout->addWidget(pages, 1);
    setFocusProxy(m_tabs);

    RunResults& runs = workspace.runs();
    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(&runs, &RunResults::valuesRequested, this, [this] { showPage(ValuesTab); });
    showPage(runs.timing() && !runs.accuracy() ? TimeTab : AccuracyTab);
}

void RunsView::showPage(Page page)
{
    m_tabs->setCurrentIndex(page);
}

NumbersView& RunsView::numbers()
{
    showPage(NumbersTab);
    return *m_numbers;
}

} // namespace tomo
