#include "ui/canvas/GraphView.h"

#include "core/drawing/Picture.h"
#include "ui/canvas/Breadcrumb.h"
#include "ui/canvas/ColourBox.h"
#include "ui/canvas/FocusBar.h"
#include "ui/view/ItemMenus.h"

#include "ui/canvas/CanvasFrame.h"
#include "ui/theme/Look.h"
#include "ui/view/ExportPath.h"
#include <QBoxLayout>
#include <QInputDialog>
#include <QToolButton>

namespace tomo {

GraphView::GraphView(Workspace& workspace, QWidget* parent)
    : ModelView(workspace, parent)
    , m_canvas(new Canvas(this))
    , m_navigator(new GraphNavigator(workspace, *m_canvas, this))
    , m_focusBar(new FocusBar(*m_navigator, this))
    , m_exportJob(new Job(this))
    , m_foldMenu(new QMenu(tr("Groups"), this))
    , m_focusMenu(new QMenu(tr("Focus"), this))
    , m_colourLabel(new QLabel(tr("Colour by"), this))
{
    auto* optionsMenu = new QMenu(tr("Drawing Options"), this);
    auto* exportMenu = new QMenu(tr("Export Picture"), this);
    addZoomCommands();
    addFoldCommands(*m_foldMenu);
    addFocusCommands(*m_focusMenu);
    addOptions(*optionsMenu);
    addExportCommands(*exportMenu);

    auto* colours = new ColourBox(workspace, this);
    m_colourLabel->setBuddy(colours);
    m_colourLabel->setMinimumWidth(1);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 4, 4);
    bar->setSpacing(1);
    bar->addWidget(new Breadcrumb(*m_navigator, this), 1);
    bar->addSpacing(8);
    bar->addWidget(m_colourLabel);
    bar->addSpacing(4);
    bar->addWidget(colours);
    bar->addSpacing(8);
    const auto addButton = [&](QAction* action, const QString& iconName) {
        auto* button = new QToolButton(this);
        action->setIcon(icon(iconName));
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setAccessibleName(action->text());
        bar->addWidget(button);
    };
    for (const char* name : {"zoom-out", "zoom-in", "fit"})
        addButton(findChild<QAction*>(name), name);
    addButton(m_foldMenu->menuAction(), "groups");
    addButton(m_focusMenu->menuAction(), "focus");
    addButton(optionsMenu->menuAction(), "filter");
    addButton(exportMenu->menuAction(), "export");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_focusBar);
    column->addWidget(new CanvasFrame(*m_canvas, this), 1);
    setFocusProxy(m_canvas);
    connect(m_canvas, &Canvas::menuRequested, this, &GraphView::showMenu);
}

void GraphView::resizeEvent(QResizeEvent* event)
{
    m_colourLabel->setVisible(width() > 80 * fontMetrics().averageCharWidth());
    ModelView::resizeEvent(event);
}

void GraphView::expandAll()
{
    m_navigator->setLevel(SceneRequest::Level::Unfolded);
}

QAction* GraphView::command(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                            const std::function<void()>& run, const Condition& isPossible)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(action, &QAction::triggered, this, run);
    if (isPossible) {
        action->setEnabled(isPossible());
        connect(m_navigator, &GraphNavigator::changed, action, [=] { action->setEnabled(isPossible()); });
    }
    addAction(action);
    return action;
}

void GraphView::addZoomCommands()
{
    constexpr double step = 1.3;
    command("zoom-in", tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
            [this] { m_canvas->zoomBy(step); });
    command("zoom-out", tr("Zoom Out"), {Qt::Key_Minus, QKeySequence::ZoomOut}, [this] { m_canvas->zoomBy(1 / step); });
    command("actual-size", tr("Actual Size"), {Qt::Key_1}, [this] { m_canvas->zoomBy(1 / m_canvas->viewport().zoom); });
    command("fit", tr("Fit in Window"), {Qt::Key_0}, [this] { m_canvas->fit(); });
    command(
        "select-all", tr("Select All"), {QKeySequence::SelectAll},
        [this] { m_navigator->selectArea(QRectF({}, m_canvas->scene()->size), {}); },
        [this] { return m_navigator->isCurrent(); });
    command(
        "leave", tr("Leave Subgraph"), {Qt::Key_Backspace},
        [this] { m_navigator->leaveTo(m_navigator->trail().size() - 1); },
        [this] { return !m_navigator->trail().empty(); });
}

/// Around the current box; failing that, the first that is open.
std::uint32_t GraphView::currentRepeat() const
{
    if (!m_navigator->isCurrent())
        return Scene::none;
    const Scene& scene = *m_canvas->scene();
    std::uint32_t repeat = scene.repeatAround(m_canvas->currentBox());
    for (std::size_t at = 0; repeat == Scene::none && at < scene.frames.size(); ++at)
        repeat = scene.repeatAround(scene.frames[at]);
    return repeat;
}

void GraphView::addFoldCommands(QMenu& menu)
{
    const auto isOnGroup = [this] {
        const std::uint32_t box = m_canvas->currentBox();
        return m_navigator->isCurrent() && box != Scene::none
            && m_canvas->scene()->boxes[box].kind != Scene::Box::Kind::Unit;
    };
    const auto enclosing = [this] { return m_navigator->groupAround(m_canvas->currentBox()); };
    const auto hasRepeat = [this] { return currentRepeat() != Scene::none; };
    const auto askForInstance = [this] {
        const ScenePtr scene = m_canvas->scene();
        const std::uint32_t repeat = currentRepeat();
        bool isChosen = false;
        const int instance = QInputDialog::getInt(this, tr("Go to Instance"), tr("Instance:"),
                                                  static_cast<int>(scene->folding.instances[repeat] + 1), 1,
                                                  static_cast<int>(scene->groups()[repeat].childCount), 1, &isChosen);
        if (isChosen && scene == m_canvas->scene())
            m_navigator->showInstance(repeat, instance - 1);
    };
    menu.addActions({
        command(
            "toggle-group", tr("Expand or Collapse Group"), {},
            [this] { m_navigator->activate(m_canvas->currentBox()); }, isOnGroup),
        command(
            "collapse-enclosing", tr("Collapse Enclosing Group"), {Qt::Key_C},
            [this, enclosing] { m_navigator->setFold(enclosing(), Fold::Closed); },
            [enclosing] { return enclosing() != Scene::none; }),
        command("expand-all", tr("Expand All"), {Qt::Key_E}, [this] { expandAll(); }),
        command("overview", tr("Fold to Overview"), {Qt::Key_O},
                [this] { m_navigator->setLevel(SceneRequest::Level::Overview); }),
    });
    menu.addSeparator();
    menu.addActions({
        command(
            "previous-instance", tr("Previous Instance"), {Qt::Key_BracketLeft},
            [this] { m_navigator->stepInstance(currentRepeat(), -1); }, hasRepeat),
        command(
            "next-instance", tr("Next Instance"), {Qt::Key_BracketRight},
            [this] { m_navigator->stepInstance(currentRepeat(), 1); }, hasRepeat),
        command("go-to-instance", tr("Go to Instance…"), {}, askForInstance, hasRepeat),
        command(
            "next-difference", tr("Next Difference Between Instances"), {Qt::Key_X},
            [this] { m_navigator->showNextDifference(currentRepeat()); }, hasRepeat),
        command(
            "all-instances", tr("Show All Instances"), {},
            [this] { m_navigator->setFold(currentRepeat(), Fold::Dissolved); }, hasRepeat),
    });
}

void GraphView::addFocusCommands(QMenu& menu)
{
    const auto picked = [this] {
        std::vector<Item> items;
        const Selection& selection = m_workspace.selection();
        items.assign(selection.nodes().begin(), selection.nodes().end());
        if (items.empty())
            items.push_back(selection.current());
        std::erase_if(items, [this](const Item& item) {
            return !m_navigator->isCurrent() || m_canvas->scene()->boxOf(item) == Scene::none;
        });
        return items;
    };
    const auto add = [&](const QString& name, const QString& text, Qt::Key key, Focus::Kind kind) {
        menu.addAction(command(
            name, text, {key}, [this, picked, kind] { m_navigator->setFocus({kind, picked(), m_focusBar->steps()}); },
            [picked, kind] { return picked().size() >= (kind == Focus::Kind::Between ? 2 : 1); }));
    };
    add("focus-neighbourhood", tr("Focus on Neighbourhood"), Qt::Key_N, Focus::Kind::Neighbourhood);
    add("focus-upstream", tr("Focus on Upstream"), Qt::Key_U, Focus::Kind::Upstream);
    add("focus-downstream", tr("Focus on Downstream"), Qt::Key_D, Focus::Kind::Downstream);
    add("focus-between", tr("Focus on Paths Between Selected Nodes"), Qt::Key_P, Focus::Kind::Between);
    menu.addAction(command(
        "focus-off", tr("Show Whole Graph"), {Qt::Key_Escape}, [this] { m_navigator->setFocus({}); },
        [this] { return m_navigator->request().focus.kind != Focus::Kind::Everything; }));
}

void GraphView::addOptions(QMenu& menu)
{
    const auto add = [&](const QString& name, const QString& text, const QList<QKeySequence>& keys,
                         const std::function<bool()>& isOn, const std::function<void()>& toggle) {
        QAction* action = command(name, text, keys, toggle);
        action->setCheckable(true);
        action->setChecked(isOn());
        connect(m_navigator, &GraphNavigator::changed, action, [action, isOn] { action->setChecked(isOn()); });
        menu.addAction(action);
    };
    const auto addOption = [&](const QString& name, const QString& text, bool FlowOptions::* option) {
        add(
            name, text, {}, [this, option] { return m_navigator->request().options.*option; },
            [this, option] {
                FlowOptions options = m_navigator->request().options;
                options.*option = !(options.*option);
                m_navigator->setOptions(options);
            });
    };
    addOption("layout-operators", tr("Show Layout-Only Operators"), &FlowOptions::showsLayoutOperators);
    addOption("shared-edges", tr("Show Edges of Widely Shared Values"), &FlowOptions::showsSharedEdges);
    addOption("plumbing", tr("Show Plumbing and Q/DQ Nodes"), &FlowOptions::showsPlumbing);
    add(
        "horizontal", tr("Horizontal Flow"), {Qt::Key_H}, [this] { return m_navigator->request().isHorizontal; },
        [this] { m_navigator->setHorizontal(!m_navigator->request().isHorizontal); });
}

void GraphView::addExportCommands(QMenu& menu)
{
    const auto ask = [this](bool isWhole) {
        const QString path = askExportPath(*this, m_workspace.exportSource().get(), tr("Export Picture"), "graph",
                                           {"SVG (*.svg)", "PNG (*.png)", "PDF (*.pdf)"});
        if (!path.isEmpty())
            exportPicture(path, isWhole);
    };
    const auto hasScene = [this] { return m_navigator->isCurrent(); };
    menu.addActions(
        {command(
             "export-graph", tr("Export Whole Graph as Picture…"), {}, [ask] { ask(true); }, hasScene),
         command("export-view", tr("Export Present View as Picture…"), {}, [ask] { ask(false); }, hasScene)});
}

void GraphView::exportPicture(const QString& path, bool isWhole)
{
    if (!m_canvas->scene())
        return;
    Marks marks = m_canvas->marks();
    if (isWhole) {
        marks.selectedBoxes.clear();
        marks.selectedTensor = TensorId::None;
    }
    m_exportJob->restart(
        [path, marks, from = m_workspace.exportSource(), theme = Theme::current(),
         viewport = isWhole ? Viewport() : m_canvas->viewport(),
         window = isWhole ? QSizeF() : QSizeF(m_canvas->size())](Progress& progress) {
            return writeScene(path, from.get(), marks, theme, progress, viewport, window);
        },
        [this, path](const Result<double>& scale) {
            if (!scale && scale.error().code != errors::cancelled)
                emit m_workspace.failed(scale.error());
            else if (scale)
                emit m_workspace.statusMessage(*scale < 1 ? reductionNote(*scale)
                                                          : tr("Saved the picture as %1.").arg(path));
        });
}

void GraphView::showMenu(std::uint32_t box, Item item, QPoint position)
{
    if (!m_navigator->isCurrent())
        return;
    const ScenePtr scene = m_canvas->scene();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (box != Scene::none && !std::ranges::count(m_canvas->marks().selectedBoxes, box))
        m_navigator->click(box, {}, {});
    if (box != Scene::none && scene->boxes[box].kind == Scene::Box::Kind::Unit) {
        const Flow::Unit& unit = scene->flow().units[scene->boxes[box].id];
        if (item.index() == 0)
            item = unit.item();
        for (const GraphId graph :
             unit.node == NodeId::None ? std::vector<GraphId>() : scene->model()[unit.node].subgraphs()) {
            if (graph != GraphId::None)
                menu->addAction(tr("Enter %1").arg(scene->model().nameOf(graph).left(80).replace('&', "&&")), this,
                                [this, graph] { m_navigator->enter(graph); });
        }
    }
    menu->addMenu(m_foldMenu);
    menu->addMenu(m_focusMenu);
    menu->addSeparator();
    if (item.index() != 0)
        emit ItemMenus::of(m_workspace).requested(menu, item);
    menu->popup(position);
}

} // namespace tomo
