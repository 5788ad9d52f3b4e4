#include "ui/shell/MainWindow.h"

#include "core/edit/RecoveryKeeper.h"
#include "core/formats/Format.h"
#include "core/platform/Heap.h"
#include "core/text/Readable.h"
#include "ui/editing/Editor.h"
#include "ui/problems/ProblemsPanel.h"
#include "ui/search/SearchBox.h"
#include "ui/shell/JobIndicator.h"
#include "ui/shell/LoadingPage.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/WelcomePage.h"
#include "ui/shell/WindowMenus.h"
#include "ui/theme/Look.h"
#include "ui/view/Prompts.h"

#include "ui/shell/SavedPlaces.h"
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QMimeData>
#include <QPixmapCache>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>

namespace tomo {
namespace {

QString tabText(const QString& name)
{
    constexpr qsizetype keptAtEachEnd = 24;
    const bool isLong = name.size() > 2 * keptAtEachEnd + 1;
    return printable(isLong ? name.first(keptAtEachEnd) + u'…' + name.last(keptAtEachEnd) : name).replace('&', "&&");
}

QString lastFolder()
{
    return QFileInfo(preferences::recentFiles().value(0)).path();
}

} // namespace

MainWindow::MainWindow()
    : m_centre(new QStackedWidget)
    , m_tabs(new QTabWidget)
    , m_search(new SearchBox(this))
{
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/tomograph.svg"));
    resize(1360, 840);
    auto* welcome = new WelcomePage;
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->setElideMode(Qt::ElideNone);
    m_tabs->setUsesScrollButtons(true);
    m_tabs->tabBar()->setObjectName("modelTabs");
    m_tabs->tabBar()->setAccessibleName(tr("Open models"));
    m_centre->addWidget(welcome);
    m_centre->addWidget(m_tabs);
    // Left to the largest page, the least size would be more than a small screen has.
    m_centre->setMinimumSize(400, 240);
    setCentralWidget(m_centre);
    makeDocks();
    new WindowMenus(*this);
    statusBar()->addPermanentWidget(new JobIndicator(*this));
    statusBar()->setSizeGripEnabled(false);
    m_defaultDocks = saveState();

    connect(welcome, &WelcomePage::browseRequested, this, &MainWindow::browseFiles);
    connect(welcome, &WelcomePage::pathChosen, this, [this](const QString& path) { openPath(path); });
    connect(welcome, &WelcomePage::sampleChosen, this, &MainWindow::openSample);
    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::followCurrentTab);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, &MainWindow::closeTab);
    followCurrentTab();
}

MainWindow::~MainWindow()
{
    // A tab deletes its panels, so it must go before the docks that hold them.
    m_tabs->disconnect(this);
    qDeleteAll(findChildren<WindowMenus*>());
    m_search->setWorkspace(nullptr);
    delete m_tabs;
}

void MainWindow::makeDocks()
{
    struct Place {
        const char* name; ///< Stored in the settings.
        QString title;
        Qt::DockWidgetArea area;
    };
    const std::array<Place, ModelTab::PanelCount> places{{{"model", tr("Model"), Qt::LeftDockWidgetArea},
                                                          {"inspector", tr("Inspector"), Qt::RightDockWidgetArea},
                                                          {"problems", tr("Problems"), Qt::BottomDockWidgetArea},
                                                          {"history", tr("History"), Qt::LeftDockWidgetArea}}};
    for (std::size_t panel = 0; panel < places.size(); ++panel) {
        m_panels[panel] = new QStackedWidget;
        m_panels[panel]->addWidget(new QWidget);
        m_docks[panel] = new QDockWidget(places[panel].title, this);
        m_docks[panel]->setObjectName(places[panel].name);
        m_docks[panel]->setWidget(m_panels[panel]);
        addDockWidget(places[panel].area, m_docks[panel]);
    }
    resizeDocks({m_docks[ModelTab::TreeDock], m_docks[ModelTab::InspectorDock]}, {280, 310}, Qt::Horizontal);
    resizeDocks({m_docks[ModelTab::ProblemsDock]}, {170}, Qt::Vertical);
    m_docks[ModelTab::ProblemsDock]->hide();
    m_docks[ModelTab::HistoryDock]->hide();
}

void MainWindow::rememberLayout()
{
    m_remembersLayout = true;
    if (const QSize room = screen()->availableSize() * 0.95;
        !restoreGeometry(preferences::windowGeometry()) && size() != size().boundedTo(room)) {
        resize(size().boundedTo(room));
        setWindowState(Qt::WindowMaximized);
    }
    if (const QByteArray docks = preferences::windowDocks(); !docks.isEmpty())
        m_hiddenDocks = docks;
}

void MainWindow::resetLayout()
{
    if (m_hiddenDocks.isEmpty())
        restoreState(m_defaultDocks);
    else
        m_hiddenDocks = m_defaultDocks;
}

void MainWindow::showDocks(bool show)
{
    if (show == m_hiddenDocks.isEmpty())
        return;
    if (show) {
        restoreState(std::exchange(m_hiddenDocks, {}));
        return;
    }
    m_hiddenDocks = saveState();
    for (QDockWidget* dock : m_docks)
        dock->hide();
}

ModelTab* MainWindow::currentTab() const
{
    return qobject_cast<ModelTab*>(m_tabs->currentWidget());
}

QStringList MainWindow::openPaths() const
{
    QStringList paths;
    for (int index = 0; index < m_tabs->count(); ++index) {
        auto* tab = qobject_cast<ModelTab*>(m_tabs->widget(index));
        paths.append(tab ? tab->workspace().document().path() : QString());
    }
    return paths;
}

void MainWindow::openPath(const QString& path, std::optional<View> view)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (const qsizetype open = openPaths().indexOf(file.filePath()); open >= 0)
        m_tabs->setCurrentIndex(static_cast<int>(open));
    else
        addLoadingPage(file.fileName(), view).loader().load(file.filePath());
}

void MainWindow::openSource(const Source& source)
{
    addLoadingPage(source.name, {}).loader().load(source);
}

ModelTab& MainWindow::openUnsaved(const ModelPtr& model, const std::optional<Revision>& edited)
{
    // The same file may have been named on the command line.
    if (const qsizetype open = edited ? openPaths().indexOf(model->source.path) : -1; open >= 0)
        closeTab(static_cast<int>(open));
    ModelTab& tab = adopt(addLoadingPage({}, {}), model, {});
    Document& document = tab.workspace().document();
    if (edited)
        document.adopt(*edited);
    else
        document.markUnsaved();
    updateTitles();
    return tab;
}

void MainWindow::openSample(const Sample& sample)
{
    openSource(sourceOf(sample.fileName, Bytes(sample.make())));
}

void MainWindow::browseFiles()
{
    for (const QString& path :
         QFileDialog::getOpenFileNames(this, tr("Open Models"), lastFolder(), ModelLoader::fileFilter()))
        openPath(path);
}

void MainWindow::browseFolder()
{
    if (const QString path = QFileDialog::getExistingDirectory(this, tr("Open a Package"), lastFolder());
        !path.isEmpty())
        openPath(path);
}

LoadingPage& MainWindow::addLoadingPage(const QString& title, std::optional<View> view)
{
    auto* page = new LoadingPage(title);
    connect(page, &LoadingPage::closeRequested, this, [this, page] { closeTab(m_tabs->indexOf(page)); });
    connect(&page->loader(), &ModelLoader::failed, this, &MainWindow::openFailed);
    connect(&page->loader(), &ModelLoader::loaded, this,
            [this, page, view](const ModelPtr& model) { adopt(*page, model, view); });
    m_tabs->setCurrentIndex(m_tabs->addTab(page, tabText(title)));
    return *page;
}

ModelTab& MainWindow::adopt(LoadingPage& page, const ModelPtr& model, std::optional<View> view)
{
    auto* tab = new ModelTab(model, view, this);
    for (int panel = 0; panel < ModelTab::PanelCount; ++panel)
        m_panels[panel]->addWidget(tab->panel(static_cast<ModelTab::Panel>(panel)));
    Workspace& workspace = tab->workspace();
    connect(&workspace, &Workspace::openRequested, this, &MainWindow::openSource);
    connect(&workspace, &Workspace::statusMessage, this,
            [this](const QString& text) { statusBar()->showMessage(text, 8000); });
    connect(&workspace.selection(), &Selection::changed, this, &MainWindow::stateChanged);
    connect(tab, &ModelTab::viewChanged, this, &MainWindow::stateChanged);
    connect(tab, &ModelTab::titleChanged, this, &MainWindow::updateTitles);
    connect(&tab->problems(), &ProblemsPanel::checked, this, [this, tab] {
        if (tab == currentTab() && tab->problems().hasErrors())
            dock(ModelTab::ProblemsDock).show();
        updateTitles();
    });
    connect(&tab->editor(), &Editor::extracted, this, [this](const ModelPtr& part, const Recipe& origin) {
        openUnsaved(part).workspace().document().markUnsaved(origin);
    });
    if (!m_recoveryFolder.isEmpty()) {
        connect(new RecoveryKeeper(workspace.document(), m_recoveryFolder), &RecoveryKeeper::failed, &workspace,
                [&workspace](const Error& error) {
                    emit workspace.failed({tr("The edits would not survive a crash. %1").arg(error.text())});
                });
    }
    if (m_remembersLayout) {
        connect(&workspace.document(), &Document::saved, this, preferences::addRecentFile);
        if (!model->source.path.isEmpty())
            preferences::addRecentFile(model->source.path);
    }

    const int index = m_tabs->indexOf(&page);
    m_tabs->insertTab(index, tab, QString());
    if (m_tabs->currentWidget() == &page) {
        m_tabs->setCurrentIndex(index);
        tab->currentView()->setFocus();
    }
    m_tabs->removeTab(index + 1);
    page.deleteLater();
    updateTitles();
    emit modelOpened(tab);
    return *tab;
}

void MainWindow::closeTab(int index)
{
    QWidget* page = m_tabs->widget(index);
    if (auto* tab = qobject_cast<ModelTab*>(page);
        !page || (tab && !(confirmStoppingExports(this) && tab->editor().confirmClose())))
        return;
    if (auto* loading = qobject_cast<LoadingPage*>(page))
        loading->loader().cancel();
    m_tabs->removeTab(m_tabs->indexOf(page));
    // Queued, because a widget signals its end before its children are gone.
    connect(page, &QObject::destroyed, this, platform::returnFreedMemory, Qt::QueuedConnection);
    QPixmapCache::clear(); // The style keeps pictures of the tab's controls, which no other tab can use.
    page->deleteLater();
}

void MainWindow::followCurrentTab()
{
    ModelTab* tab = currentTab();
    m_centre->setCurrentIndex(m_tabs->count() > 0 ? 1 : 0);
    showDocks(m_tabs->count() > 0);
    for (int panel = 0; panel < ModelTab::PanelCount; ++panel) {
        QStackedWidget& stack = *m_panels[panel];
        stack.setCurrentWidget(tab ? tab->panel(static_cast<ModelTab::Panel>(panel)) : stack.widget(0));
    }
    m_search->setWorkspace(tab ? &tab->workspace() : nullptr);
    updateTitles();
}

void MainWindow::updateTitles()
{
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (auto* tab = qobject_cast<ModelTab*>(m_tabs->widget(index))) {
            const Document& document = tab->workspace().document();
            m_tabs->setTabText(index, tabText(tab->title()) + (document.isModified() ? " *" : ""));
            m_tabs->setTabToolTip(index, plainToolTip(document.path().isEmpty() ? tab->title() : document.path()));
        }
    }
    ModelTab* tab = currentTab();
    setWindowTitle(tab ? printable(tab->title()) + "[*] — Tomograph" : "Tomograph[*]");
    setWindowModified(tab && tab->workspace().document().isModified());
    dock(ModelTab::ProblemsDock).setWindowTitle(tr("Problems (%1)").arg(tab ? tab->problems().count() : 0));
    emit stateChanged();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!confirmStoppingExports(this)) {
        event->ignore();
        return;
    }
    for (int index = 0; index < m_tabs->count(); ++index) {
        auto* tab = qobject_cast<ModelTab*>(m_tabs->widget(index));
        if (tab && tab->workspace().document().isModified())
            m_tabs->setCurrentIndex(index);
        if (tab && !tab->editor().confirmClose()) {
            event->ignore();
            return;
        }
    }
    if (m_remembersLayout) {
        preferences::setWindow(saveGeometry(), m_hiddenDocks.isEmpty() ? saveState() : m_hiddenDocks);
        savePlaces(*this);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            openPath(url.toLocalFile());
    }
    event->acceptProposedAction();
}

} // namespace tomo
