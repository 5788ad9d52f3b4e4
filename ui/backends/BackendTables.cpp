#include "ui/backends/BackendTables.h"

#include "ui/report/ReportView.h"

#include <QLabel>
#include <QLayout>
#include <QTabWidget>

namespace tomo {

BackendTables::BackendTables(Workspace& workspace)
    : QSplitter(Qt::Vertical)
    , m_legend(new ReportView(workspace, "legend", tr("Legend")))
    , m_crossings(new ReportView(workspace, "boundaries", tr("Boundaries")))
    , m_tensors(new ReportView(workspace, "crossing-tensors", tr("Crossing tensors")))
    , m_pieces(new ReportView(workspace, "pieces", tr("Pieces")))
    , m_unstated(makePlainLabel("unstated", true))
    , m_details(new QTabWidget)
{
    m_details->setDocumentMode(true);
    for (ReportView* view : {m_pieces, m_tensors})
        m_details->addTab(view, view->accessibleName());
    auto* legend = captioned(new QLabel(m_legend->accessibleName()), m_legend);
    legend->layout()->addWidget(m_unstated);
    addWidget(legend);
    addWidget(captioned(new QLabel(m_crossings->accessibleName()), m_crossings));
    addWidget(m_details);
    setSizes({3000, 2600, 4400});

    Overlays& highlights = workspace.overlays();
    connect(m_legend, &ReportView::entryChosen, this,
            [this, &highlights](std::size_t entry) { highlights.setHits(m_division->members[entry]); });
    // The names of pieces differ only at their ends.
    m_pieces->setTextElideMode(Qt::ElideLeft);
    connect(m_pieces, &ReportView::entryChosen, this,
            [this, &highlights](std::size_t entry) { highlights.setHits(m_division->pieces[entry].nodes); });
    connect(m_pieces, &ReportView::entryActivated, this,
            [this](std::size_t entry) { emit pieceActivated(m_division->pieces[entry].file); });
    connect(m_crossings, &ReportView::entryChosen, this, [this, &highlights](std::size_t entry) {
        std::vector<NodeId> producers;
        for (const TensorId tensor : m_division->crossings[entry].tensors)
            producers.push_back((*m_division->model)[tensor].producer());
        highlights.setHits(std::move(producers));
        std::size_t firstTensor = 0;
        for (std::size_t before = 0; before < entry; ++before)
            firstTensor += m_division->crossings[before].tensors.size();
        m_details->setCurrentWidget(m_tensors);
        m_tensors->showEntry(firstTensor);
    });
}

void BackendTables::present(const std::shared_ptr<const Division>& division)
{
    m_division = division;
    showLegend();
    showCrossings();
    showTensors();
    showPieces();
}

void BackendTables::showLegend()
{
    const auto d = m_division;
    const std::size_t unstated = d->unstated;
    m_unstated->setText(
        tr("Operators for which none is stated: %1. Their tensors are not counted below.").arg(unstated));
    m_unstated->setVisible(unstated > 0);
    m_legend->present(
        {d->members.size(),
         {{d->colouring->title, Report::Column::Words, [d](std::size_t at) { return d->colouring->classes[at]; }},
          {tr("Nodes"), Report::Column::Count, [d](std::size_t at) { return d->members[at].size(); }}},
         {},
         [](std::size_t at) { return at; }});
}

void BackendTables::showCrossings()
{
    const auto d = m_division;
    const auto bytes = [d](std::size_t at) { return d->crossings[at].bytes; };
    m_crossings->present(
        {d->crossings.size(),
         {{tr("From"), Report::Column::Words,
           [d](std::size_t at) { return d->colouring->classes[d->crossings[at].from]; }},
          {tr("To"), Report::Column::Words, [d](std::size_t at) { return d->colouring->classes[d->crossings[at].to]; }},
          {tr("Tensors"), Report::Column::Count, [d](std::size_t at) { return d->crossings[at].tensors.size(); }},
          sumColumn(tr("Bytes"), Report::Column::Bytes, bytes, 0)}},
        tr("No tensor crosses a boundary."));
}

void BackendTables::showTensors()
{
    const auto d = m_division;
    const auto rows = std::make_shared<std::vector<std::pair<TensorId, const Crossing*>>>();
    for (const Crossing& crossing : d->crossings) {
        for (const TensorId tensor : crossing.tensors)
            rows->emplace_back(tensor, &crossing);
    }
    const auto tensor = [rows](std::size_t at) { return (*rows)[at].first; };
    const auto boundary = [d, rows](std::size_t at) {
        return d->colouring->classes[(*rows)[at].second->from] + " → " + d->colouring->classes[(*rows)[at].second->to];
    };
    m_tensors->present(
        {rows->size(),
         {{tr("Tensor"), Report::Column::Words, [=](std::size_t at) { return d->model->nameOf(tensor(at)); }},
          {tr("Boundary"), Report::Column::Words, boundary},
          {tr("Bytes"), Report::Column::Bytes,
           [=](std::size_t at) { return (*d->model)[tensor(at)].type().byteSize(); }}},
         tensor},
        tr("No tensor crosses a boundary."));
    m_details->setTabText(1, tr("Crossing tensors (%1)").arg(rows->size()));
}

void BackendTables::showPieces()
{
    const auto d = m_division;
    const auto piece = [d](std::size_t at) -> const one::Piece& { return d->pieces[at]; };
    m_pieces->present(
        {d->pieces.size(),
         {{tr("Piece"), Report::Column::Words, [piece](std::size_t at) { return piece(at).file; }},
          {tr("Nodes"), Report::Column::Count, [piece](std::size_t at) { return piece(at).nodes.size(); }},
          {tr("In"), Report::Column::Count, [piece](std::size_t at) { return piece(at).inputs.size(); }},
          {tr("Out"), Report::Column::Count, [piece](std::size_t at) { return piece(at).outputs.size(); }}},
         [piece](std::size_t at) { return piece(at).nodes.empty() ? Item() : Item(piece(at).nodes[0]); },
         [d, piece](std::size_t at) { return d->colouring->classes.indexOf(piece(at).backend); }});
    m_details->setTabText(0, tr("Pieces (%1)").arg(d->pieces.size()));
    m_details->setTabVisible(0, !d->pieces.empty());
}

} // namespace tomo
