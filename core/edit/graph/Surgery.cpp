#include "core/edit/graph/Surgery.h"

#include "core/model/TakenNames.h"
#include "core/operators/Operators.h"

#include <algorithm>

namespace tomo::graph {
namespace {

std::vector<TensorId> tensorsAt(std::span<const Port> ports)
{
    std::vector<TensorId> tensors;
    std::ranges::transform(ports, std::back_inserter(tensors), &Port::tensor);
    return tensors;
}

} // namespace

Surgery::Surgery(const Model& model, const GraphLimits& limits, GraphId graph)
    : model(model)
    , limits(limits)
    , vocabulary(ops::Vocabulary::of(model))
    , change{.graph = graph}
    , ports{model[graph].inputs, model[graph].outputs, {}}
{
}

const GraphChange::NewNode& Surgery::added(NodeId node) const
{
    return change.newNodes[indexOf(node) - model.nodes.size()];
}

std::vector<TensorId> Surgery::operandsOf(NodeId node) const
{
    if (const auto changed = change.operands.find(node); changed != change.operands.end())
        return changed->second;
    return model.has(node) ? tensorsAt(model[node].inputs()) : added(node).inputs;
}

std::vector<TensorId> Surgery::resultsOf(NodeId node) const
{
    if (const auto changed = change.results.find(node); changed != change.results.end())
        return changed->second;
    return model.has(node) ? tensorsAt(model[node].outputs()) : added(node).outputs;
}

NodeId Surgery::producerOf(TensorId tensor) const
{
    if (const auto changed = m_producers.find(tensor); changed != m_producers.end())
        return changed->second;
    return model.has(tensor) ? model[tensor].producer() : NodeId::None;
}

const ops::Binding* Surgery::bindingOf(NodeId node) const
{
    return model.has(node) ? vocabulary.bindingOf(model, node) : vocabulary.find(added(node).type);
}

std::optional<std::size_t> Surgery::positionOf(NodeId node, std::string_view role) const
{
    const ops::Binding* binding = bindingOf(node);
    if (!binding)
        return std::nullopt;
    const std::vector<TensorId> operands = operandsOf(node);
    const auto [first, count] = binding->inputs.find(role, operands.size());
    return count > 0 && operands[first] != TensorId::None ? std::optional(first) : std::nullopt;
}

TensorId Surgery::stored(TensorId tensor) const
{
    const bool isNew = tensor != TensorId::None && indexOf(tensor) >= model.tensors.size();
    return isNew ? change.newTensors[indexOf(tensor) - model.tensors.size()].like : tensor;
}

QString Surgery::nameOf(TensorId tensor) const
{
    return stored(tensor) == tensor ? model.nameOf(tensor)
                                    : change.newTensors[indexOf(tensor) - model.tensors.size()].name;
}

const TensorType& Surgery::typeOf(TensorId tensor) const
{
    const auto changed = change.types.find(tensor);
    return changed == change.types.end() ? model[stored(tensor)].type() : changed->second.type;
}

const Quantization* Surgery::quantizationOf(TensorId tensor) const
{
    if (tensor == TensorId::None)
        return nullptr;
    const auto changed = change.quantizations.find(tensor);
    const Quantization* own =
        changed == change.quantizations.end() ? model[stored(tensor)].quantization().get() : &changed->second;
    return own && !own->scales.empty() ? own : nullptr;
}

Bytes Surgery::dataOf(TensorId tensor) const
{
    if (stored(tensor) != tensor)
        return change.newTensors[indexOf(tensor) - model.tensors.size()].data;
    if (const auto changed = change.constants.find(tensor); changed != change.constants.end())
        return changed->second;
    if (tensor == TensorId::None || model[tensor].weight() == WeightId::None || cuts.contains(tensor))
        return {};
    const Weight& weight = model[model[tensor].weight()];
    const bool isPlain = !weight.sparsity() && !weight.blockedShape() && !weight.actualElement()
        && weight.opaqueReason().isEmpty() && weight.data().size() == weight.type().byteSize();
    return isPlain ? weight.data() : Bytes();
}

const std::vector<TensorId>& Surgery::outputsOf(GraphId graph) const
{
    return graph == change.graph ? ports.outputs : model[graph].outputs;
}

const std::vector<NodeId>& Surgery::order() const
{
    return change.order ? *change.order : model[change.graph].nodes;
}

bool Surgery::isEntry() const
{
    return change.graph == GraphId{0} || std::ranges::count(limits.entries, change.graph) != 0;
}

void Surgery::setOperand(NodeId node, std::size_t position, TensorId tensor)
{
    m_newlyRead.insert(tensor);
    if (!model.has(node)) {
        change.newNodes[indexOf(node) - model.nodes.size()].inputs[position] = tensor;
        return;
    }
    if (!change.operands.contains(node))
        change.operands.emplace(node, operandsOf(node));
    change.operands[node][position] = tensor;
}

void Surgery::moveResult(TensorId from, TensorId to)
{
    const NodeId node = producerOf(from);
    std::vector<TensorId> results = resultsOf(node);
    std::ranges::replace(results, from, to);
    change.results[node] = results;
    m_producers[from] = NodeId::None;
    m_producers[to] = node;
}

void Surgery::redirectReaders(TensorId from, TensorId to, bool includingOrdering)
{
    for (const NodeId user : model[from].consumers()) {
        const Node& node = model[user];
        if (node.role() == NodeRole::Output || (node.role() == NodeRole::Ordering && !includingOrdering))
            continue;
        for (std::size_t position = 0; position < node.inputs().size(); ++position) {
            if (node.inputs()[position].tensor == from)
                setOperand(user, position, to);
        }
    }
}

void Surgery::redirect(TensorId from, TensorId to, bool includingOrdering)
{
    redirectReaders(from, to, includingOrdering);
    if (isAmong(ports.outputs, from)) {
        std::ranges::replace(ports.outputs, from, to);
        inherit(from, to);
    }
}

void Surgery::inherit(TensorId from, TensorId to)
{
    const auto earlier = std::ranges::find(ports.heirs, from, [](const auto& each) { return each.second; });
    ports.heirs[earlier == ports.heirs.end() ? from : earlier->first] = to;
}

TensorId Surgery::addTensor(const QString& name, TensorId like, const Bytes& data)
{
    const auto tensor = static_cast<TensorId>(model.tensors.size() + change.newTensors.size());
    change.newTensors.push_back({name, stored(like), data});
    m_newNames.insert(name);
    if (change.types.contains(like))
        change.types[tensor] = change.types[like];
    if (change.quantizations.contains(like))
        change.quantizations[tensor] = change.quantizations[like];
    return tensor;
}

NodeId Surgery::addNode(const GraphChange::NewNode& node, NodeId next)
{
    const auto id = static_cast<NodeId>(model.nodes.size() + change.newNodes.size());
    change.newNodes.push_back(node);
    m_newNames.insert(node.name);
    m_newlyRead.insert(node.inputs.begin(), node.inputs.end());
    for (const TensorId result : node.outputs)
        m_producers[result] = id;
    if (!change.order)
        change.order = model[change.graph].nodes;
    change.order->insert(std::ranges::find(*change.order, next), id);
    return id;
}

TensorId Surgery::setConstant(NodeId node, std::size_t position, const Bytes& data)
{
    const std::vector<TensorId> operands = operandsOf(node);
    const TensorId old = operands[position];
    if (!model.has(old)) {
        change.newTensors[indexOf(old) - model.tensors.size()].data = data;
        return old;
    }
    if (model[old].consumers().size() == 1 && std::ranges::count(operands, old) == 1 && !m_newlyRead.contains(old)
        && !isAmong(outputsOf(model[old].graph()), old)) {
        change.constants[old] = data;
        return old;
    }
    const TensorId own = addTensor(freeName(model[old].name()), old, data);
    setOperand(node, position, own);
    return own;
}

QString Surgery::freeName(const QString& base) const
{
    QString name = base;
    for (std::size_t number = change.newTensors.size() + 1;
         name.isEmpty() || m_newNames.contains(name) || isNameInUse(model, name); ++number)
        name = base + '_' + QString::number(number);
    return name;
}

QString Surgery::textOf(NodeId node) const
{
    return model.has(node) ? operatorText(model, node)
                           : QStringLiteral("%1 \"%2\"").arg(added(node).type, added(node).name);
}

Failure Surgery::refusal(NodeId node, const QString& reason, const QString& code) const
{
    return failure(textOf(node) + ": " + reason, code);
}

void Surgery::note(NodeId node, const QString& sentence)
{
    change.notes << textOf(node) + ": " + sentence;
}

bool isConstant(const Model& model, TensorId tensor)
{
    const NodeId producer = model[tensor].producer();
    return weightBehind(model, tensor) != WeightId::None || !model[tensor].literalText().isEmpty()
        || (producer != NodeId::None && model[producer].role() == NodeRole::Constant);
}

bool isRead(const Model& model, const GraphLimits& limits, TensorId tensor, const std::set<NodeId>& gone)
{
    return std::ranges::any_of(model[tensor].consumers(), [&](NodeId user) {
        return model[user].role() != NodeRole::Output && !gone.contains(user)
            && !(limits.onlyLists && limits.onlyLists(user, tensor));
    });
}

bool isAmong(const std::vector<TensorId>& tensors, TensorId tensor)
{
    return std::ranges::find(tensors, tensor) != tensors.end();
}

bool isOneOf(std::string_view word, std::string_view words)
{
    return std::ranges::count(ops::wordsOf(words), word) != 0;
}

bool isNameInUse(const Model& model, const QString& name, GraphId graph)
{
    return isNameTaken(model, findTensor, name, graph) || isNameTaken(model, findNode, name, graph);
}

std::size_t passedOperand(const Model& model, NodeId node)
{
    return inputWithRole(model, node, "input").value_or(0);
}

QString operatorText(const Model& model, NodeId node)
{
    return QStringLiteral("%1 \"%2\"").arg(model[node].type(), model.nameOf(node));
}

} // namespace tomo::graph
