#include "ui/diff/LinkedGraphs.h"

#include "ui/canvas/GraphView.h"
#include "ui/report/ReportView.h"
#include "ui/view/ItemMenus.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QScopedValueRollback>

namespace tomo {

LinkedGraphs::LinkedGraphs(Workspace& workspace)
    : m_workspace(workspace)
{
    setChildrenCollapsible(false);
    for (Pane& pane : m_panes) {
        pane.caption = makePlainLabel("caption");
        pane.caption->setWordWrap(false);
        pane.caption->setContentsMargins(6, 2, 6, 2);
        QFont bold = pane.caption->font();
        bold.setBold(true);
        pane.caption->setFont(bold);
        auto* holder = new QWidget;
        holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        holder->setMinimumSize(160, 110);
        auto* layout = new QVBoxLayout(holder);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(pane.caption);
        addWidget(holder);
    }
    setSizes({1000, 1000});
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        if (isOwn(0) || isOwn(1))
            follow(isOwn(0) ? 0 : 1, m_workspace.selection().current());
    });
}

LinkedGraphs::~LinkedGraphs() = default;

void LinkedGraphs::present(const Side& left, const Side& right, Counterparts counterparts)
{
    m_counterparts = std::move(counterparts);
    for (const int side : {0, 1}) {
        const Side& shown = side == 0 ? left : right;
        Pane& pane = m_panes[side];
        if (!pane.workspace || pane.workspace->model() != shown.model)
            makeCanvas(side, shown.model);
        pane.caption->setText(shown.caption);
        pane.view->setAccessibleName(shown.caption);
        pane.workspace->overlays().setColouring(std::make_shared<const Colouring>(shown.colouring));
    }
    if (m_workspace.selection().current() != Item() && (isOwn(0) || isOwn(1)))
        follow(isOwn(0) ? 0 : 1, m_workspace.selection().current());
}

void LinkedGraphs::makeCanvas(int side, const ModelPtr& model)
{
    // Each canvas has its own Workspace, so that its marks do not show in the window's other views.
    Pane& pane = m_panes[side];
    pane.view.reset();
    pane.workspace = std::make_unique<Workspace>(model);
    pane.view = std::make_unique<GraphView>(*pane.workspace);
    static_cast<QBoxLayout*>(widget(side)->layout())->addWidget(pane.view.get(), 1);

    Workspace* own = pane.workspace.get();
    connect(&own->selection(), &Selection::changed, this,
            [this, side, own] { follow(side, own->selection().current()); });
    connect(&ItemMenus::of(*own), &ItemMenus::requested, this, [this, side](QMenu* menu, const Item& item) {
        if (isOwn(side))
            emit ItemMenus::of(m_workspace).requested(menu, item);
    });
    connect(own, &Workspace::editRequested, this, [this, side](const Edit& edit) {
        if (isOwn(side))
            emit m_workspace.editRequested(edit);
    });
    connect(own, &Workspace::statusMessage, &m_workspace, &Workspace::statusMessage);
    connect(own, &Workspace::failed, &m_workspace, &Workspace::failed);
}

void LinkedGraphs::follow(int side, const Item& item)
{
    if (m_isSyncing)
        return;
    const Item chosen = item;
    select(side, chosen);
    emit picked(side, chosen);
}

void LinkedGraphs::select(int side, const Item& item)
{
    if (!m_counterparts)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    const std::vector<Item> others = m_counterparts(side, item);
    std::vector<NodeId> hits;
    for (const Item& other : others) {
        if (const auto* node = std::get_if<NodeId>(&other))
            hits.push_back(*node);
    }
    m_panes[side].workspace->overlays().setHits({});
    m_panes[1 - side].workspace->overlays().setHits(std::move(hits));
    const auto choose = [](Selection& selection, const Item& wanted) {
        if (selection.current() != wanted)
            selection.select(wanted);
    };
    const Item counterpart = others.empty() ? Item() : others[0];
    choose(m_panes[side].workspace->selection(), item);
    choose(m_panes[1 - side].workspace->selection(), counterpart);
    if (isOwn(side) || isOwn(1 - side))
        choose(m_workspace.selection(), isOwn(side) ? item : counterpart);
}

QString fileTitleOf(const Model& model)
{
    return model.source.name.isEmpty() ? QDir(model.source.path).dirName() : model.source.name;
}

} // namespace tomo
