#include "ui/diff/TracePage.h"

#include "core/analysis/diff/DiffColourings.h"
#include "core/reports/OriginReports.h"
#include "ui/diff/LinkedGraphs.h"
#include "ui/diff/Page.h"
#include "ui/report/ReportView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace tomo {

TracePage::TracePage(Workspace& workspace)
    : m_workspace(workspace)
    , m_summary(makePlainLabel("trace-summary"))
    , m_graphs(new LinkedGraphs(workspace))
    , m_list(new ReportView(workspace, "fates", tr("What became of each source operator")))
    , m_showKept(new QCheckBox(tr("Also list operators that were kept")))
{
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 2, 0, 0);
    bar->addWidget(m_showKept, 2);
    bar->addWidget(makeFilterField({m_list}), 1);
    auto* below = new QWidget;
    auto* layout = new QVBoxLayout(below);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(bar);
    layout->addWidget(m_list);
    layOutPage(*this, m_summary, m_graphs, below);

    connect(m_showKept, &QCheckBox::toggled, this, &TracePage::listOperators);
    connect(m_list, &ReportView::entryChosen, this,
            [this](std::size_t entry) { m_graphs->select(0, NodeId{m_listed[entry]}); });
    connect(m_graphs, &LinkedGraphs::picked, this, &TracePage::followPick);
}

void TracePage::trace(const ModelPtr& source)
{
    if (m_compiled == m_workspace.model() && m_source == source)
        return;
    m_compiled = m_workspace.model();
    m_source = source;
    m_trace = nullptr;
    listOperators();
    m_graphs->setEnabled(false);
    m_summary->setText(tr("Tracing…"));
    m_job.restart(
        [compiled = m_compiled, source](Progress& progress) { return traceToSource(*compiled, *source, progress); },
        [this](Result<Trace> trace) {
            if (trace)
                present(std::make_shared<const Trace>(std::move(*trace)));
            else
                m_summary->setText(trace.error().text());
        });
}

void TracePage::step(int direction)
{
    stepThrough(*m_list, direction);
}

void TracePage::present(const std::shared_ptr<const Trace>& trace)
{
    using enum Trace::Fate;
    m_trace = trace;
    const auto fated = [&](Trace::Fate fate) { return std::ranges::count(trace->fates, fate); };
    const auto known = [&](bool inferred) {
        return std::ranges::count_if(trace->origins, [&](const Trace::Origins& origins) {
            return !origins.names.isEmpty() && origins.inferred == inferred;
        });
    };
    m_summary->setText(tr("Source operators: %1 kept, %2 fused, %3 folded, %4 dropped.")
                           .arg(fated(Kept))
                           .arg(fated(Fused))
                           .arg(fated(Folded))
                           .arg(fated(Dropped))
                       + ' '
                       + tr("The origins of %1 nodes are recorded in the file, and those of %2 are inferred.")
                             .arg(known(false))
                             .arg(known(true)));
    listOperators();
    m_graphs->setEnabled(true);
    m_graphs->present({m_source, tr("Source: %1").arg(fileTitleOf(*m_source)), fateColouring(*trace)},
                      {m_compiled, tr("Compiled: %1").arg(fileTitleOf(*m_compiled)), originCountColouring(*trace)},
                      [trace](int side, const Item& item) {
                          const auto* node = std::get_if<NodeId>(&item);
                          if (!node)
                              return std::vector<Item>();
                          const auto& others =
                              side == 0 ? trace->counterparts[indexOf(*node)] : trace->origins[indexOf(*node)].sources;
                          return std::vector<Item>(others.begin(), others.end());
                      });
}

void TracePage::listOperators()
{
    m_listed.clear();
    if (!m_trace) {
        m_list->present({});
        return;
    }
    using enum Trace::Fate;
    for (const Trace::Fate fate : {Dropped, Fused, Folded, Kept}) {
        for (std::uint32_t index = 0; index < m_trace->fates.size(); ++index) {
            if (m_trace->fates[index] == fate && (fate != Kept || m_showKept->isChecked()))
                m_listed.push_back(index);
        }
    }
    const auto provenance = std::make_shared<const Provenance>(Provenance{m_compiled, {}, m_source, m_trace});
    m_list->present(sourceOperatorsReport(provenance, m_listed).picked({"fate", "name", "type", "evidence", "nodes"}),
                    tr("No operator was fused, folded or dropped."));
}

void TracePage::followPick()
{
    const Item& origin = m_graphs->side(0)->selection().current();
    const auto found = std::ranges::find(m_listed, origin, [](std::uint32_t node) { return Item(NodeId{node}); });
    m_list->showEntry(found == m_listed.end() ? std::nullopt : std::optional<std::size_t>(found - m_listed.begin()));
}

} // namespace tomo
