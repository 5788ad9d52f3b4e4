#include "core/formats/EditChecks.h"
#include "core/formats/onnx/Schema.h"
#include "core/formats/onnx/ValueScopes.h"
#include "core/formats/onnx/Writer.h"
#include "core/model/TakenNames.h"

#include <algorithm>
#include <set>

namespace tomo::onnx {
namespace {

Result<void> renameValues(Patch& patch, const std::map<TensorId, QString>& newNames)
{
    QSet<QString> names;
    for (const auto& [tensor, name] : newNames)
        names << patch.model[tensor].name() << name;
    ValueScopes scopes(patch, names);
    for (const auto& [id, name] : newNames) {
        const Tensor& tensor = patch.model[id];
        if (scopes.isDefinedTwice(tensor.name(), tensor.graph()))
            return failure(Text::tr("Its graph defines \"%1\" twice, so it is not known which one a node reads.")
                               .arg(tensor.name()));
        if (auto claimed = scopes.claim(name, tensor.graph()); !claimed)
            return claimed;
    }
    followNewNames(patch, scopes, newNames);
    return {};
}

/// A function's name is the type of the nodes that call it.
Result<void> renameFunction(Patch& patch, GraphId function, const QString& name)
{
    const Model& model = patch.model;
    const auto domainOf = [&](GraphId graph) {
        return wire::textAt(patch.messageOf(graph), FunctionProto::kDomainFieldNumber);
    };
    const QString domain = domainOf(function);
    for (std::uint32_t graph = 0; graph < model.graphs.size(); ++graph) {
        if (patch.details.isFunction[graph] && model.graphs[graph].name == name && domainOf(GraphId{graph}) == domain)
            return nameIsTaken(name);
    }
    for (const Node& node : model.nodes) {
        const ByteView message = wire::contentOf(node.bytes());
        if (std::ranges::count(node.subgraphs(), function) > 0)
            patch.setText(message, NodeProto::kOpTypeFieldNumber, name);
        else if (node.type() == name && wire::textAt(message, NodeProto::kDomainFieldNumber) == domain)
            return nameIsTaken(name);
    }
    patch.setText(patch.messageOf(function), FunctionProto::kNameFieldNumber, name);
    return {};
}

Result<void> renameGraph(Patch& patch, GraphId graph, const QString& name)
{
    if (patch.model[graph].name == name)
        return {};
    if (patch.details.isFunction[indexOf(graph)])
        return renameFunction(patch, graph, name);
    patch.setText(patch.messageOf(graph), GraphProto::kNameFieldNumber, name);
    return {};
}

} // namespace

Result<void> writeRenames(Patch& patch, std::span<const edits::Rename> renames)
{
    const Model& model = patch.model;
    std::map<TensorId, QString> values;
    std::set<std::pair<GraphId, QString>> nodeNames;
    for (const auto& [item, name] : renames) {
        if (auto checked = checkNaming(model, item, name); !checked)
            return checked;
        if (const auto* node = std::get_if<NodeId>(&item)) {
            const GraphId graph = model[*node].graph();
            if (!nodeNames.emplace(graph, name).second || isNameTaken(model, findNode, name, graph, *node))
                return nameIsTaken(name);
            patch.setText(patch.messageOf(*node), NodeProto::kNameFieldNumber, name);
        } else if (const TensorId tensor = tensorNamedBy(model, item); tensor == TensorId::None) {
            if (auto renamed = renameGraph(patch, item == Item() ? GraphId{0} : std::get<GraphId>(item), name);
                !renamed)
                return renamed;
        } else if (model[tensor].nameView() != name) {
            values[tensor] = name;
        }
    }
    return values.empty() ? Result<void>() : renameValues(patch, values);
}

} // namespace tomo::onnx
