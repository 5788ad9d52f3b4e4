#include "ui/costs/CostsView.h"

#include "core/analysis/Colourings.h"
#include "core/analysis/Costs.h"
#include "core/jobs/Job.h"
#include "core/reports/NodeReports.h"
#include "core/text/Readable.h"
#include "ui/assumptions/AssumptionsDialog.h"
#include "ui/report/ReportView.h"
#include "ui/theme/Look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace tomo {
namespace {

QString sumText(const CostSum& sum, bool isBytes)
{
    if (!sum.exact() && sum.known == 0)
        return CostsView::tr("unknown");
    return (sum.exact() ? "" : "≥ ") + (isBytes ? sizeText(sum.known) : countText(static_cast<double>(sum.known)));
}

} // namespace

struct CostsView::Figures {
    ModelPtr model;
    ShownTypes types;
    InferencePtr sizes;
    std::vector<NodeId> nodes;
    std::vector<Cost> costs;
    CostTotals totals;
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
    for (const Measure measure : {Measure::Parameters, Measure::Macs, Measure::OutputBytes}) {
        QAction* action = heatMaps->addAction(tr("Heat Map of %1").arg(titleOf(measure)), this,
                                              [this, measure] { colourGraph(measure); });
        action->setObjectName(idOf(measure));
        addAction(action);
    }
    auto* heatButton = new QPushButton(icon("graph"), tr("Heat Map"));
    heatButton->setMenu(heatMaps);

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_summary, 3);
    bar->addWidget(makeFilterField({m_nodes}), 1);
    bar->addWidget(makeAssumptionsButton(workspace));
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
        showNodes(entry == 0 ? std::nullopt : std::optional(m_figures->totals.byType[entry - 1].type));
    });
    connect(m_nodes, &ReportView::entryActivated, this, [this] { emit m_workspace.viewRequested(View::Graph); });
    connect(&workspace, &Workspace::modelChanged, this, &CostsView::measure);
    connect(&workspace, &Workspace::assumptionsChanged, this, &CostsView::measure);
    measure();
}

void CostsView::measure()
{
    m_colourJob->cancel();
    m_job->restart(
        [model = m_workspace.model(), assumptions = m_workspace.assumptions()](Progress& progress) {
            auto figures = std::make_shared<Figures>(
                Figures{model, {*model, assumptions, progress}, sizesOf(*model, assumptions, progress)});
            if (!figures->sizes)
                return figures;
            figures->costs = costsOf(*model, *figures->sizes, progress);
            for (const Graph& graph : model->graphs) {
                std::ranges::copy_if(graph.nodes, std::back_inserter(figures->nodes), [&](NodeId node) {
                    const NodeRole role = (*model)[node].role();
                    return !graph.overview && (role == NodeRole::Operator || role == NodeRole::Input);
                });
            }
            figures->totals = totalsOf(*model, *figures->sizes, figures->nodes);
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
    QStringList caveats{m_figures->sizes->note()};
    if (all.macs.unknownCount > 0) {
        caveats
            << tr("The MACs of %1 of the %2 nodes are unknown, because a shape or the operator's work is not known.")
                   .arg(all.macs.unknownCount)
                   .arg(all.nodes);
    }
    if (!std::ranges::all_of(m_figures->nodes, [&](NodeId node) { return m_figures->sizes->isCounted(node); }))
        caveats << tr("Of branches that exclude each other, the totals count the largest.");
    m_caveat->setText(caveats.join(' ').trimmed());
    m_caveat->setVisible(!m_caveat->text().isEmpty());

    std::vector<CostTotal> totals = m_figures->totals.byType;
    if (!totals.empty())
        totals.insert(totals.begin(), all);
    m_types->present(costTotalsReport(std::move(totals), all), tr("This model has no operators."));
}

void CostsView::showNodes(const std::optional<QString>& type)
{
    const ModelPtr& model = m_figures->model;
    std::vector<NodeId> nodes;
    std::ranges::copy_if(m_figures->nodes, std::back_inserter(nodes),
                         [&](NodeId node) { return !type || (*model)[node].type() == *type; });
    m_nodesCaption->setText(type ? tr("Nodes of the type %1").arg(*type) : tr("All nodes"));
    m_nodes->present(nodesReport(model, {m_figures, &m_figures->costs}, m_figures->types, std::move(nodes)),
                     tr("This model has no operators."));
}

void CostsView::colourGraph(Measure measure)
{
    m_colourJob->restart([model = m_workspace.model(), assumptions = m_workspace.assumptions(), measure](
                             Progress& progress) { return makeColouring(*model, measure, progress, assumptions); },
                         [this](std::shared_ptr<const Colouring> colouring) {
                             m_workspace.overlays().setColouring(std::move(colouring));
                             emit m_workspace.viewRequested(View::Graph);
                         });
}

} // namespace tomo
