#include "core/formats/mindir/Writer.h"
#include "core/formats/protobuf/Reading.h"

namespace tomo::mindir {
namespace {

/// Types also hold names: a closure's names a function or a Partial node, and a tensor's the key of a weight.
class TypeRenamer {
public:
    enum class Target : std::uint8_t { Closure, WeightKey };

    TypeRenamer(Patch& patch, Target target, const QString& from, QString to)
        : m_patch(patch)
        , m_target(target)
        , m_from(from.toUtf8())
        , m_to(std::move(to))
    {
    }

    void run()
    {
        for (const Node& node : m_patch.model.nodes) {
            for (wire::Reader fields(wire::contentOf(node.bytes())); fields.next();) {
                if (fields->number == NodeField::Attribute)
                    visitAttribute(fields->payload, 0);
            }
        }
        for (const Graph& graph : m_patch.model.graphs) {
            for (wire::Reader fields(wire::contentOf(graph.bytes)); fields.next();) {
                if (fields->number != GraphField::Input && fields->number != GraphField::Output)
                    continue;
                visitAttribute(wire::payloadAt(fields->payload, ValueInfoField::AttrInfo), 0);
                visitTensor(wire::payloadAt(fields->payload, ValueInfoField::Tensor));
            }
        }
    }

private:
    void visitAttribute(ByteView message, int depth)
    {
        if (m_target == Target::Closure && StoredAttribute(message).isClosure())
            rename(message, AttributeField::S);
        for (wire::Reader fields(message); depth < wire::maxNesting && fields.next();) {
            if (fields->number == AttributeField::Values)
                visitAttribute(fields->payload, depth + 1);
            else if (fields->number == AttributeField::Tensors)
                visitTensor(fields->payload);
        }
    }

    void visitTensor(ByteView message)
    {
        if (m_target == Target::WeightKey)
            rename(message, TensorField::RefKey);
    }

    void rename(ByteView message, std::uint32_t number)
    {
        const ByteView name = wire::payloadAt(message, number);
        if (!name.isNull() && name.chars() == ByteView(m_from).chars())
            m_patch.setText(message, number, m_to);
    }

    Patch& m_patch;
    Target m_target;
    QByteArray m_from;
    QString m_to;
};

Result<void> renameGraph(Patch& patch, GraphId graph, const QString& name)
{
    const Model& model = patch.model;
    if (name == model[graph].name)
        return {};
    return patch.checkNameIsFree(name).map([&] {
        patch.setText(messageOf(model, graph), GraphField::Name, name);
        for (std::uint32_t node = 0; node < model.nodes.size(); ++node) {
            if (patch.details.callees[node].graph == graph)
                patch.setText(messageOf(model, NodeId{node}), NodeField::OpType, referenceTo(name));
        }
        for (const auto& [tensor, function] : patch.details.functionValues) {
            if (function == graph)
                redirectUsers(patch, tensor, name, true);
        }
        TypeRenamer(patch, TypeRenamer::Target::Closure, model[graph].name, name).run();
    });
}

/// A parameter is also known by the part of its name after the first colon.
Result<void> renameParameter(Patch& patch, TensorId id, const QString& name)
{
    const Model& model = patch.model;
    const QString oldKey = shortWeightName(model[id].name());
    const QString newKey = shortWeightName(name);
    const ByteView message = messageOf(model, id);
    patch.setText(message, TensorField::Name, name);
    if (newKey == oldKey)
        return {};
    if (std::ranges::any_of(model.weights, [&](const Weight& other) {
            return !other.literal() && shortWeightName(other.name()) == newKey;
        }))
        return failure(Text::tr("The name \"%1\" is taken.").arg(newKey), "name-taken");
    if (const ByteView key = wire::payloadAt(message, TensorField::RefKey); !key.isNull()) {
        patch.setText(message, TensorField::RefKey, newKey);
        TypeRenamer(patch, TypeRenamer::Target::WeightKey, key.text(), newKey).run();
    }
    for (auto [layout, end] = patch.details.layouts.equal_range(oldKey); layout != end; ++layout)
        patch.setText(wire::contentOf(layout->second), LayoutField::Name, newKey);
    return {};
}

Result<void> renameTensor(Patch& patch, TensorId id, QString name)
{
    const Model& model = patch.model;
    const Tensor& tensor = model[id];
    if (const auto function = patch.details.functionValues.find(id); function != patch.details.functionValues.end())
        return renameGraph(patch, function->second, name);
    const bool isParameter = tensor.weight() != WeightId::None && tensor.producer() == NodeId::None;
    if (isParameter && !name.isEmpty() && !name.contains(':') && tensor.name().contains(':')) {
        name.prepend(tensor.name().left(tensor.name().indexOf(':') + 1));
        patch.rewrite.warnings.append(
            Text::tr("The weight keeps its graph's prefix, and is stored as \"%1\".").arg(name));
    }
    if (name == tensor.name())
        return {};
    if (auto free = patch.checkNameIsFree(name); !free)
        return free;
    redirectUsers(patch, id, name, true);
    if (isParameter)
        return renameParameter(patch, id, name);
    const ByteView message = messageOf(model, id);
    if (tensor.producer() == NodeId::None) {
        patch.setText(message, ValueInfoField::Name, name);
        return {};
    }
    for (const wire::Field& output : wire::fieldsAt(message, NodeField::Output)) {
        if (output.text() == tensor.name())
            patch.replace(output.whole, wire::textField(NodeField::Output, name));
    }
    if (model[tensor.producer()].name() == tensor.name())
        patch.setText(message, NodeField::Name, name);
    TypeRenamer(patch, TypeRenamer::Target::Closure, tensor.name(), name).run();
    return {};
}

Result<void> renameNode(Patch& patch, NodeId id, const QString& name)
{
    const Node& node = patch.model[id];
    if (!node.outputs().empty() && patch.model[node.outputs()[0].tensor].name() == node.name())
        return renameTensor(patch, node.outputs()[0].tensor, name);
    // Up to 1.4 the last node's name is not that of its result, and nothing refers to it.
    if (name == node.name())
        return {};
    return patch.checkNameIsFree(name).map([&] { patch.setText(messageOf(patch.model, id), NodeField::Name, name); });
}

} // namespace

void redirectUsers(Patch& patch, TensorId tensor, const QString& name, bool includingOrdering)
{
    const Model& model = patch.model;
    for (const NodeId user : model[tensor].consumers()) {
        if (includingOrdering || model[user].role() != NodeRole::Ordering)
            patch.setInputs(user, name,
                            [&](std::size_t input) { return model[user].inputs()[input].tensor == tensor; });
    }
    for (const Graph& graph : model.graphs) {
        for (const wire::Field& output : outputFieldsOf(graph, tensor))
            patch.setText(output.payload, ValueInfoField::Name, name);
    }
}

Result<void> write(Patch& patch, const edits::Rename& edit)
{
    if (const auto* node = std::get_if<NodeId>(&edit.item))
        return renameNode(patch, *node, edit.name);
    if (const auto* tensor = std::get_if<TensorId>(&edit.item))
        return renameTensor(patch, *tensor, edit.name);
    if (const auto* weight = std::get_if<WeightId>(&edit.item))
        return renameTensor(patch, patch.model[*weight].tensor(), edit.name);
    // A model goes by the name of its main graph.
    const auto* graph = std::get_if<GraphId>(&edit.item);
    return renameGraph(patch, graph ? *graph : GraphId{0}, edit.name);
}

} // namespace tomo::mindir
