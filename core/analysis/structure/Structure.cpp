#include "core/analysis/structure/Structure.h"

namespace tomo {

Structure::Structure(ModelPtr model, GraphId graph, const FlowOptions& options, const Focus& focus,
                     Assumptions assumptions)
    : m_model(std::move(model))
    , m_flow(flowOf(*m_model, graph, options))
    , m_assumptions(std::move(assumptions))
{
    applyFocus(*m_model, focus, options, m_flow);
    m_groups = groupsOf(*m_model, m_flow);
}

std::shared_ptr<const Structure::Summary> Structure::summary(std::uint32_t index, const Progress& progress) const
{
    constexpr std::size_t mainTypeCount = 4;
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_summaries.find(index); known != m_summaries.end())
        return known->second;
    const Group& group = m_groups[index];
    std::vector<NodeId> nodes;
    for (std::uint32_t unit = group.begin; unit < group.end; ++unit) {
        if (m_flow.units[unit].kind == Flow::Unit::Kind::Operator)
            nodes.push_back(m_flow.units[unit].node);
    }
    if (Progress whole; !m_sizes)
        m_sizes = sizesOf(*m_model, m_assumptions, whole);
    const CostTotals totals = totalsOf(*m_model, *m_sizes, nodes);
    auto summary = std::make_shared<Summary>(Summary{totals.all, m_sizes->note()});
    for (std::size_t at = 0; at < std::min(mainTypeCount, totals.byType.size()); ++at)
        summary->mainTypes.append(totals.byType[at].type);
    const auto units = std::span(m_flow.units).subspan(group.begin, group.size());
    summary->inputs = std::ranges::count(units, Flow::Unit::Kind::Input, &Flow::Unit::kind);
    summary->outputs = std::ranges::count(units, Flow::Unit::Kind::Output, &Flow::Unit::kind);
    if (group.isRepeat())
        summary->instanceDifferences = compareInstances(*m_model, m_flow, group, progress);
    if (!progress.isCancelled())
        m_summaries.emplace(index, summary);
    return summary;
}

} // namespace tomo
