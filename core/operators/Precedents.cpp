#include "core/operators/Precedents.h"

#include <bit>

namespace tomo::ops {

bool Walk::Precedents::makeKey(const Node& node, const Binding& binding)
{
    const auto address = [](const void* object) { return reinterpret_cast<std::uintptr_t>(object); };
    m_key.assign({address(&binding), address(&node.type()), node.inputs().size()});
    for (const bool isInput : {true, false}) {
        for (const Port& port : isInput ? node.inputs() : node.outputs()) {
            if (port.tensor == TensorId::None) {
                m_key.push_back(0);
                continue;
            }
            const Tensor& tensor = m_walk.m_model[port.tensor];
            if (tensor.quantization() || port.seenAs() || tensor.isState() || tensor.isOrdering())
                return false;
            const State state = isInput ? m_walk.stateOf(port.tensor) : State{m_walk.m_stored.of(port.tensor)};
            m_key.push_back(address(&tensor.type()));
            m_key.push_back(std::uint64_t{state.fact} << 3 | state.drifts << 2 | state.isHearsay << 1
                            | (tensor.weight() != WeightId::None));
        }
    }
    return true;
}

bool Walk::Precedents::hasSameData(const Entry& entry, NodeId node) const
{
    const Model& model = m_walk.m_model;
    for (std::uint64_t left = entry.readConstants; left != 0; left &= left - 1) {
        const auto weightOf = [&](NodeId reader) {
            return model[model[reader].inputs()[std::countr_zero(left)].tensor].weight();
        };
        const Weight& one = model[weightOf(entry.node)];
        const Weight& other = model[weightOf(node)];
        // Comparing a large weight would take longer than the rule.
        constexpr std::uint64_t maxComparedBytes = 1024;
        if (one.data().size() > maxComparedBytes || one.sparsity() || other.sparsity()
            || one.opaqueReason() != other.opaqueReason() || one.data().chars() != other.data().chars())
            return false;
    }
    return model.details->storesSameAttributes(model, entry.node, node);
}

Walk::Precedents::Entry* Walk::Precedents::entryFor(NodeId id, const Binding& binding)
{
    const Node& node = m_walk.m_model[id];
    if (!m_walk.m_model.details || !node.subgraphs().empty() || node.inputs().size() > 64 || !makeKey(node, binding))
        return nullptr;
    std::uint64_t hash = 0;
    for (const std::uint64_t part : m_key)
        hash = (std::rotl(hash, 23) ^ part) * 0x9E3779B97F4A7C15;
    // Nodes of one key may differ in their data, so each key has a few places.
    constexpr std::size_t places = 4;
    const std::size_t first = hash % (m_entries.size() - places);
    Entry* oldest = &m_entries[first];
    for (Entry& entry : std::span(m_entries).subspan(first, places)) {
        if (entry.node != NodeId::None && entry.hash == hash && entry.key == m_key && hasSameData(entry, id))
            return &entry;
        if (entry.node == NodeId::None || (oldest->node != NodeId::None && entry.node < oldest->node))
            oldest = &entry;
    }
    oldest->node = NodeId::None;
    oldest->hash = hash;
    oldest->key = m_key;
    return oldest;
}

} // namespace tomo::ops
