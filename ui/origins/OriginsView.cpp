#include "ui/origins/OriginsView.h"

#include "core/jobs/Job.h"
#include "core/reports/OriginReports.h"
#include "core/reports/ReportBuilder.h"
#include "ui/report/ReportView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>

namespace tomo {

struct OriginsView::Record {
    ProvenancePtr provenance;
    QHash<QString, std::uint32_t> sourceNamed;
    std::vector<NodeId> nodes;
};

OriginsView::OriginsView(Workspace& workspace, QWidget* parent)
    : ModelView(workspace, parent)
    , m_job(new Job(this))
    , m_summary(makePlainLabel("summary"))
    , m_note(makePlainLabel("note", true))
    , m_nodes(new ReportView(workspace, "nodes", tr("Nodes")))
    , m_sources(new ReportView(workspace, "sources", tr("Source operators")))
    , m_origins(new ReportView(workspace, "origins", tr("Origins of the selected node")))
    , m_successors(new ReportView(workspace, "successors", tr("Nodes of the chosen source operator")))
{
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_summary, 3);
    bar->addWidget(makeFilterField({m_nodes, m_sources}), 1);
    // The lists take the whole width, since the names of source operators are long.
    auto* rows = new QSplitter(Qt::Vertical);
    for (ReportView* list : {m_nodes, m_sources})
        rows->addWidget(captioned(new QLabel(list->accessibleName()), list));
    auto* details = new QSplitter;
    details->addWidget(captioned(new QLabel(tr("Came from")), m_origins));
    details->addWidget(captioned(new QLabel(tr("Became")), m_successors));
    rows->addWidget(details);
    rows->setSizes({4000, 3400, 2600});
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(m_note);
    layout->addWidget(rows, 1);

    connect(m_sources, &ReportView::entryChosen, this, [this](std::size_t source) {
        showNodesOf(source);
        const std::vector<NodeId>& nodes = m_record->provenance->recorded[source].nodes;
        m_workspace.overlays().setHits(nodes);
        if (!nodes.empty())
            m_workspace.selection().select(nodes[0]);
    });
    connect(m_origins, &ReportView::entryChosen, this,
            [this](std::size_t entry) { showNodesOf(m_originsShown[entry]); });
    for (ReportView* view : {m_nodes, m_successors})
        connect(view, &ReportView::entryActivated, this, [this] { emit m_workspace.viewRequested(View::Graph); });
    connect(&workspace.selection(), &Selection::changed, this, &OriginsView::followSelection);
    connect(&workspace, &Workspace::modelChanged, this, &OriginsView::gather);
    gather();
}

void OriginsView::gather()
{
    m_record.reset();
    m_chosenSource.reset();
    m_job->restart(
        [model = m_workspace.model()](Progress&) {
            auto record = std::make_shared<Record>(Record{recordedProvenance(model)});
            for (std::uint32_t index = 0; index < record->provenance->recorded.size(); ++index)
                record->sourceNamed.insert(record->provenance->recorded[index].name, index);
            for (std::uint32_t index = 0; index < model->nodes.size(); ++index) {
                const Node& node = model->nodes[index];
                if (!node.origins().isEmpty()
                    || (node.role() == NodeRole::Operator && !(*model)[node.graph()].overview))
                    record->nodes.push_back(NodeId{index});
            }
            return record;
        },
        [this](std::shared_ptr<Record> record) {
            m_record = std::move(record);
            showRecord();
        });
}

void OriginsView::showRecord()
{
    const Model& model = *m_record->provenance->model;
    const auto fused = std::ranges::count_if(model.nodes, [](const Node& node) { return node.origins().size() > 1; });
    const auto added = std::ranges::count_if(m_record->nodes, [&](NodeId node) { return model[node].inserted(); });
    m_summary->setText(recordsOrigins(model)
                           ? tr("Source operators: %1  ·  Fused nodes: %2  ·  Added by the compiler: %3")
                                 .arg(m_record->provenance->recorded.size())
                                 .arg(fused)
                                 .arg(added)
                           : tr("No origins are recorded."));
    m_note->setText(recordsOrigins(model)
                        ? originsNoteOf(model)
                        : originsNoteOf(model) + ' ' + tr("The Compare view can infer origins from the source model."));
    m_note->setVisible(!m_note->text().isEmpty());

    const ProvenancePtr& provenance = m_record->provenance;
    m_nodes->present(nodeOriginsReport(provenance, m_record->nodes), tr("This model has no operators."));
    m_sources->present(sourceOperatorsReport(provenance, positions(provenance->recorded.size())),
                       tr("This file names no source operators."));
    followSelection();
}

void OriginsView::followSelection()
{
    if (!m_record || m_record->provenance->model != m_workspace.model())
        return;
    const Model& model = *m_record->provenance->model;
    const Item& item = m_workspace.selection().current();
    NodeId node = std::holds_alternative<NodeId>(item) ? std::get<NodeId>(item) : NodeId::None;
    if (const auto* tensor = std::get_if<TensorId>(&item))
        node = model[*tensor].producer();
    else if (const auto* task = std::get_if<TaskId>(&item))
        node = model[*task].node;

    m_originsShown.clear();
    QString whyEmpty = tr("Select a node to see what was fused into it.");
    if (node != NodeId::None) {
        for (const QString& name : model[node].origins())
            m_originsShown.push_back(m_record->sourceNamed.value(name));
        whyEmpty = model[node].inserted() ? tr("The compiler added this node.")
                                          : tr("The file records no origin for this node.");
    }
    m_origins->present(sourceOperatorsReport(m_record->provenance, m_originsShown).picked({"name", "fate"}), whyEmpty);

    if (m_chosenSource && std::ranges::count(m_originsShown, *m_chosenSource) > 0)
        return;
    if (!m_originsShown.empty()) {
        showNodesOf(m_originsShown[0]);
        return;
    }
    m_chosenSource.reset();
    m_sources->showEntry(std::nullopt);
    m_successors->present({}, tr("Choose a source operator to see which nodes it became."));
}

void OriginsView::showNodesOf(std::size_t source)
{
    m_chosenSource = source;
    m_sources->showEntry(source);
    const SourceOperator& chosen = m_record->provenance->recorded[source];
    m_successors->present(nodeOriginsReport(m_record->provenance, chosen.nodes).picked({"name", "type"}),
                          chosen.fate == SourceOperator::Fate::Gone
                              ? tr("It reaches no node: the compiler folded or dropped it.")
                              : tr("The file does not record what became of it."));
}

} // namespace tomo
