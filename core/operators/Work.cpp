#include "core/operators/Walk.h"

namespace tomo::ops {

void Walk::addWork(NodeId id, Dim macs, Frame& frame)
{
    if (macs.is(0) || frame.reach == Reach::Again)
        return;
    const bool isKnown = macs.number() >= 0 && macs.number() < 1e18;
    frame.run.knownMacs += isKnown ? macs.number() : 0;
    frame.run.hasUnknownMacs = frame.run.hasUnknownMacs || !isKnown;
    m_work.push_back({id, frame.number, isKnown ? static_cast<std::uint64_t>(macs.number()) : Inference::unknownMacs});
}

void Walk::sumWork()
{
    std::vector<bool> isCounted(m_model.graphs.size());
    for (const GraphRun& run : m_runs)
        isCounted[indexOf(run.graph)] = isCounted[indexOf(run.graph)] || run.isCounted;
    for (const Work& work : m_work) {
        // A node that no counted run reaches still has a figure of its own.
        const GraphRun& run = m_runs[work.run];
        std::uint64_t& sum = m_result.m_macs[indexOf(work.node)];
        if (run.isCounted)
            sum = work.macs > Inference::unknownMacs - sum ? Inference::unknownMacs : sum + work.macs;
        else if (!isCounted[indexOf(run.graph)])
            sum = std::max(sum, work.macs);
    }
    for (std::uint32_t graph = 0; graph < m_model.graphs.size(); ++graph) {
        for (const NodeId node : m_order[graph])
            m_result.m_isCounted[indexOf(node)] = isCounted[graph];
        keepLargestGear(GraphId{graph});
    }
}

void Walk::keepLargestGear(GraphId graph)
{
    const std::vector<NodeId>& nodes = m_order[indexOf(graph)];
    const auto merges = [&](NodeId node) {
        const Binding* binding = m_vocabulary.bindingOf(m_model, node);
        return binding && binding->kind->name == "merge";
    };
    if (!m_vocabulary.traits().isCompiled || std::ranges::none_of(nodes, merges))
        return;
    struct Gear {
        std::pair<double, double> size; ///< MACs, then the bytes of results.
        std::vector<NodeId> nodes;
    };
    std::map<QString, Gear> gears;
    for (const NodeId node : nodes) {
        const QString name = m_vocabulary.gearOf(m_model, node);
        if (name.isEmpty())
            continue;
        Gear& gear = gears[name];
        gear.nodes.push_back(node);
        gear.size.first += static_cast<double>(m_result.m_macs[indexOf(node)]);
        for (const Port& port : m_model[node].outputs())
            gear.size.second +=
                port.tensor == TensorId::None ? 0 : static_cast<double>(m_result.byteSize(port.tensor).value_or(0));
    }
    const auto largest = std::ranges::max_element(gears, {}, [](const auto& gear) { return gear.second.size; });
    for (const auto& [name, gear] : gears) {
        for (const NodeId node : gear.nodes)
            m_result.m_isCounted[indexOf(node)] = m_result.m_isCounted[indexOf(node)] && name == largest->first;
    }
}

} // namespace tomo::ops
