#include "ui/costs/CostsView.h"

#include "core/analysis/Colourings.h"
#include "core/analysis/Costs.h"
#include "core/items/ItemText.h"
#include "core/jobs/Job.h"
#include "ui/report/ReportView.h"
#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace tomo {
namespace {

struct CostKind {
    QString id;
    QString title;
    Report::Column::Kind columnKind;
    std::optional<std::uint64_t> Cost::* ofNode;
    CostSum CostTotal::* ofTotal;
};

std::vector<CostKind> costKinds()
{
    return {
        {"parameters", CostsView::tr("Parameters"), Report::Column::Count, &Cost::parameters, &CostTotal::parameters},
        {"macs", CostsView::tr("MACs"), Report::Column::Count, &Cost::macs, &CostTotal::macs},
        {"output-bytes", CostsView::tr("Output bytes"), Report::Column::Bytes, &Cost::outputBytes,
         &CostTotal::outputBytes}};
}

QString sumText(const CostSum& sum, bool isBytes)
{
    if (!sum.exact() && sum.known == 0)
        return CostsView::tr("unknown");
    return (sum.exact() ? "" : "≥ ") + (isBytes ? sizeText(sum.known) : countText(static_cast<double>(sum.known)));
}

} // namespace

struct CostsView::Figures {
    ModelPtr model;
    std::vector<NodeId> nodes;
    std::vector<Cost> costs;
    CostTotals totals;

    /// Entry 0 is the total of all types.
    const CostTotal& total(std::size_t entry) const { return entry == 0 ? totals.all : totals.byType[entry - 1]; }
};

CostsView::CostsView(Workspace& workspace, QWidget* parent)
    : ModelView(workspace, parent)
    , m_job(new Job(this))
    , m_colourJob(new Job(this))
    , m_summary(makePlainLabel("summary"))
    , m_caveat(makePlainLabel("caveat", true))
    , m_nodesCaption(makePlainLabel("nodesCaption"))
    , m_types(new ReportView(workspace, "costs-by-type", tr("Totals by type")))
    , m_nodes(new ReportView(workspace, "costs", tr("Costs of nodes")))
{
    auto* heatMaps = new QMenu(this);
    for (const CostKind& kind : costKinds()) {
        QAction* action =
            heatMaps->addAction(tr("Heat Map of %1").arg(kind.title), this, [this, id = kind.id] { colourGraph(id); });
        action->setObjectName(kind.id);
        addAction(action);
    }
    auto* heatButton = new QPushButton(icon("graph"), tr("Heat Map"));
    heatButton->setMenu(heatMaps);

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_summary, 3);
    bar->addWidget(makeFilterField({m_nodes}), 1);
    bar->addWidget(heatButton);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(captioned(new QLabel(tr("Totals by type")), m_types));
    splitter->addWidget(captioned(m_nodesCaption, m_nodes));
    splitter->setSizes({1000, 2000});
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(m_caveat);
    layout->addWidget(splitter, 1);

    connect(m_types, &ReportView::entryChosen, this, [this](std::size_t entry) {
        showNodes(entry == 0 ? std::nullopt : std::optional(m_figures->total(entry).type));
    });
    connect(m_nodes, &ReportView::entryActivated, this, [this] { emit m_workspace.viewRequested("graph"); });
    connect(&workspace, &Workspace::modelChanged, this, &CostsView::measure);
    measure();
}

void CostsView::measure()
{
    m_colourJob->cancel();
    m_job->restart(
        [model = m_workspace.model()](Progress& progress) {
            auto figures = std::make_shared<Figures>(Figures{model, {}, costsOf(*model, progress)});
            for (const Graph& graph : model->graphs) {
                std::ranges::copy_if(graph.nodes, std::back_inserter(figures->nodes), [&](NodeId node) {
                    const NodeRole role = (*model)[node].role();
                    return !graph.overview && (role == NodeRole::Operator || role == NodeRole::Input);
                });
            }
            figures->totals = totalsOf(*model, figures->nodes);
            return figures;
        },
        [this](std::shared_ptr<Figures> figures) {
            m_figures = std::move(figures);
            showTotals();
            showNodes(std::nullopt);
        });
}

void CostsView::showTotals()
{
    const CostTotal& all = m_figures->totals.all;
    m_summary->setText(
        tr("Parameters: %1  ·  MACs: %2  ·  Output: %3")
            .arg(sumText(all.parameters, false), sumText(all.macs, false), sumText(all.outputBytes, true)));
    m_caveat->setText(
        tr("The MACs of %1 of the %2 nodes are unknown, because a shape or the operator's work is not known.")
            .arg(all.macs.unknownCount)
            .arg(all.nodes));
    m_caveat->setVisible(all.macs.unknownCount > 0);

    Report report{m_figures->nodes.empty() ? 0 : m_figures->totals.byType.size() + 1};
    report.columns = {
        {tr("Type"), Report::Column::Words,
         [f = m_figures](std::size_t at) { return at == 0 ? tr("All types") : f->total(at).type; }},
        {tr("Nodes"), Report::Column::Count, [f = m_figures](std::size_t at) { return f->total(at).nodes; }}};
    for (const CostKind& kind : costKinds()) {
        const auto sum = [f = m_figures, member = kind.ofTotal](std::size_t at) { return f->total(at).*member; };
        report.columns.push_back(sumColumn(kind.title, kind.columnKind, sum, sum(0).known));
    }
    m_types->present(std::move(report), tr("This model has no operators."));
}

void CostsView::showNodes(const std::optional<QString>& type)
{
    const auto f = m_figures;
    const auto nodes = std::make_shared<std::vector<NodeId>>();
    std::ranges::copy_if(f->nodes, std::back_inserter(*nodes),
                         [&](NodeId node) { return !type || (*f->model)[node].type() == *type; });
    m_nodesCaption->setText(type ? tr("Nodes of the type %1").arg(*type) : tr("All nodes"));

    Report report{nodes->size()};
    report.item = [nodes](std::size_t at) { return (*nodes)[at]; };
    report.columns = {
        {tr("Node"), Report::Column::Words, [=](std::size_t at) { return itemTitle(*f->model, (*nodes)[at]); }},
        {tr("Type"), Report::Column::Words, [=](std::size_t at) { return (*f->model)[(*nodes)[at]].type(); }}};
    for (const CostKind& kind : costKinds()) {
        const auto figure = [=, member = kind.ofNode](std::size_t at) {
            return f->costs[indexOf((*nodes)[at])].*member;
        };
        std::uint64_t largest = 0;
        for (std::size_t at = 0; at < nodes->size(); ++at)
            largest = std::max(largest, figure(at).value_or(0));
        report.columns.push_back({kind.title, kind.columnKind, figure, largest});
    }
    m_nodes->present(std::move(report), tr("This model has no operators."));
}

void CostsView::colourGraph(const QString& id)
{
    m_colourJob->restart(
        [model = m_workspace.model(), id](Progress& progress) { return makeColouring(*model, id, progress); },
        [this](std::shared_ptr<const Colouring> colouring) {
            m_workspace.overlays().setColouring(std::move(colouring));
            emit m_workspace.viewRequested("graph");
        });
}

} // namespace tomo
