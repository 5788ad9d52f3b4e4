#include "core/formats/Format.h"
#include "core/formats/mindir/Writer.h"
#include "core/formats/protobuf/Reading.h"

namespace tomo::mindir {
namespace {

/// Makes the users of `tensor`, graph outputs included, read `name`.
void redirectUsers(Patch& patch, TensorId tensor, const QString& name)
{
    const Model& model = patch.model;
    for (const NodeId user : model[tensor].consumers()) {
        patch.setInputs(user, name, [&](std::size_t input) { return model[user].inputs()[input].tensor == tensor; });
    }
    for (const Graph& graph : model.graphs) {
        for (const wire::Field& output : outputFieldsOf(graph, tensor))
            patch.setText(output.payload, ValueInfoField::Name, name);
    }
}

using NewNames = std::map<std::string, QString, std::less<>>;

/// What the renames of one patch have in common.
struct Renames {
    Patch& patch;
    // Types also hold names: a closure's names a function or a Partial node, and a tensor's the key of a weight.
    NewNames closures;
    NewNames weightKeys;
    QSet<QString> touchedNames; ///< Old and new.
    QSet<QString> takenKeys; ///< Filled by the first rename of a weight.

    Result<void> claim(const QString& old, const QString& name)
    {
        if (touchedNames.contains(old) || touchedNames.contains(name))
            return editsCollide();
        touchedNames << old << name;
        return patch.checkNameIsFree(name);
    }
};

class TypeRenamer {
public:
    explicit TypeRenamer(Renames& renames)
        : m_patch(renames.patch)
        , m_renames(renames)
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
        if (!m_renames.closures.empty() && StoredAttribute(message).isClosure())
            rename(message, AttributeField::S, m_renames.closures);
        for (wire::Reader fields(message); depth < wire::maxNesting && fields.next();) {
            if (fields->number == AttributeField::Values)
                visitAttribute(fields->payload, depth + 1);
            else if (fields->number == AttributeField::Tensors)
                visitTensor(fields->payload);
        }
    }

    void visitTensor(ByteView message)
    {
        if (!m_renames.weightKeys.empty())
            rename(message, TensorField::RefKey, m_renames.weightKeys);
    }

    void rename(ByteView message, std::uint32_t number, const NewNames& names)
    {
        const ByteView name = wire::payloadAt(message, number);
        if (const auto found = name.isNull() ? names.end() : names.find(name.chars()); found != names.end())
            m_patch.setText(message, number, found->second);
    }

    Patch& m_patch;
    const Renames& m_renames;
};

Result<void> renameGraph(Renames& renames, GraphId graph, const QString& name)
{
    Patch& patch = renames.patch;
    const Model& model = patch.model;
    if (name == model[graph].name)
        return {};
    return renames.claim(model[graph].name, name).map([&] {
        patch.setText(messageOf(model, graph), GraphField::Name, name);
        for (std::uint32_t node = 0; node < model.nodes.size(); ++node) {
            if (patch.details.callees[node].graph == graph)
                patch.setText(messageOf(model, NodeId{node}), NodeField::OpType, referenceTo(name));
        }
        for (const auto& [tensor, function] : patch.details.functionValues) {
            if (function == graph)
                redirectUsers(patch, tensor, name);
        }
        renames.closures[model[graph].name.toStdString()] = name;
    });
}

/// A parameter is also known by the part of its name after the first colon.
Result<void> renameParameter(Renames& renames, TensorId id, const QString& name)
{
    Patch& patch = renames.patch;
    const Model& model = patch.model;
    const QString oldKey = shortWeightName(model[id].name());
    const QString newKey = shortWeightName(name);
    const ByteView message = messageOf(model, id);
    patch.setText(message, TensorField::Name, name);
    if (newKey == oldKey)
        return {};
    if (renames.takenKeys.isEmpty()) {
        for (const Weight& other : model.weights) {
            if (!other.literal())
                renames.takenKeys.insert(shortWeightName(other.name()));
        }
    }
    if (renames.takenKeys.contains(newKey))
        return failure(Text::tr("The name \"%1\" is taken.").arg(newKey), "name-taken");
    renames.takenKeys.insert(newKey);
    if (const ByteView key = wire::payloadAt(message, TensorField::RefKey); !key.isNull()) {
        patch.setText(message, TensorField::RefKey, newKey);
        if (!renames.weightKeys.emplace(key.chars(), newKey).second)
            return editsCollide();
    }
    for (auto [layout, end] = patch.details.layouts.equal_range(oldKey); layout != end; ++layout)
        patch.setText(wire::contentOf(layout->second), LayoutField::Name, newKey);
    return {};
}

Result<void> renameTensor(Renames& renames, TensorId id, QString name)
{
    Patch& patch = renames.patch;
    const Model& model = patch.model;
    const Tensor& tensor = model[id];
    if (const auto function = patch.details.functionValues.find(id); function != patch.details.functionValues.end())
        return renameGraph(renames, function->second, name);
    const bool isParameter = tensor.weight() != WeightId::None && tensor.producer() == NodeId::None;
    if (isParameter && !name.isEmpty() && !name.contains(':') && tensor.name().contains(':')) {
        name.prepend(tensor.name().left(tensor.name().indexOf(':') + 1));
        patch.rewrite.warnings.append(
            Text::tr("The weight keeps its graph's prefix, and is stored as \"%1\".").arg(name));
    }
    if (name == tensor.name())
        return {};
    if (auto free = renames.claim(tensor.name(), name); !free)
        return free;
    redirectUsers(patch, id, name);
    if (isParameter)
        return renameParameter(renames, id, name);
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
    renames.closures[tensor.name().toStdString()] = name;
    return {};
}

Result<void> renameNode(Renames& renames, NodeId id, const QString& name)
{
    Patch& patch = renames.patch;
    const Node& node = patch.model[id];
    if (!node.outputs().empty() && patch.model[node.outputs()[0].tensor].name() == node.name())
        return renameTensor(renames, node.outputs()[0].tensor, name);
    // Up to 1.4 the last node's name is not that of its result, and nothing refers to it.
    if (name == node.name())
        return {};
    return renames.claim(node.name(), name).map([&] {
        patch.setText(messageOf(patch.model, id), NodeField::Name, name);
    });
}

Result<void> renameItem(Renames& renames, const edits::Rename& edit)
{
    if (const auto* node = std::get_if<NodeId>(&edit.item))
        return renameNode(renames, *node, edit.name);
    if (const auto* tensor = std::get_if<TensorId>(&edit.item))
        return renameTensor(renames, *tensor, edit.name);
    if (const auto* weight = std::get_if<WeightId>(&edit.item))
        return renameTensor(renames, renames.patch.model[*weight].tensor(), edit.name);
    // A model goes by the name of its main graph.
    const auto* graph = std::get_if<GraphId>(&edit.item);
    return renameGraph(renames, graph ? *graph : GraphId{0}, edit.name);
}

} // namespace

Result<void> writeRenames(Patch& patch, std::span<const edits::Rename> all)
{
    Renames renames{patch};
    for (const edits::Rename& edit : all) {
        if (auto done = renameItem(renames, edit); !done)
            return done;
    }
    TypeRenamer(renames).run();
    return {};
}

Result<void> write(Patch& patch, const edits::Rename& edit)
{
    return writeRenames(patch, {&edit, 1});
}

} // namespace tomo::mindir
