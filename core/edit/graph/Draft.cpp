#include "core/edit/graph/Draft.h"

#include "core/model/ModelBuilder.h"
#include "core/model/Region.h"

#include <algorithm>

namespace tomo::graph {
namespace {

/// Asks the format about the items that are in the file, and answers for the change itself.
class DraftDetails final : public Details, ops::Vocabulary {
public:
    explicit DraftDetails(const Surgery& surgery)
        : Vocabulary({}, surgery.vocabulary.traits())
        , m_surgery(surgery)
        , m_model(surgery.model)
        , m_own(surgery.vocabulary)
    {
    }

private:
    const Vocabulary* vocabulary() const override { return this; }
    std::vector<Region> regions(const Model&, std::uint32_t) const override { return {}; }
    Attributes attributes(const Model&, const Item& item) const override
    {
        return m_model.has(item) ? m_model.attributes(item) : Attributes();
    }

    const ops::Binding* find(QStringView type) const override { return m_own.find(type); }
    const ops::Binding* bindingOf(const Model&, NodeId node) const override { return m_surgery.bindingOf(node); }
    Attributes attributes(const Model&, NodeId node, const Attributes* caller) const override
    {
        const GraphChange& change = m_surgery.change;
        if (!m_model.has(node))
            return change.newNodes[indexOf(node) - m_model.nodes.size()].attributes;
        Attributes all = m_own.attributes(m_model, node, caller);
        if (const auto changed = change.attributes.find(node); changed != change.attributes.end()) {
            std::erase_if(all, [&](const Attribute& old) { return findAttribute(changed->second, old.name); });
            all.insert(all.end(), changed->second.begin(), changed->second.end());
        }
        return all;
    }
    ops::Fact literal(const Value& value) const override { return m_own.literal(value); }
    ElementType element(const Value& value) const override { return m_own.element(value); }
    QStringList dimensionNames(const Model&, TensorId tensor) const override
    {
        if (const auto changed = m_surgery.change.types.find(tensor); changed != m_surgery.change.types.end())
            return changed->second.dimensionNames;
        return m_model.has(tensor) ? m_own.dimensionNames(m_model, tensor) : QStringList();
    }
    QString gearOf(const Model&, NodeId node) const override
    {
        return m_model.has(node) ? m_own.gearOf(m_model, node) : QString();
    }
    Severity severityOf(ops::Operation& op) const override { return m_own.severityOf(op); }
    std::optional<Severity> judgeElement(const ops::Kind& kind, ElementType inferred, ElementType stored) const override
    {
        return m_own.judgeElement(kind, inferred, stored);
    }
    bool keepsStoredElement(const ops::Kind& kind) const override { return m_own.keepsStoredElement(kind); }

    const Surgery& m_surgery;
    const Model& m_model;
    const Vocabulary& m_own;
};

std::vector<PortSpec> portsFor(const std::vector<TensorId>& tensors)
{
    std::vector<PortSpec> ports;
    std::ranges::transform(tensors, std::back_inserter(ports), [](TensorId tensor) { return PortSpec{tensor}; });
    return ports;
}

void draftTensors(ModelBuilder& draft, const Surgery& surgery)
{
    for (const GraphChange::NewTensor& added : surgery.change.newTensors) {
        const TensorType& type = surgery.typeOf(draft.nextTensor());
        const TensorId tensor = draft.add(TensorSpec{added.name, type, surgery.model[added.like].graph()});
        if (!added.data.isNull())
            draft.add(WeightSpec{added.name, tensor, type, added.data});
    }
    for (const auto& [tensor, data] : surgery.change.constants) {
        draft.setType(tensor, surgery.typeOf(tensor));
        draft.change(draft[tensor].weight(), [&, id = tensor](WeightSpec& spec) {
            spec.type = surgery.typeOf(id);
            spec.data = surgery.dataOf(id);
        });
    }
    for (const TensorId result : surgery.untyped ? surgery.resultsOf(surgery.untyped->node) : std::vector<TensorId>())
        draft.setType(result, {});
}

} // namespace

Model draftOf(const Surgery& surgery)
{
    const GraphChange& change = surgery.change;
    ModelBuilder draft(surgery.model);
    draft.details = std::make_shared<DraftDetails>(surgery);
    draftTensors(draft, surgery);
    for (const NodeId node : change.removedNodes) {
        draft.change(
            node, [](NodeSpec& spec) { spec = {.type = spec.type, .graph = spec.graph, .role = NodeRole::Ordering}; });
    }
    for (const auto& [node, operands] : change.operands) {
        for (std::size_t position = 0; position < operands.size(); ++position) {
            if (operands[position] != surgery.model[node].inputs()[position].tensor)
                draft.setInput(node, position, operands[position]);
        }
    }
    for (const GraphChange::NewNode& node : change.newNodes) {
        draft.add(NodeSpec{.name = node.name,
                           .type = node.type,
                           .graph = change.graph,
                           .inputs = portsFor(node.inputs),
                           .outputs = portsFor(node.outputs)});
    }
    Graph& graph = draft.graphs[indexOf(change.graph)];
    graph.nodes = surgery.order();
    graph.inputs = surgery.ports.inputs;
    graph.outputs = surgery.ports.outputs;
    return draft.finish();
}

} // namespace tomo::graph
