#include "core/edit/graph/Liveness.h"

#include "core/operators/Assumptions.h"
#include "core/operators/NodeOrder.h"
#include "core/operators/Operators.h"

#include <algorithm>

namespace tomo::graph {
namespace {

bool isResource(const Model& model, TensorId tensor)
{
    return tensor != TensorId::None && model[tensor].type().otherElement == u"resource";
}

bool readsResource(const Model& model, NodeId node)
{
    return std::ranges::any_of(model[node].inputs(), [&](const Port& port) { return isResource(model, port.tensor); });
}

/// By node: whether it changes what other nodes may read. The state of a recurrent layer is its own affair.
std::vector<bool> writersIn(const Model& model)
{
    std::vector<bool> writes(model.nodes.size());
    std::vector<std::vector<NodeId>> callers(model.graphs.size());
    std::vector<NodeId> pending;
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const NodeId id{index};
        for (const GraphId called : model[id].subgraphs()) {
            if (model.has(called))
                callers[indexOf(called)].push_back(id);
        }
        if (model[id].role() == NodeRole::Operator
            && (model[id].outputs().empty() || (readsResource(model, id) && !kindOf(model, id))))
            pending.push_back(id);
    }
    while (!pending.empty()) {
        const NodeId id = pending.back();
        pending.pop_back();
        writes[indexOf(id)] = true;
        if (model[id].graph() == GraphId::None)
            continue;
        const std::vector<NodeId> more = std::exchange(callers[indexOf(model[id].graph())], {});
        pending.insert(pending.end(), more.begin(), more.end());
    }
    return writes;
}

/// Two handles are one variable or table if their operators say the same.
QString resourceKey(const Model& model, TensorId tensor)
{
    const NodeId handle = model[tensor].producer();
    if (handle == NodeId::None || !model[handle].inputs().empty())
        return QString::number(indexOf(tensor));
    return model[handle].type() + Value(model.attributes(handle)).text(1 << 16);
}

/// A node that was unused before the edit stays, with all that it reads, unless it has lost an operand.
void settleUnusedNodes(Surgery& surgery, const Liveness& after)
{
    const Model& model = surgery.model;
    GraphChange& change = surgery.change;
    for (const NodeId node : dependencyOrder(model).nodes) {
        if (after.has(node) || change.removedNodes.contains(node) || model[node].role() == NodeRole::Output)
            continue;
        const std::vector<TensorId> operands = surgery.operandsOf(node);
        const bool isStarved = std::ranges::any_of(operands, [&](TensorId operand) {
            return model.has(operand) && !surgery.cuts.contains(operand)
                && (change.removedNodes.contains(surgery.producerOf(operand))
                    || (isAmong(model[change.graph].inputs, operand) && !isAmong(surgery.ports.inputs, operand)));
        });
        if (isStarved) {
            change.removedNodes.insert(node);
            continue;
        }
        for (const TensorId operand : operands)
            change.removedTensors.erase(operand);
    }
}

} // namespace

Liveness::Liveness(const Surgery& surgery, const std::vector<GraphId>& roots)
    : m_surgery(surgery)
    , m_model(surgery.model)
    , m_writes(surgery.limits.runsEveryNode ? writersIn(m_model) : std::vector<bool>(m_model.nodes.size()))
    , m_tensors(m_model.tensors.size() + surgery.change.newTensors.size())
    , m_nodes(m_model.nodes.size())
    , m_graphs(m_model.graphs.size())
{
    for (const GraphChange::NewNode& added : surgery.change.newNodes)
        m_pendingTensors.insert(m_pendingTensors.end(), added.inputs.begin(), added.inputs.end());
    for (const GraphId root : roots)
        reach(root);
    follow();
    if (surgery.change.becomesMain)
        reachWritersOfPart();
}

void Liveness::reach(GraphId graph)
{
    if (!m_model.has(graph) || has(graph))
        return;
    m_graphs[indexOf(graph)] = true;
    const std::vector<TensorId>& outputs = m_surgery.outputsOf(graph);
    m_pendingTensors.insert(m_pendingTensors.end(), outputs.begin(), outputs.end());
    const bool isPart = m_surgery.change.becomesMain && graph == m_surgery.change.graph;
    for (const NodeId node : m_model[graph].nodes) {
        if ((m_writes[indexOf(node)] && !isPart) || m_model[node].role() == NodeRole::Output)
            m_pendingNodes.push_back(node);
    }
}

void Liveness::reach(NodeId id)
{
    if (!m_model.has(id) || has(id) || m_surgery.change.removedNodes.contains(id))
        return;
    m_nodes[indexOf(id)] = true;
    const Node& node = m_model[id];
    for (const GraphId graph : node.subgraphs())
        reach(graph);
    if (m_model.graphs.size() > 1 && m_surgery.limits.mayCallAnyGraph && m_surgery.limits.mayCallAnyGraph(id)) {
        for (std::uint32_t index = 0; index < m_model.graphs.size(); ++index)
            reach(GraphId{index});
    }
    // What merely runs earlier is no part of an extract.
    if (!m_surgery.change.becomesMain)
        m_pendingNodes.insert(m_pendingNodes.end(), node.controlInputs().begin(), node.controlInputs().end());
    if (node.role() == NodeRole::Output)
        return;
    for (const TensorId operand : m_surgery.operandsOf(id)) {
        if (!m_surgery.limits.onlyLists || !m_model.has(operand) || !m_surgery.limits.onlyLists(id, operand))
            m_pendingTensors.push_back(operand);
    }
}

void Liveness::follow()
{
    while (!m_pendingTensors.empty() || !m_pendingNodes.empty()) {
        for (const NodeId node : std::exchange(m_pendingNodes, {}))
            reach(node);
        for (const TensorId tensor : std::exchange(m_pendingTensors, {})) {
            if (tensor == TensorId::None || has(tensor))
                continue;
            m_tensors[indexOf(tensor)] = true;
            if (m_surgery.cuts.contains(tensor))
                continue;
            if (m_surgery.limits.functionIn && m_model.has(tensor))
                reach(m_surgery.limits.functionIn(tensor));
            m_pendingNodes.push_back(m_surgery.producerOf(tensor));
        }
    }
}

// A part keeps the writers of the variables that it reads, and those without operands, which give the first values.
void Liveness::reachWritersOfPart()
{
    std::vector<NodeId> writers = m_model[m_surgery.change.graph].nodes;
    std::erase_if(writers, [&](NodeId node) { return !m_writes[indexOf(node)]; });
    while (!writers.empty()) {
        QSet<QString> used;
        for (std::uint32_t index = 0; index < m_model.tensors.size(); ++index) {
            if (m_tensors[index] && isResource(m_model, TensorId{index}))
                used.insert(resourceKey(m_model, TensorId{index}));
        }
        const auto isUsed = [&](const Port& port) {
            return isResource(m_model, port.tensor) && used.contains(resourceKey(m_model, port.tensor));
        };
        const auto reachesIfNeeded = [&](NodeId node) {
            const auto operands = m_model[node].inputs();
            const bool isNeeded = operands.empty() ? !used.isEmpty() : std::ranges::any_of(operands, isUsed);
            if (isNeeded)
                reach(node);
            return isNeeded;
        };
        if (std::erase_if(writers, reachesIfNeeded) == 0)
            return;
        follow();
    }
}

std::vector<GraphId> rootsOf(const Surgery& surgery)
{
    if (surgery.change.becomesMain)
        return {surgery.change.graph};
    std::vector<GraphId> roots = surgery.change.sweeps ? std::vector{GraphId{0}} : entryGraphs(surgery.model);
    roots.insert(roots.end(), surgery.limits.entries.begin(), surgery.limits.entries.end());
    return roots;
}

void removeDead(Surgery& surgery)
{
    const Model& model = surgery.model;
    GraphChange& change = surgery.change;
    const Surgery untouched(model, surgery.limits, change.graph);
    const Liveness before(untouched, change.sweeps ? std::vector<GraphId>() : rootsOf(surgery));
    const Liveness after(surgery, rootsOf(surgery));
    const auto dies = [&](auto id) { return !after.has(id) && (change.sweeps || before.has(id)); };

    // Applications and callers go on feeding every input.
    std::set<TensorId> fed(surgery.ports.inputs.begin(), surgery.ports.inputs.end());
    for (std::uint32_t index = 0; index < model.graphs.size(); ++index) {
        if (GraphId{index} != change.graph && !dies(GraphId{index}))
            fed.insert(model.graphs[index].inputs.begin(), model.graphs[index].inputs.end());
    }
    for (const TensorId input : model[change.graph].inputs) {
        if (input != TensorId::None && !fed.contains(input))
            change.removedTensors.insert(input);
    }
    std::vector<bool> holdsLiveValue(model.graphs.size());
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        const TensorId id{index};
        if (after.has(id) && model.has(model[id].graph()) && !model[id].bytes().isNull())
            holdsLiveValue[indexOf(model[id].graph())] = true;
        else if (dies(id) && !fed.contains(id))
            change.removedTensors.insert(id);
    }
    for (std::uint32_t index = 0; index < model.graphs.size(); ++index) {
        // A function that nothing calls stays if a live one reads its values.
        if (dies(GraphId{index}) && !holdsLiveValue[index])
            change.removedGraphs.insert(GraphId{index});
    }
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const Node& node = model.nodes[index];
        const bool isInput = node.role() == NodeRole::Input && !node.outputs().empty();
        const bool goes = isInput && node.graph() == change.graph ? !fed.contains(node.outputs()[0].tensor)
                                                                  : !isInput && dies(NodeId{index});
        if (goes || change.removedGraphs.contains(node.graph()))
            change.removedNodes.insert(NodeId{index});
    }
    settleUnusedNodes(surgery, after);
    for (const NodeId node : change.removedNodes) {
        change.operands.erase(node);
        for (const Port& port : model[node].outputs()) {
            if (port.tensor != TensorId::None && !fed.contains(port.tensor))
                change.removedTensors.insert(port.tensor);
        }
    }
    // A result stays as long as its operator does.
    std::erase_if(change.removedTensors, [&](TensorId tensor) {
        const NodeId producer = surgery.producerOf(tensor);
        return producer != NodeId::None && !change.removedNodes.contains(producer);
    });
}

} // namespace tomo::graph
