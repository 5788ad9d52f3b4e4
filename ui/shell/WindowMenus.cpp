#include "ui/shell/WindowMenus.h"

#include "core/formats/Formats.h"
#include "ui/dialogs/CommandPalette.h"
#include "ui/editing/Editor.h"
#include "ui/numbers/NumbersView.h"
#include "ui/runs/RunLauncher.h"
#include "ui/runs/RunsView.h"
#include "ui/search/SearchBox.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/Views.h"
#include "ui/theme/Look.h"

#include "ui/share/ReportExport.h"
#include <QActionGroup>
#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>
#include <QUndoGroup>
#include <QUrl>

namespace tomo {

WindowMenus::WindowMenus(MainWindow& window)
    : QObject(&window)
    , m_window(window)
    , m_bar(window.addToolBar(tr("Tool Bar")))
    , m_undo(new QUndoGroup(this))
{
    m_bar->setObjectName("tools");
    m_bar->setMovable(false);
    m_bar->setIconSize({18, 18});
    m_bar->toggleViewAction()->setVisible(false);
    makeFileMenu();
    makeEditMenu();
    makeViewMenu();
    makeGoMenu();
    makeToolsMenu();
    makeHelpMenu();
    finishBars();
    connect(&window, &MainWindow::stateChanged, this, &WindowMenus::follow);
}

QAction* WindowMenus::addTabAction(QMenu& menu, const QString& text, const QKeySequence& shortcut,
                                   const std::function<void(ModelTab&)>& act, const QString& iconName)
{
    QAction* action = menu.addAction(text, shortcut, this, [this, act] {
        if (ModelTab* tab = m_window.currentTab())
            act(*tab);
    });
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    m_tabActions.append(action);
    return action;
}

void WindowMenus::makeFileMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&File"));
    m_bar->addAction(
        menu.addAction(icon("open"), tr("&Open…"), QKeySequence::Open, &m_window, &MainWindow::browseFiles));
    menu.addAction(tr("Open &Package Folder…"), &m_window, &MainWindow::browseFolder);
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : preferences::recentFiles())
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { m_window.openPath(path); });
        recent->addSeparator();
        recent->addAction(tr("&Clear the List"), preferences::clearRecentFiles);
    });
    QMenu* sampleMenu = menu.addMenu(tr("Open Sa&mple"));
    for (const Sample& sample : samples())
        sampleMenu->addAction(sample.fileName, this, [this, sample] { m_window.openSample(sample); });
    addTabAction(menu, tr("Re&load"), Qt::Key_F5, &ModelTab::reload);
    menu.addSeparator();
    m_bar->addAction(
        addTabAction(menu, tr("&Save"), QKeySequence::Save, [](ModelTab& tab) { tab.editor().save(); }, "save"));
    addTabAction(menu, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [](ModelTab& tab) { tab.editor().saveAs(); });
    addTabAction(
        menu, tr("&Export Report…"), {}, [](ModelTab& tab) { askToExportReportPage(tab.workspace(), tab); }, "export");
    menu.addSeparator();
    menu.addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this,
                   [this] { m_window.closeTab(m_window.tabs().currentIndex()); });
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &m_window, &QWidget::close);
}

void WindowMenus::makeEditMenu()
{
    m_editMenu = m_window.menuBar()->addMenu(tr("&Edit"));
    m_editMenu->setToolTipsVisible(true);
    QAction* undo = m_undo->createUndoAction(this, tr("&Undo"));
    QAction* redo = m_undo->createRedoAction(this, tr("&Redo"));
    undo->setIcon(icon("undo"));
    redo->setIcon(icon("redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // Their texts name the edit, and so hold names from the model, which a tooltip could take for HTML.
    undo->setToolTip(tr("Undo"));
    redo->setToolTip(tr("Redo"));
    m_editMenu->addActions({undo, redo});
    m_editMenu->addSeparator();
    m_bar->addSeparator();
    m_bar->addActions({undo, redo});
}

void WindowMenus::addChoices(QMenu& menu, const QList<std::pair<QString, QString>>& choices, const QString& chosen,
                             const std::function<void(const QString&)>& choose)
{
    auto* group = new QActionGroup(&menu);
    for (const auto& choice : choices) {
        QAction* action = menu.addAction(choice.second, this, [choose, choice] { choose(choice.first); });
        action->setCheckable(true);
        action->setChecked(choice.first == chosen);
        group->addAction(action);
    }
}

void WindowMenus::makeViewMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&View"));
    m_viewMenu = &menu;
    m_viewEnd = menu.addSeparator();
    QMenu* panels = menu.addMenu(tr("&Panels"));
    for (int panel = 0; panel < ModelTab::PanelCount; ++panel) {
        QAction* toggle = m_window.dock(static_cast<ModelTab::Panel>(panel)).toggleViewAction();
        toggle->setShortcut(QKeySequence(QStringLiteral("Alt+%1").arg(panel + 1)));
        panels->addAction(toggle);
        m_tabActions.append(toggle);
    }
    panels->addSeparator();
    panels->addAction(tr("&Reset the Layout"), &m_window, &MainWindow::resetLayout);
    addChoices(*menu.addMenu(tr("&Theme")), {{"", tr("As the System")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
               preferences::theme(), [](const QString& name) {
                   preferences::setTheme(name);
                   applyTheme(Theme::named(name));
               });
    addChoices(*menu.addMenu(tr("&Language")),
               {{"", tr("As the System")}, {"en", "English"}, {"zh_CN", "简体中文"}, {"ko", "한국어"}},
               preferences::language(), [this](const QString& name) { emit m_window.languageChosen(name); });
}

void WindowMenus::makeGoMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Go"));
    m_back = addTabAction(
        menu, tr("&Back"), Qt::ALT | Qt::Key_Left, [](ModelTab& tab) { tab.workspace().selection().goBack(); }, "back");
    m_forward = addTabAction(
        menu, tr("&Forward"), Qt::ALT | Qt::Key_Right, [](ModelTab& tab) { tab.workspace().selection().goForward(); },
        "forward");
    m_bar->addSeparator();
    m_bar->addActions({m_back, m_forward});
    menu.addSeparator();
    SearchBox& box = m_window.searchBox();
    addTabAction(
        menu, tr("&Search"), QKeySequence::Find, [&box](ModelTab&) { box.setFocus(Qt::ShortcutFocusReason); },
        "search");
    addTabAction(menu, tr("&Next Hit"), Qt::Key_F3, [&box](ModelTab&) { box.step(1); });
    addTabAction(menu, tr("&Previous Hit"), Qt::SHIFT | Qt::Key_F3, [&box](ModelTab&) { box.step(-1); });
    menu.addSeparator();
    int number = 0;
    for (const View view : allViews()) {
        const ViewKind kind = viewKind(view);
        addTabAction(
            menu, kind.title, QKeySequence(QStringLiteral("Ctrl+%1").arg(++number % 10)),
            [view](ModelTab& tab) { tab.showView(view)->setFocus(); }, kind.icon);
    }
    menu.addSeparator();
    const auto turn = [this](int steps) {
        QTabWidget& tabs = m_window.tabs();
        tabs.setCurrentIndex((tabs.currentIndex() + steps + tabs.count()) % std::max(tabs.count(), 1));
    };
    menu.addAction(tr("Next &Model"), Qt::CTRL | Qt::Key_PageDown, this, [turn] { turn(1); });
    menu.addAction(tr("Previous M&odel"), Qt::CTRL | Qt::Key_PageUp, this, [turn] { turn(-1); });
}

void WindowMenus::makeToolsMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Tools"));
    menu.addAction(tr("&Command Palette…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                   [this] { (new CommandPalette(m_window.menuBar()->actions(), &m_window))->open(); });
    const auto runs = [](ModelTab& tab, RunsView::Page page) -> RunsView& {
        auto* view = static_cast<RunsView*>(tab.showView(View::Runs));
        view->showPage(page);
        return *view;
    };
    m_bar->addSeparator();
    m_bar->addAction(addTabAction(
        menu, tr("&Run…"), Qt::CTRL | Qt::Key_R,
        [=](ModelTab& tab) { runs(tab, RunsView::ValuesTab).launcher().askToRun(); }, "run"));
    addTabAction(menu, tr("Compare &Values…"), {},
                 [=](ModelTab& tab) { runs(tab, RunsView::AccuracyTab).launcher().askToCompare(); });
    addTabAction(menu, tr("Check My C&hanges"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                 [=](ModelTab& tab) { runs(tab, RunsView::AccuracyTab).launcher().checkChanges(); });
    addTabAction(menu, tr("Show Pro&file"), {}, [=](ModelTab& tab) { runs(tab, RunsView::TimeTab); });
    addTabAction(menu, tr("Load &Numbers from CSV…"), {},
                 [=](ModelTab& tab) { runs(tab, RunsView::NumbersTab).numbers().browse(); });
    QMenu* others = menu.addMenu(tr("Compare &With"));
    m_tabActions.append(others->menuAction());
    connect(others, &QMenu::aboutToShow, this, [this, others] {
        others->clear();
        for (int index = 0; index < m_window.tabs().count(); ++index) {
            auto* other = qobject_cast<ModelTab*>(m_window.tabs().widget(index));
            if (other && other != m_window.currentTab()) {
                others->addAction(m_window.tabs().tabText(index), other, [this, other] {
                    m_window.currentTab()->showView(View::Compare)->compareWith(other->workspace().model());
                });
            }
        }
        others->addAction(tr("&Another Model…"), this, [this] { m_window.currentTab()->showView(View::Compare); });
    });
}

void WindowMenus::makeHelpMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Help"));
    menu.addAction(tr("&Manual"), QKeySequence::HelpContents, this, [this] {
        // Beside the installed program, or in the checkout that it was built in.
        const QDir programs(QApplication::applicationDirPath());
        for (const char* page : {"../share/doc/tomograph/docs/tour.md", "../../../docs/tour.md"}) {
            if (programs.exists(page) && QDesktopServices::openUrl(QUrl::fromLocalFile(programs.filePath(page))))
                return;
        }
        m_window.statusBar()->showMessage(tr("The manual is not installed, or no program opens Markdown files."));
    });
    menu.addAction(tr("&About Tomograph"), this, [this] {
        QMessageBox::about(&m_window, tr("About Tomograph"),
                           tr("Tomograph %1\n\nExplores and edits compiled neural-network models.\nIt is free software "
                              "under the GNU General Public License, version 3.")
                               .arg(QApplication::applicationVersion()));
    });
    menu.addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}

void WindowMenus::finishBars()
{
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_bar->addWidget(gap);
    m_bar->addWidget(&m_window.searchBox());
    auto* problems = new QToolButton;
    problems->setDefaultAction(m_window.dock(ModelTab::ProblemsDock).toggleViewAction());
    problems->setAutoRaise(true);
    m_window.statusBar()->addPermanentWidget(problems);
}

void WindowMenus::follow()
{
    ModelTab* tab = m_window.currentTab();
    for (QAction* action : m_tabActions)
        action->setEnabled(tab != nullptr);
    m_back->setEnabled(tab && tab->workspace().selection().canGoBack());
    m_forward->setEnabled(tab && tab->workspace().selection().canGoForward());
    m_undo->setActiveStack(tab ? tab->editor().undoStack() : nullptr);

    const QList<QAction*> edits = tab ? tab->editor().actions() : QList<QAction*>();
    const QList<QAction*> ofView = tab && tab->currentView() ? tab->currentView()->actions() : QList<QAction*>();
    const QList<QAction*> all = edits + ofView;
    if (std::ranges::equal(m_borrowed, all, {}, &QPointer<QAction>::data))
        return;
    for (const QPointer<QAction>& action : std::exchange(m_borrowed, {all.begin(), all.end()})) {
        m_editMenu->removeAction(action);
        m_viewMenu->removeAction(action);
    }
    m_editMenu->addActions(edits);
    m_viewMenu->insertActions(m_viewEnd, ofView);
}

} // namespace tomo
