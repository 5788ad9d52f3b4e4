#include "app/tomo/Command.h"

#include <QRegularExpression>

namespace tomo {
namespace {

/// An input that is left out is null.
Value tensorNames(const Model& model, const std::vector<Port>& ports)
{
    Value::List names;
    for (const Port& port : ports)
        names.push_back(port.tensor == TensorId::None ? Value() : Value(model.nameOf(port.tensor)));
    return names;
}

Value nodeJson(const Model& model, NodeId id)
{
    const Node& node = model[id];
    Attributes entry{{"graph", indexOf(node.graph)},
                     {"index", indexOf(id)},
                     {"name", node.name},
                     {"type", node.type},
                     {"inputs", tensorNames(model, node.inputs)},
                     {"outputs", tensorNames(model, node.outputs)},
                     {"attributes", model.attributes(id)}};
    if (!node.kernels.empty())
        entry.push_back({"kernel", model[node.kernels[0]].name});
    return entry;
}

Table nodeTable(const Model& model, const std::vector<NodeId>& nodes)
{
    Table table{{Text::tr("Graph"), Text::tr("Name"), Text::tr("Type"), Text::tr("Result")}};
    for (const NodeId id : nodes) {
        const Node& node = model[id];
        const TensorId result = node.outputs.empty() ? TensorId::None : node.outputs[0].tensor;
        table.rows.push_back({indexOf(node.graph), model.nameOf(id), node.type,
                              result == TensorId::None ? QString() : model[result].type.text()});
    }
    return table;
}

Result<Outcome> runNodes(Invocation& invocation)
{
    const QRegularExpression pattern(invocation.value("--match").value_or(""));
    if (!pattern.isValid())
        return failure(Text::tr("The regular expression is not valid: %1.").arg(pattern.errorString()));
    const auto opened = invocation.open();
    if (!opened)
        return failure(opened.error());
    const Model& model = **opened;
    const auto only = invocation.graph(model);
    if (!only)
        return failure(only.error());

    std::vector<NodeId> nodes;
    for (const Graph& graph : model.graphs) {
        if (graph.overview || (*only != GraphId::None && &graph != &model[*only]))
            continue;
        std::ranges::copy_if(graph.nodes, std::back_inserter(nodes), [&](NodeId id) {
            return model[id].name.contains(pattern) || model[id].type.contains(pattern);
        });
    }
    invocation.print(
        [&] {
            Value::List list;
            for (const NodeId id : nodes)
                list.push_back(nodeJson(model, id));
            return Attributes{{"nodes", std::move(list)}};
        },
        [&] { return std::vector{nodeTable(model, nodes)}; });
    return Outcome::Done;
}

} // namespace

Command nodesCommand()
{
    return {.name = "nodes",
            .help = Text::tr("List nodes with their attributes and costs"),
            .options = {{"--match", {"REGEX"}, Text::tr("Only nodes whose name or type matches")}},
            .run = runNodes};
}

} // namespace tomo
