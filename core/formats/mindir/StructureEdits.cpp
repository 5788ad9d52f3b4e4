#include "core/formats/mindir/Writer.h"

#include <set>

namespace tomo::mindir {
namespace {

/// Declares `replacement`, with its own type, wherever a graph has `tensor` as an output.
void replaceAsOutput(Patch& patch, TensorId tensor, TensorId replacement)
{
    for (const Graph& graph : patch.model.graphs) {
        for (const auto& output : outputFieldsOf(graph, tensor))
            patch.replace(output.whole, wire::bytesField(GraphField::Output, declarationOf(patch.model, replacement)));
    }
}

/// The nodes that `tensor` depends on and that are stored after `user` in its graph, in stored order.
/// Nothing if `user` itself is among them.
std::optional<std::set<NodeId>> laterAncestors(const Model& model, TensorId tensor, NodeId user)
{
    std::set<NodeId> found;
    for (std::vector<TensorId> pending{tensor}; !pending.empty();) {
        const NodeId producer = model[pending.back()].producer();
        pending.pop_back();
        if (producer == user)
            return std::nullopt;
        if (producer == NodeId::None || model[producer].graph() != model[user].graph() || producer < user
            || !found.insert(producer).second)
            continue;
        for (const Port& input : model[producer].inputs())
            pending.push_back(input.tensor);
    }
    return found;
}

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

QByteArray declarationOf(const Model& model, TensorId id)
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

bool listsLoads(const Node& node)
{
    return node.role() == NodeRole::Ordering && node.type().endsWith(u"MakeTuple");
}

bool isNeeded(const Model& model, TensorId tensor)
{
    return std::ranges::any_of(model[tensor].consumers(), [&](NodeId user) { return !listsLoads(model[user]); })
        || std::ranges::any_of(model.graphs,
                               [&](const Graph& graph) { return std::ranges::count(graph.outputs, tensor) > 0; });
}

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

Result<void> write(Patch& patch, const edits::RemoveNode& edit)
{
    const Model& model = patch.model;
    patch.remove(model[edit.node].bytes());
    for (const Port& output : model[edit.node].outputs()) {
        if (isNeeded(model, output.tensor))
            patch.append(messageOf(model, GraphId{0}), GraphField::Input, declarationOf(model, output.tensor));
        for (const NodeId user : model[output.tensor].consumers()) {
            if (listsLoads(model[user]))
                strikeFromTuple(patch, user, [&](TensorId input) { return input == output.tensor; });
        }
    }
    return {};
}

Result<void> write(Patch& patch, const edits::BypassNode& edit)
{
    const Node& node = patch.model[edit.node];
    const TensorId input = node.inputs()[0].tensor;
    for (const Port& output : node.outputs()) {
        redirectUsers(patch, output.tensor, patch.model[input].name(), true);
        if (patch.model[output.tensor].type().text() != patch.model[input].type().text())
            replaceAsOutput(patch, output.tensor, input);
    }
    patch.remove(node.bytes());
    return {};
}

Result<void> write(Patch& patch, const edits::InsertNode& edit)
{
    const Model& model = patch.model;
    const Tensor& tensor = model[edit.after];
    if (edit.type.isEmpty() || edit.type == u"Constant" || edit.type.startsWith(referenceTo({})))
        return failure(Text::tr("\"%1\" is not the type of an operator.").arg(edit.type), "bad-name");
    if (auto free = patch.checkNameIsFree(edit.name); !free)
        return free;

    const Form form = patch.form();
    QString opType = edit.type;
    if (form == Form::Typed) {
        const QString primitive = patch.freshPrimitiveName(edit.type);
        patch.append(model.files[0].bytes, ModelField::Primitives, encodePrimitive(primitive, edit.type));
        opType = referenceTo(primitive);
    }
    const ByteView producer = tensor.producer() == NodeId::None ? ByteView() : messageOf(model, tensor.producer());
    QByteArrayList attributes;
    if (const auto stored = resultTypeField(producer))
        attributes.append(stored->payload.copy());
    else if (tensor.type().element != ElementType::Unknown)
        attributes.append(encodeResultType(tensor.type(), form));
    // No layer of the source made it, so it gets the root scope.
    const QString domain = "Default/" + edit.type + "-op" + QString::number(model.nodes.size());
    const ByteView graph = messageOf(model, tensor.graph());
    patch.insert(graph, producer.isNull() ? placeBefore(graph) : placeAfter(producer),
                 {Bytes(wire::bytesField(GraphField::Node,
                                         encodeNode(edit.name, opType, {tensor.name()}, attributes, domain)))});
    redirectUsers(patch, edit.after, edit.name, false);
    return {};
}

Result<void> write(Patch& patch, const edits::Rewire& edit)
{
    const Model& model = patch.model;
    const Node& node = model[edit.node];
    if (edit.input >= node.inputs().size())
        return failure(Text::tr("The node \"%1\" has no input %2.").arg(node.name(), QString::number(edit.input)));
    const auto ancestors = laterAncestors(model, edit.tensor, edit.node);
    if (!ancestors)
        return failure(
            Text::tr("\"%1\" depends on this node, so reading it would form a cycle.").arg(model[edit.tensor].name()),
            "cycle");
    // MindSpore reads the nodes in order, and knows no name that is defined later.
    Pieces moved;
    for (const NodeId ancestor : *ancestors) {
        moved.push_back(model.files[0].bytes.share(model[ancestor].bytes()));
        patch.remove(model[ancestor].bytes());
    }
    patch.insert(messageOf(model, node.graph()), placeBefore(node.bytes()), std::move(moved));
    patch.setInputs(edit.node, model[edit.tensor].name(), [&](std::size_t input) { return input == edit.input; });
    return {};
}

Result<void> write(Patch& patch, const edits::ExposeOutput& edit)
{
    patch.append(messageOf(patch.model, GraphId{0}), GraphField::Output, declarationOf(patch.model, edit.tensor));
    return {};
}

Result<void> write(Patch& patch, const edits::SetInputShape& edit)
{
    if (std::ranges::any_of(edit.shape, [](std::int64_t size) { return size < -1; }))
        return failure(Text::tr("A dimension is a size, or -1 if it is unknown."), "wrong-shape");
    std::vector<wire::Field> declarations = outputFieldsOf(patch.model.graphs[0], edit.tensor);
    declarations.push_back({.payload = messageOf(patch.model, edit.tensor)});
    for (const wire::Field& declaration : declarations) {
        const auto tensors = wire::fieldsAt(declaration.payload, ValueInfoField::Tensor);
        if (tensors.empty())
            continue;
        for (wire::Reader fields(tensors[0].payload); fields.next();) {
            if (fields->number == TensorField::Dims || fields->number == TensorField::MinDims
                || fields->number == TensorField::MaxDims)
                patch.remove(fields->whole);
        }
        patch.insert(tensors[0].payload, placeBefore(tensors[0].payload), {Bytes(encodeDims(edit.shape))});
    }
    return {};
}

} // namespace tomo::mindir
