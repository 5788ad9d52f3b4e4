#include "core/formats/mindir/Writer.h"

#include "core/formats/mindir/NewNodes.h"
#include "core/formats/mindir/operators/AddablePrimitives.h"

#include <algorithm>

namespace tomo::mindir {
namespace {

/// "shape:Tuple[shape1,shape2,]," lists a flat tuple's types by name.
void strikeFromOldTupleType(Patch& patch, const StoredAttribute& type, const std::vector<bool>& struck)
{
    const QString pattern = type.reference.text();
    const qsizetype start = pattern.indexOf('[') + 1;
    const QStringList words = pattern.mid(start).split(',');
    if (pattern.count('[') != 1 || words.size() != std::ssize(struck) + 2)
        return;
    QStringList kept;
    QSet<QString> gone;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (index < std::ssize(struck) && struck[index])
            gone.insert(words[index]);
        else
            kept.append(words[index]);
    }
    patch.setText(type.message, AttributeField::RefAttrName, pattern.left(start) + kept.join(','));
    for (const wire::Field& tensor : wire::fieldsAt(type.message, AttributeField::Tensors)) {
        if (gone.contains(wire::textAt(tensor.payload, TensorField::Name)))
            patch.remove(tensor.whole);
    }
}

/// The ValueInfoProto that declares a tensor as an input or an output.
QByteArray storedDeclaration(const Model& model, TensorId id)
{
    const Tensor& tensor = model[id];
    if (tensor.producer() == NodeId::None && tensor.weight() == WeightId::None && tensor.literalText().isEmpty()
        && !tensor.bytes().isNull())
        return messageOf(model, id).copy();
    const auto stored = tensor.producer() == NodeId::None ? std::nullopt : resultTypeField(messageOf(model, id));
    if (stored
        && (tensor.type().element == ElementType::Unknown || StoredAttribute(stored->payload).kind == Kind::Scalar))
        return wire::textField(ValueInfoField::Name, tensor.name())
            + wire::bytesField(ValueInfoField::AttrInfo, stored->payload.copy());
    return encodeValueInfo(tensor.name(), tensor.type());
}

/// Whether a node is the tuple that lists the Loads, from which one may be struck without changing any value.
bool listsLoads(const Node& node)
{
    return node.role() == NodeRole::Ordering && node.type().endsWith(u"MakeTuple");
}

/// Strikes inputs, and their types, from such a tuple.
void strikeFromTuple(Patch& patch, NodeId tuple, const std::function<bool(TensorId)>& isStruck)
{
    std::vector<bool> struck;
    for (const Port& input : patch.model[tuple].inputs())
        struck.push_back(isStruck(input.tensor));
    if (std::ranges::count(struck, true) == 0)
        return;
    const auto strike = [&](const std::vector<wire::Field>& fields) {
        for (std::size_t index = 0; index < fields.size() && fields.size() == struck.size(); ++index) {
            if (struck[index])
                patch.remove(fields[index].whole);
        }
    };
    const ByteView message = messageOf(patch.model, tuple);
    strike(wire::fieldsAt(message, NodeField::Input));
    if (const auto field = resultTypeField(message)) {
        strike(wire::fieldsAt(field->payload, AttributeField::Values));
        if (const StoredAttribute type(field->payload); type.isOldForm())
            strikeFromOldTupleType(patch, type, struck);
    }
}

QByteArray declarationIn(const Model& model, const GraphChange& change, TensorId tensor)
{
    const ChangedTensors tensors{model, change};
    return model.has(tensor) && !change.types.contains(tensor)
        ? storedDeclaration(model, tensor)
        : encodeValueInfo(tensors.nameOf(tensor), tensors.typeOf(tensor));
}

void writeTypes(Patch& patch, const GraphChange& change)
{
    const Model& model = patch.model;
    for (const auto& [tensor, next] : change.types) {
        if (!model.has(tensor) || model[tensor].bytes().isNull() || !next.type.shape
            || change.constants.contains(tensor))
            continue;
        std::vector<ByteView> stored;
        for (const wire::Field& output : outputFieldsOf(model[model[tensor].graph()], tensor))
            stored.push_back(wire::payloadAt(output.payload, ValueInfoField::Tensor));
        if (model[tensor].producer() == NodeId::None)
            stored.push_back(wire::payloadAt(messageOf(model, tensor), ValueInfoField::Tensor));
        else if (const auto field = resultTypeField(messageOf(model, model[tensor].producer())))
            stored.push_back(wire::payloadAt(field->payload, AttributeField::Tensors));
        for (const ByteView each : stored) {
            if (!each.isNull())
                setType(patch, each, next.type);
        }
    }
}

/// A node that must now come before one that is stored earlier moves there.
Result<void> arrangeNodes(Patch& patch, const GraphChange& change, const std::vector<NodeId>& order)
{
    const Model& model = patch.model;
    std::map<NodeId, Pieces> placedBefore;
    NodeId anchor = NodeId::None;
    for (auto node = order.rbegin(); node != order.rend(); ++node) {
        if (!model.has(*node)) {
            const auto fields = encodeNewNode(patch, change, change.newNodes[indexOf(*node) - model.nodes.size()]);
            if (!fields)
                return failure(fields.error());
            placedBefore[anchor].emplace_back(*fields);
        } else if (*node < anchor) {
            anchor = *node;
        } else {
            placedBefore[anchor].push_back(model.files[0].bytes.share(model[*node].bytes()));
            patch.remove(model[*node].bytes());
        }
    }
    const ByteView graph = messageOf(model, change.graph);
    for (const auto& [node, pieces] : placedBefore) {
        if (node == NodeId::None)
            patch.append(graph, GraphField::Node, Pieces(pieces.rbegin(), pieces.rend()));
        else
            patch.insert(graph, placeBefore(model[node].bytes()), {pieces.rbegin(), pieces.rend()});
    }
    return {};
}

void writePorts(Patch& patch, const GraphChange& change, std::uint32_t number, const std::vector<TensorId>& old,
                const std::vector<TensorId>& next)
{
    const Model& model = patch.model;
    const ByteView graph = messageOf(model, change.graph);
    const std::vector<wire::Field> fields = wire::fieldsAt(graph, number);
    QByteArray added;
    for (std::size_t index = 0; index < std::max(fields.size(), next.size()); ++index) {
        if (index < std::min(old.size(), next.size()) && old[index] == next[index])
            continue;
        const QByteArray field =
            index < next.size() ? wire::bytesField(number, declarationIn(model, change, next[index])) : QByteArray();
        if (index < fields.size())
            patch.replace(fields[index].whole, field);
        else
            added += field;
    }
    if (!added.isEmpty())
        patch.append(graph, number, Pieces{Bytes(added)});
}

void writeInterface(Patch& patch, const GraphChange& change, const GraphChange::Interface& ports)
{
    const Graph& graph = patch.model[change.graph];
    writePorts(patch, change, GraphField::Input, graph.inputs, ports.inputs);
    writePorts(patch, change, GraphField::Output, graph.outputs, ports.outputs);
    const bool keepsInputs = ports.inputs.size() >= graph.inputs.size()
        && std::equal(graph.inputs.begin(), graph.inputs.end(), ports.inputs.begin());
    if (const auto pipeline = wire::find(patch.model.files[0].bytes, ModelField::Preprocessor);
        pipeline && !keepsInputs) {
        patch.remove(pipeline->whole);
        patch.rewrite.warnings.append(
            Text::tr("The preprocessor was dropped, because it feeds other inputs than the part has."));
    }
}

} // namespace

std::vector<wire::Field> outputFieldsOf(const Graph& graph, TensorId tensor)
{
    if (std::ranges::count(graph.outputs, tensor) == 0)
        return {};
    std::vector<wire::Field> found;
    const auto outputs = wire::fieldsAt(wire::contentOf(graph.bytes), GraphField::Output);
    for (std::size_t index = 0; index < std::min(outputs.size(), graph.outputs.size()); ++index) {
        if (graph.outputs[index] == tensor)
            found.push_back(outputs[index]);
    }
    return found;
}

GraphLimits graphLimitsOf(const Model& model)
{
    GraphLimits limits{.editsSubgraphs = true,
                       .sharesConstants = true,
                       .writesConstants = true,
                       .addsAnyOperator = true,
                       .spelling = addableType,
                       .attributesFor = completeAttributes};
    limits.functionIn = [&functions = MindirDetails::of(model).functionValues](TensorId tensor) {
        const auto function = functions.find(tensor);
        return function == functions.end() ? GraphId::None : function->second;
    };
    // Being listed for ordering does not make a Load needed. Anything else there may have a side effect.
    limits.onlyLists = [&model](NodeId node, TensorId operand) {
        const NodeId producer = model[operand].producer();
        return listsLoads(model[node]) && producer != NodeId::None && model[producer].type() == u"Load";
    };
    return limits;
}

Result<void> encodeChange(Patch& patch, const GraphChange& change)
{
    const Model& model = patch.model;
    patch.rewrite.warnings += change.notes;
    if (auto written = writeConstants(patch, change); !written)
        return written;
    for (const auto& [node, operands] : change.operands) {
        for (std::size_t position = 0; position < operands.size(); ++position) {
            if (operands[position] != model[node].inputs()[position].tensor)
                patch.setInputs(node, ChangedTensors{model, change}.nameOf(operands[position]),
                                [&](std::size_t input) { return input == position; });
        }
    }
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const NodeId id{index};
        if (!listsLoads(model[id]) || change.removedNodes.contains(id) || model[model[id].graph()].nested)
            continue;
        const auto rewired = change.operands.find(id);
        strikeFromTuple(patch, id, [&](TensorId input) {
            return model.has(input) && change.removedNodes.contains(model[input].producer())
                && (rewired == change.operands.end() || std::ranges::count(rewired->second, input) != 0);
        });
    }
    writeTypes(patch, change);
    if (auto arranged = change.order ? arrangeNodes(patch, change, *change.order) : Result<void>(); !arranged)
        return arranged;
    if (change.ports)
        writeInterface(patch, change, *change.ports);
    dropRemoved(patch, change);
    return {};
}

} // namespace tomo::mindir
