#include "ui/diff/DiffView.h"

#include "ui/diff/ComparePage.h"
#include "ui/diff/LinkedGraphs.h"
#include "ui/diff/SharingPage.h"
#include "ui/diff/StageBar.h"
#include "ui/diff/TracePage.h"
#include "ui/report/ReportView.h"
#include "ui/theme/Look.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace tomo {

DiffView::DiffView(Workspace& workspace, QWidget* parent)
    : ModelView(workspace, parent)
    , m_modes(new QComboBox)
    , m_invitation(makePlainLabel("invitation", true))
    , m_pages(new QStackedWidget)
    , m_comparePage(new ComparePage(workspace))
    , m_tracePage(new TracePage(workspace))
    , m_sharingPage(new SharingPage(workspace))
    , m_stages(new StageBar(workspace))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(m_pages, 1);
    for (QWidget* page : QWidgetList{makeInvitation(), m_comparePage, m_tracePage, m_sharingPage})
        m_pages->addWidget(page);
    setFocusProxy(m_modes);

    addAction(tr("Show My Changes"), this, [this] { setMode(Mode::MyChanges); })->setObjectName("my-changes");
    addAction(tr("Trace to Source"), this, [this] { setMode(Mode::Trace); })->setObjectName("trace");
    addAction(tr("Show Shared Weights"), this, [this] { setMode(Mode::Sharing); })->setObjectName("sharing");
    connect(m_modes, &QComboBox::currentIndexChanged, this, &DiffView::refresh);
    connect(&m_loader, &ModelLoader::loaded, this, &DiffView::takeLoaded);
    connect(&m_loader, &ModelLoader::failed, &workspace, &Workspace::failed);
    // Comparing is costly, so a view that is hidden waits until it is shown again.
    connect(&workspace, &Workspace::modelChanged, this, [this] {
        if (isVisible())
            refresh();
    });
    connect(m_stages, &StageBar::loaded, this, &DiffView::refresh);
    setMode(m_stages->open(workspace.model()->source.path) ? Mode::Stages : Mode::Compare);
}

QWidget* DiffView::makeBar()
{
    m_modes->setObjectName("mode");
    m_modes->setAccessibleName(tr("What to compare with"));
    m_modes->addItems({tr("Compare with another model"), tr("Show my changes"), tr("Trace to source"),
                       tr("Weights shared with other files"), tr("Stages of the compiler")});
    m_choose = addAction(icon("open"), tr("Choose Model…"), this, &DiffView::chooseOthers);
    m_swap = addAction(tr("Swap Sides"), this, &DiffView::refresh);
    m_swap->setObjectName("swap");
    m_swap->setCheckable(true);
    m_steps = {addAction(icon("up"), tr("Previous Difference"), Qt::SHIFT | Qt::Key_F7, this, [this] { step(-1); }),
               addAction(icon("down"), tr("Next Difference"), Qt::Key_F7, this, [this] { step(1); })};

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(6, 4, 6, 2);
    layout->addWidget(m_modes);
    for (QAction* action : QList{m_choose, m_swap} + m_steps) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setAccessibleName(action->text());
        if (m_steps.contains(action))
            action->setToolTip(action->text() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
        else
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        layout->addWidget(button);
    }
    layout->insertStretch(3);
    layout->insertWidget(1, m_stages);
    return bar;
}

QWidget* DiffView::makeInvitation()
{
    auto* button = new QPushButton(m_choose->icon(), m_choose->text());
    connect(button, &QPushButton::clicked, m_choose, &QAction::trigger);
    connect(m_choose, &QAction::changed, button, [this, button] { button->setText(m_choose->text()); });
    connect(m_choose, &QAction::enabledChanged, button, &QWidget::setVisible);
    m_invitation->setAlignment(Qt::AlignCenter);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setSpacing(12);
    layout->addStretch();
    layout->addWidget(m_invitation);
    layout->addWidget(button, 0, Qt::AlignCenter);
    layout->addStretch();
    return page;
}

DiffView::Mode DiffView::mode() const
{
    return static_cast<Mode>(m_modes->currentIndex());
}

void DiffView::setMode(Mode mode)
{
    const QSignalBlocker quiet(m_modes);
    m_modes->setCurrentIndex(static_cast<int>(mode));
    refresh();
}

void DiffView::compareWith(const ModelPtr& other)
{
    m_loader.cancel();
    if (other && other == m_workspace.document().savedModel()) {
        setMode(Mode::MyChanges);
        return;
    }
    m_others.assign(other ? 1 : 0, other);
    setMode(mode() == Mode::MyChanges || mode() == Mode::Stages ? Mode::Compare : mode());
}

void DiffView::chooseOthers()
{
    const QString folder = QFileInfo(m_workspace.model()->source.path).path();
    if (mode() == Mode::Stages) {
        const QString chosen = QFileDialog::getExistingDirectory(this, m_modes->currentText(), folder);
        if (!chosen.isEmpty() && !m_stages->open(chosen))
            emit m_workspace.failed(
                {.message = tr("The folder holds fewer than two graphs of a compiler's stages."), .file = chosen});
        return refresh();
    }
    QFileDialog dialog(this, m_modes->currentText(), folder, ModelLoader::fileFilter());
    dialog.setFileMode(mode() == Mode::Sharing ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    if (dialog.exec() == QDialog::Accepted)
        loadOthers(dialog.selectedFiles());
}

void DiffView::loadOthers(const QStringList& paths)
{
    m_loaded.clear();
    m_toLoad = paths;
    if (!m_toLoad.isEmpty())
        m_loader.load(m_toLoad.takeFirst(), m_workspace.model()->source.key);
}

void DiffView::takeLoaded(const ModelPtr& model)
{
    m_loaded.push_back(model);
    if (!m_toLoad.isEmpty()) {
        m_loader.load(m_toLoad.takeFirst(), model->source.key);
        return;
    }
    m_others = std::exchange(m_loaded, {});
    refresh();
}

void DiffView::showEvent(QShowEvent* event)
{
    ModelView::showEvent(event);
    refresh();
}

void DiffView::refresh()
{
    const Document& document = m_workspace.document();
    const ModelPtr& own = document.model();
    for (const ModelPtr& other : m_others)
        m_workspace.noteCompanion(other);
    m_stages->setVisible(mode() == Mode::Stages && m_stages->hasStages());
    m_choose->setText(mode() == Mode::Stages ? tr("Choose Folder…") : tr("Choose Model…"));
    if (mode() == Mode::Stages)
        m_stages->load();
    const bool isReady = mode() == Mode::Stages ? m_stages->models()[0] != nullptr
        : mode() == Mode::MyChanges             ? document.isModified()
                                                : !m_others.empty();
    m_choose->setEnabled(mode() != Mode::MyChanges);
    m_swap->setEnabled(isReady && mode() == Mode::Compare);
    for (QAction* action : std::as_const(m_steps))
        action->setEnabled(isReady);
    if (!isReady) {
        const QString invitations[] = {
            tr("Choose another model to see what differs between the two."),
            tr("This model has no unsaved changes."),
            tr("Choose the model that this one was compiled from, to see what became of each of its operators."),
            tr("Choose the other files of a set, to see which weights they share with this one."),
            tr("Choose a folder of the graphs that the compiler saved on its way, to see what each stage did."),
        };
        m_invitation->setText(invitations[indexOf(mode())]);
        m_pages->setCurrentIndex(0);
    } else if (mode() == Mode::Trace) {
        m_tracePage->trace(m_others[0]);
        m_pages->setCurrentWidget(m_tracePage);
    } else if (mode() == Mode::Stages) {
        m_comparePage->compare(m_stages->models()[0], m_stages->models()[1], m_stages->titles());
        m_pages->setCurrentWidget(m_comparePage);
    } else if (mode() == Mode::Sharing) {
        m_sharingPage->compare(m_others);
        m_pages->setCurrentWidget(m_sharingPage);
    } else {
        if (mode() == Mode::MyChanges) {
            m_comparePage->compare(document.savedModel(), own, {tr("as saved"), tr("with my changes")});
        } else {
            const ModelPtr& first = m_swap->isChecked() ? m_others[0] : own;
            const ModelPtr& second = m_swap->isChecked() ? own : m_others[0];
            // Two builds often have one name, in different folders.
            const bool alike = fileTitleOf(*first) == fileTitleOf(*second);
            const auto title = [&](const Model& model) {
                const QString folder = QFileInfo(model.source.path).dir().dirName();
                return alike && !model.source.path.isEmpty() ? folder + '/' + fileTitleOf(model) : fileTitleOf(model);
            };
            m_comparePage->compare(first, second, {title(*first), title(*second)});
        }
        m_pages->setCurrentWidget(m_comparePage);
    }
}

void DiffView::step(int direction)
{
    if (mode() == Mode::Trace)
        m_tracePage->step(direction);
    else if (mode() == Mode::Sharing)
        m_sharingPage->step(direction);
    else
        m_comparePage->step(direction);
}

} // namespace tomo
