#include "core/edit/graph/Surgery.h"

#include "core/model/TakenNames.h"
#include "core/operators/Operators.h"
#include "core/tensor/Elements.h"

#include <algorithm>

namespace tomo::graph {

Surgery::Surgery(const Model& model, const GraphLimits& limits, GraphId graph)
    : model(model)
    , limits(limits)
    , change{.graph = graph}
    , ports{model[graph].inputs, model[graph].outputs, {}}
{
}

std::vector<TensorId> Surgery::operandsOf(NodeId node) const
{
    if (const auto changed = change.operands.find(node); changed != change.operands.end())
        return changed->second;
    std::vector<TensorId> operands;
    for (const Port& port : model[node].inputs())
        operands.push_back(port.tensor);
    return operands;
}

TensorId Surgery::stored(TensorId tensor) const
{
    const bool isNew = tensor != TensorId::None && indexOf(tensor) >= model.tensors.size();
    return isNew ? change.newTensors[indexOf(tensor) - model.tensors.size()].like : tensor;
}

const Quantization* Surgery::quantizationOf(TensorId tensor) const
{
    if (const auto changed = change.quantizations.find(tensor); changed != change.quantizations.end())
        return &changed->second;
    const Quantization* own = tensor == TensorId::None ? nullptr : model[stored(tensor)].quantization().get();
    return own && !own->scales.empty() ? own : nullptr;
}

const std::vector<TensorId>& Surgery::outputsOf(GraphId graph) const
{
    return graph == change.graph ? ports.outputs : model[graph].outputs;
}

void Surgery::setOperand(NodeId node, std::size_t position, TensorId tensor)
{
    if (!change.operands.contains(node))
        change.operands.emplace(node, operandsOf(node));
    change.operands[node][position] = tensor;
}

void Surgery::redirect(TensorId from, TensorId to, bool includingOrdering)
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
    if (isAmong(ports.outputs, from)) {
        std::ranges::replace(ports.outputs, from, to);
        ports.heirs[from] = to;
    }
}

TensorId Surgery::addTensor(const QString& name, TensorId like, const Bytes& data)
{
    change.newTensors.push_back({name, like, data});
    m_newNames.insert(name);
    return static_cast<TensorId>(model.tensors.size() + change.newTensors.size() - 1);
}

Result<TensorId> Surgery::replaceConstant(NodeId node, std::size_t position, const std::vector<double>& values)
{
    const TensorId old = stored(operandsOf(node)[position]);
    const ElementType element = model[old].type().element;
    QByteArray data(static_cast<qsizetype>(byteSizeOf(element, values.size()).value_or(0)), '\0');
    for (std::int64_t index = 0; index < std::ssize(values); ++index) {
        const EncodedNumber number = encodeNumber(element, values[index]);
        if (data.isEmpty() || number.fit >= EncodedNumber::Fit::Clipped)
            return refusal(node, Text::tr("\"%1\" cannot hold the values that it needs now.").arg(model.nameOf(old)));
        storeBits(element, data.data(), index, number.bits);
    }
    QString name;
    for (std::size_t number = change.newTensors.size() + 1;
         name.isEmpty() || m_newNames.contains(name) || isNameInUse(model, name); ++number)
        name = model[old].name() + '_' + QString::number(number);
    const TensorId added = addTensor(name, old, Bytes(data));
    setOperand(node, position, added);
    return added;
}

Failure Surgery::refusal(NodeId node, const QString& reason) const
{
    return failure(operatorText(model, node) + ": " + reason, "edit-refused");
}

bool isConstant(const Model& model, TensorId tensor)
{
    const NodeId producer = model[tensor].producer();
    return weightBehind(model, tensor) != WeightId::None || !model[tensor].literalText().isEmpty()
        || (producer != NodeId::None && model[producer].role() == NodeRole::Constant);
}

bool isRead(const Model& model, const GraphLimits& limits, TensorId tensor)
{
    return std::ranges::any_of(model[tensor].consumers(), [&](NodeId user) {
        return model[user].role() != NodeRole::Output && !(limits.onlyLists && limits.onlyLists(user, tensor));
    });
}

bool isAmong(const std::vector<TensorId>& tensors, TensorId tensor)
{
    return std::ranges::find(tensors, tensor) != tensors.end();
}

bool isNameInUse(const Model& model, const QString& name, GraphId graph)
{
    return isNameTaken(model, findTensor, name, graph) || isNameTaken(model, findNode, name, graph);
}

QString operatorText(const Model& model, NodeId node)
{
    return QStringLiteral("%1 \"%2\"").arg(model[node].type(), model.nameOf(node));
}

} // namespace tomo::graph
