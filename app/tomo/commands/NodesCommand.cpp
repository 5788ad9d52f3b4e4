#include "app/tomo/Command.h"
#include "core/analysis/Costs.h"

#include <QRegularExpression>

namespace tomo {
namespace {

/// An input that is left out is null.
Value tensorNames(const Model& model, std::span<const Port> ports)
{
    Value::List names;
    for (const Port& port : ports)
        names.push_back(port.tensor == TensorId::None ? Value() : Value(model.nameOf(port.tensor)));
    return names;
}

Value nodeJson(const Model& model, NodeId id)
{
    const Node& node = model[id];
    const Cost cost = costOf(model, id);
    Attributes entry{{"graph", indexOf(node.graph())},
                     {"index", indexOf(id)},
                     {"name", node.name()},
                     {"type", node.type()},
                     {"inputs", tensorNames(model, node.inputs())},
                     {"outputs", tensorNames(model, node.outputs())},
                     {"attributes", model.attributes(id)},
                     {"parameters", cost.parameters},
                     {"macs", cost.macs},
                     {"output_bytes", cost.outputBytes}};
    if (!node.kernels().empty())
        entry.push_back({"kernel", model[node.kernels()[0]].name});
    return entry;
}

Table nodeTable(const Model& model, const std::vector<NodeId>& nodes)
{
    Table table{{Text::tr("Graph"), Text::tr("Name"), Text::tr("Type"), Text::tr("Result"), Text::tr("Parameters"),
                 Text::tr("MACs"), Text::tr("Output bytes")}};
    for (const NodeId id : nodes) {
        const Node& node = model[id];
        const TensorId result = node.outputs().empty() ? TensorId::None : node.outputs()[0].tensor;
        const Cost cost = costOf(model, id);
        table.rows.push_back({indexOf(node.graph()), model.nameOf(id), node.type(),
                              result == TensorId::None ? QString() : model[result].type().text(), cost.parameters,
                              cost.macs, cost.outputBytes});
    }
    return table;
}

Value totalJson(const CostTotal& total)
{
    Attributes entry{{"type", total.type.isNull() ? Value() : total.type}, {"nodes", total.nodes}};
    const auto add = [&](const QString& key, const CostSum& sum) {
        entry.push_back({key, sum.exact()});
        if (!sum.exact())
            entry.push_back({key + "_at_least", sum.known});
    };
    add("parameters", total.parameters);
    add("macs", total.macs);
    add("output_bytes", total.outputBytes);
    return entry;
}

Table totalsTable(const CostTotals& totals)
{
    Table table{
        {Text::tr("Type"), Text::tr("Nodes"), Text::tr("Parameters"), Text::tr("MACs"), Text::tr("Output bytes")}};
    const auto cell = [](const CostSum& sum) {
        return sum.exact() || sum.known == 0 ? Value(sum.exact()) : "≥ " + QString::number(sum.known);
    };
    const auto add = [&](const QString& type, const CostTotal& total) {
        table.rows.push_back({type, total.nodes, cell(total.parameters), cell(total.macs), cell(total.outputBytes)});
    };
    for (const CostTotal& total : totals.byType)
        add(total.type, total);
    add(Text::tr("Total"), totals.all);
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
            return model[id].name().contains(pattern) || model[id].title().contains(pattern)
                || model[id].type().contains(pattern);
        });
    }
    const CostTotals totals = totalsOf(model, nodes);
    invocation.print(
        [&] {
            Value::List list;
            for (const NodeId id : nodes)
                list.push_back(nodeJson(model, id));
            Value::List byType;
            std::ranges::transform(totals.byType, std::back_inserter(byType), totalJson);
            Attributes json{{"nodes"}, {"totals_by_type", std::move(byType)}, {"total", totalJson(totals.all)}};
            json[0].value = std::move(list);
            return json;
        },
        [&] {
            return invocation.has("--totals") ? std::vector{totalsTable(totals)}
                                              : std::vector{nodeTable(model, nodes), totalsTable(totals)};
        });
    return Outcome::Done;
}

} // namespace

Command nodesCommand()
{
    return {.name = "nodes",
            .help = Text::tr("List nodes with their attributes and costs"),
            .options = {{"--match", {"REGEX"}, Text::tr("Only nodes whose name or type matches")},
                        {"--totals", {}, Text::tr("Only the table of totals by type")}},
            .run = runNodes};
}

} // namespace tomo
