#include "ui/backends/BackendTables.h"

#include "core/reports/BackendReports.h"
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
    , m_lists(new QTabWidget)
{
    m_lists->setDocumentMode(true);
    for (ReportView* view : {m_pieces, m_tensors})
        m_lists->addTab(view, view->accessibleName());
    auto* legend = captioned(new QLabel(m_legend->accessibleName()), m_legend);
    legend->layout()->addWidget(m_unstated);
    addWidget(legend);
    addWidget(captioned(new QLabel(m_crossings->accessibleName()), m_crossings));
    addWidget(m_lists);
    setSizes({3000, 2600, 4400});

    Overlays& overlays = workspace.overlays();
    connect(m_legend, &ReportView::entryChosen, this,
            [this, &overlays](std::size_t entry) { overlays.setHits(m_division->members[entry]); });
    // The names of pieces differ only at their ends.
    m_pieces->setTextElideMode(Qt::ElideLeft);
    connect(m_pieces, &ReportView::entryChosen, this,
            [this, &overlays](std::size_t entry) { overlays.setHits(m_division->pieces[entry].nodes); });
    connect(m_pieces, &ReportView::entryActivated, this,
            [this](std::size_t entry) { emit pieceActivated(m_division->pieces[entry].file); });
    connect(m_crossings, &ReportView::entryChosen, this, [this, &overlays](std::size_t entry) {
        std::vector<NodeId> producers;
        for (const TensorId tensor : m_division->crossings[entry].tensors)
            producers.push_back((*m_division->model)[tensor].producer());
        overlays.setHits(std::move(producers));
        std::size_t firstTensor = 0;
        for (std::size_t before = 0; before < entry; ++before)
            firstTensor += m_division->crossings[before].tensors.size();
        m_lists->setCurrentWidget(m_tensors);
        m_tensors->showEntry(firstTensor);
    });
}

void BackendTables::present(const DivisionPtr& division)
{
    m_division = division;
    m_unstated->setText(
        tr("Operators for which none is stated: %1. Their tensors are not counted below.").arg(division->unstated));
    m_unstated->setVisible(division->unstated > 0);
    m_legend->present(backendsReport(division));
    m_crossings->present(crossingsReport(division), tr("No tensor crosses a boundary."));
    m_tensors->present(crossingTensorsReport(division), tr("No tensor crosses a boundary."));
    m_pieces->present(piecesReport(division));
    m_lists->setTabText(0, tr("Pieces (%1)").arg(division->pieces.size()));
    m_lists->setTabVisible(0, !division->pieces.empty());
    m_lists->setTabText(1, tr("Crossing tensors (%1)").arg(m_tensors->table().report().rows.count));
}

} // namespace tomo
