#include "core/formats/om/write/Edits.h"
#include "core/formats/om/write/Encode.h"
#include "core/formats/om/write/NodeRenamer.h"
#include "core/formats/protobuf/Fields.h"
#include "core/model/TakenNames.h"

#include <map>

namespace tomo::om {
namespace {

using Renamers = std::map<const SubModel*, NodeRenamer>;

Result<void> renameGraph(Patch& patch, GraphId graph, const QString& name)
{
    const Model& model = patch.model();
    const Contents& contents = patch.contents();
    for (const SubModel& subModel : contents.subModels) {
        if (subModel.container != contents.subModelOf(graph).container)
            continue;
        for (const GraphId other : subModel.graphs) {
            if (model[other].name == name)
                return failure(Text::tr("A graph already has the name \"%1\".").arg(name), "name-taken");
            for (const NodeId node : model[other].nodes) {
                for (wire::Reader fields(model[node].subgraphs().empty() ? ByteView() : contents.ops[indexOf(node)]);
                     fields.next();) {
                    if (fields->number == OpField::Subgraph && fields->text() == model[graph].name)
                        patch.replace(fields->whole, wire::textField(OpField::Subgraph, name));
                }
            }
        }
    }
    for (const GraphId copy : copiesOf(model, contents, graph)) {
        setNameField(patch, contents.definitions[indexOf(copy)], GraphField::Name, name);
        // The runtime finds the compiled form of a subgraph by the name of its sub-model.
        const SubModel& own = contents.subModelOf(copy);
        if (own.table != &own.container->tables.front() && own.graphs.front() == copy
            && wire::textAt(own.definition, ModelField::Name) == model[graph].name)
            setNameField(patch, own.definition, ModelField::Name, name);
    }
    return {};
}

Result<void> renameNode(Patch& patch, Renamers& renamers, NodeId node, const QString& name)
{
    for (const NodeId copy : copiesOf(patch.model(), patch.contents(), node)) {
        auto done = checkNodeName(patch, patch.model()[copy].graph(), name).and_then([&] {
            const SubModel& subModel = patch.contents().subModelOf(patch.model()[copy].graph());
            return renamers.try_emplace(&subModel, patch, subModel).first->second.add(copy, name);
        });
        if (!done)
            return done;
    }
    return {};
}

Result<void> renameItem(Patch& patch, Renamers& renamers, const edits::Rename& edit)
{
    const Model& model = patch.model();
    if (auto valid = checkName(edit.name); !valid)
        return valid;
    if (const auto* graph = std::get_if<GraphId>(&edit.item))
        return edit.name == model[*graph].name ? Result<void>() : renameGraph(patch, *graph, edit.name);
    if (const NodeId node = namingNode(model, edit.item); node != NodeId::None) {
        // A tensor is "node:index", and only the node's part can change.
        const QString index = std::holds_alternative<TensorId>(edit.item)
            ? model.nameOf(edit.item).mid(model[node].name().size())
            : QString();
        const QString name = edit.name.endsWith(index) ? edit.name.chopped(index.size()) : edit.name;
        return name == model[node].name() ? Result<void>() : renameNode(patch, renamers, node, name);
    }
    const Contents& contents = patch.contents();
    patch.headerOf(*contents.root).replace(Header::NameAt, Header::NameSize, headerName(edit.name));
    if (contents.root->kind != Container::Kind::Bundle && !contents.subModels.empty())
        setNameField(patch, contents.subModels.front().definition, ModelField::Name, edit.name);
    return {};
}

} // namespace

NodeId namingNode(const Model& model, const Item& item)
{
    if (const auto* weight = std::get_if<WeightId>(&item))
        return model[model[*weight].tensor()].producer();
    if (const auto* tensor = std::get_if<TensorId>(&item))
        return model[*tensor].producer();
    const auto* node = std::get_if<NodeId>(&item);
    return node ? *node : NodeId::None;
}

Result<void> checkName(const QString& name)
{
    if (name.isEmpty() || name.contains(QChar(0)))
        return failure(Text::tr("A name cannot be empty or hold a NUL character."), "bad-name");
    return {};
}

Result<void> checkNodeName(const Patch& patch, GraphId graph, const QString& name)
{
    if (isNameTaken(patch.model(), findNode, name, graph))
        return failure(Text::tr("A node already has the name \"%1\".").arg(name), "name-taken");
    return checkName(name);
}

Result<void> applyRenames(Patch& patch, std::span<const edits::Rename> all)
{
    Renamers renamers;
    for (const edits::Rename& edit : all) {
        if (auto done = renameItem(patch, renamers, edit); !done)
            return done;
    }
    for (auto& [subModel, renamer] : renamers)
        renamer.finish();
    return {};
}

Result<void> apply(Patch& patch, const edits::Rename& edit)
{
    return applyRenames(patch, {&edit, 1});
}

} // namespace tomo::om
