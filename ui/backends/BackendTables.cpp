#include "ui/backends/BackendTables.h"

#include "core/reports/BackendReports.h"
#include "core/text/Readable.h"
#include "ui/report/ReportView.h"

#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QTabWidget>

namespace tomo {

BackendTables::BackendTables(Workspace& workspace)
    : QSplitter(Qt::Vertical)
    , m_legend(new ReportView(workspace, "legend", tr("Legend")))
    , m_crossings(new ReportView(workspace, "boundaries", tr("Boundaries")))
    , m_tensors(new ReportView(workspace, "crossing-tensors", tr("Crossing tensors")))
    , m_pieces(new ReportView(workspace, "pieces", tr("Pieces")))
    , m_islands(new ReportView(workspace, "islands", tr("Small islands")))
    , m_merge(new QPushButton)
    , m_unstated(makePlainLabel("unstated", true))
    , m_lists(new QTabWidget)
{
    m_lists->setDocumentMode(true);
    for (ReportView* view : {m_pieces, m_tensors, m_islands})
        m_lists->addTab(view, view->accessibleName());
    auto* legend = captioned(new QLabel(m_legend->accessibleName()), m_legend);
    legend->layout()->addWidget(m_unstated);
    addWidget(legend);
    auto* crossings = captioned(new QLabel(m_crossings->accessibleName()), m_crossings);
    m_merge->setObjectName("merge");
    m_merge->setToolTip(tr("Each takes the backend of its neighbours, which must support its operators. Double-click "
                           "an island to merge only that one."));
    m_merge->hide();
    crossings->layout()->addWidget(m_merge);
    addWidget(crossings);
    addWidget(m_lists);
    setSizes({2400, 3200, 4400});

    Overlays& overlays = workspace.overlays();
    connect(m_legend, &ReportView::entryChosen, this,
            [this, &overlays](std::size_t entry) { overlays.setHits(m_division->members[entry]); });
    connect(m_merge, &QPushButton::clicked, this, [this] { emit mergeRequested(m_division->islands); });
    connect(m_islands, &ReportView::entryChosen, this,
            [this, &overlays](std::size_t entry) { overlays.setHits(m_division->islands[entry].nodes); });
    connect(m_islands, &ReportView::entryActivated, this,
            [this](std::size_t entry) { emit mergeRequested({m_division->islands[entry]}); });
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
    m_islands->present(islandsReport(division));
    m_merge->setText(tr("Merge Small Islands (saves %1)").arg(sizeText(bytesSavedBy(division->islands))));
    m_merge->setVisible(!division->islands.empty());
    m_lists->setTabText(2, tr("Islands (%1)").arg(division->islands.size()));
    m_lists->setTabVisible(2, !division->islands.empty());
    m_lists->setTabText(0, tr("Pieces (%1)").arg(division->pieces.size()));
    m_lists->setTabVisible(0, !division->pieces.empty());
    m_lists->setTabText(1, tr("Tensors (%1)").arg(m_tensors->table().report().rows.count));
}

} // namespace tomo
