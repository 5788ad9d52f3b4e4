#include "ui/shell/ModelTab.h"

#include "core/drawing/Theme.h"
#include "core/formats/Recordings.h"
#include "core/text/ItemText.h"
#include "ui/dialogs/ModelLoader.h"
#include "ui/editing/Editor.h"
#include "ui/inspector/Inspector.h"
#include "ui/problems/ProblemsPanel.h"
#include "ui/shell/ItemMenu.h"
#include "ui/shell/NoticeBar.h"
#include "ui/shell/Views.h"
#include "ui/tree/TreePanel.h"
#include "ui/view/ItemMenus.h"

#include <QBoxLayout>
#include <QMessageBox>
#include <QTabBar>
#include <QTabWidget>
#include <QUndoView>

namespace tomo {

ModelTab::ModelTab(const ModelPtr& model, std::optional<View> view, QWidget* window)
    : m_workspace(model, this)
    , m_editor(new Editor(m_workspace, window))
    , m_loader(new ModelLoader(this))
    , m_notice(new NoticeBar)
    , m_views(new QTabWidget)
{
    m_views->setDocumentMode(true);
    m_views->tabBar()->setObjectName("viewTabs");
    m_views->tabBar()->setAccessibleName(tr("Views"));
    for (const View each : allViews()) {
        auto* page = new QWidget;
        (new QVBoxLayout(page))->setContentsMargins({});
        m_views->addTab(page, viewKind(each).title);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notice);
    layout->addWidget(m_views, 1);
    makePanels();
    watchDisk();

    connect(&m_workspace, &Workspace::viewRequested, this, &ModelTab::showView);
    connect(&m_workspace, &Workspace::modelChanged, this, &ModelTab::titleChanged);
    connect(&m_workspace, &Workspace::failed, this, [this](const Error& error) {
        if (error.code != errors::cancelled)
            m_notice->tell(error.text());
    });
    connect(&ItemMenus::of(m_workspace), &ItemMenus::requested, this, [this](QMenu* menu, const Item& item) {
        addItemActions(*menu, m_workspace, item);
        m_editor->addActions(menu, item);
    });
    // A model that is too damaged to have a graph is best seen as bytes.
    const View usual = model->nodes.empty() && model->isDamaged() ? View::Partitions
        : arrayKeysOf(*model)                                     ? View::Weights
                                                                  : View::Graph;
    m_views->setCurrentIndex(qToUnderlying(view.value_or(usual)));
    connect(m_views, &QTabWidget::currentChanged, this, &ModelTab::makeCurrentView);
    makeCurrentView();
}

ModelTab::~ModelTab()
{
    // Views and panels refer to the open model, which as a member would go before them.
    m_views->disconnect(this);
    qDeleteAll(m_panels);
    delete m_views;
}

void ModelTab::makePanels()
{
    auto* inspector = new Inspector(m_workspace);
    connect(inspector, &Inspector::attributeEditRequested, m_editor, &Editor::editAttribute);
    auto* history = new QUndoView(m_editor->undoStack());
    history->setEmptyLabel(tr("As opened"));
    history->setAccessibleName(tr("History"));
    history->setFrameShape(QFrame::NoFrame);
    m_problems = new ProblemsPanel(m_workspace);
    m_panels = {new TreePanel(m_workspace), inspector, m_problems, history};
}

void ModelTab::watchDisk()
{
    Document& document = m_workspace.document();
    const auto watch = [this, &document] { m_watcher.watch(*document.savedModel()); };
    connect(&document, &Document::aboutToSave, &m_watcher, &DiskWatcher::pause);
    connect(&document, &Document::saved, this, watch);
    connect(&document, &Document::saved, this, &ModelTab::titleChanged);
    connect(&document, &Document::failed, &m_watcher, &DiskWatcher::resume);
    connect(&m_watcher, &DiskWatcher::changed, this, [this] {
        m_notice->tell(tr("The model has changed on disk. What is shown may no longer be right."), tr("Reload"),
                       [this] { reload(); });
    });
    connect(m_loader, &ModelLoader::failed, this,
            [this](const Error& error) { m_notice->tell(error.text(), tr("Reload"), [this] { reload(); }); });
    connect(m_loader, &ModelLoader::loaded, this, [this, &document, watch](const ModelPtr& model) {
        m_notice->hide();
        document.reset(model);
        watch();
    });
    watch();
}

QString ModelTab::title() const
{
    return itemTitle(*m_workspace.model(), {});
}

void ModelTab::reload()
{
    const Source source = m_workspace.document().savedModel()->source;
    if (source.path.isEmpty())
        return;
    if (m_workspace.document().isModified()
        && QMessageBox::question(this, tr("Reload"), tr("Reloading discards the edits that are not saved."),
                                 QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel)
            != QMessageBox::Discard)
        return;
    m_loader->load(source.path, source.key);
}

ModelView* ModelTab::showView(View view)
{
    m_views->setCurrentIndex(qToUnderlying(view));
    return currentView();
}

ModelView* ModelTab::currentView() const
{
    return m_views->currentWidget()->findChild<ModelView*>(QString(), Qt::FindDirectChildrenOnly);
}

QString ModelTab::currentViewName() const
{
    return viewNames()[m_views->currentIndex()];
}

void ModelTab::makeCurrentView()
{
    if (!currentView())
        m_views->currentWidget()->layout()->addWidget(
            createView(static_cast<View>(m_views->currentIndex()), m_workspace));
    emit viewChanged();
}

} // namespace tomo
