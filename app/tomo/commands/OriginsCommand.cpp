#include "app/tomo/Command.h"
#include "core/analysis/Origins.h"

namespace tomo {
namespace {

struct NodeOrigins {
    NodeId node;
    QStringList origins;
    bool inferred = false;
};

struct OriginsReport {
    std::vector<NodeOrigins> nodes;
    std::vector<SourceOperator> sources;
    QString note;
};

OriginsReport recordedOrigins(const Model& model)
{
    OriginsReport report{{}, sourceOperatorsOf(model), originsNoteOf(model)};
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const Node& node = model.nodes[index];
        if (!node.origins.isEmpty() || node.inserted)
            report.nodes.push_back({NodeId{index}, node.origins});
    }
    return report;
}

QStringList namesOfNodes(const Model& model, const std::vector<NodeId>& nodes)
{
    QStringList names;
    for (const NodeId node : nodes)
        names.append(model.nameOf(node));
    return names;
}

Value originsJson(const Model& model, const OriginsReport& report)
{
    Value::List nodes;
    for (const NodeOrigins& entry : report.nodes) {
        nodes.emplace_back(Attributes{{"graph", indexOf(model[entry.node].graph)},
                                      {"name", model.nameOf(entry.node)},
                                      {"origins", Value::listOf(entry.origins)},
                                      {"evidence", entry.inferred ? "inferred" : "recorded"},
                                      {"inserted", model[entry.node].inserted}});
    }
    Value::List sources;
    for (const SourceOperator& source : report.sources) {
        sources.emplace_back(Attributes{{"name", source.name},
                                        {"nodes", Value::listOf(namesOfNodes(model, source.nodes))},
                                        {"fate", fateCode(source.fate)}});
    }
    return Attributes{{"nodes", std::move(nodes)},
                      {"sources", std::move(sources)},
                      {"note", report.note.isEmpty() ? Value() : report.note}};
}

std::vector<Table> originsTables(const Model& model, const OriginsReport& report)
{
    Table nodes{{Text::tr("Graph"), Text::tr("Node"), Text::tr("Type"), Text::tr("Evidence"), Text::tr("Origins")}};
    for (const NodeOrigins& entry : report.nodes) {
        const Node& node = model[entry.node];
        nodes.rows.push_back({indexOf(node.graph), model.nameOf(entry.node), node.type,
                              entry.inferred ? Text::tr("inferred") : Text::tr("recorded"),
                              entry.origins.isEmpty() ? '(' + provenanceText(node) + ')' : entry.origins.join(", ")});
    }
    Table sources{{Text::tr("Source operator"), Text::tr("Fate"), Text::tr("Nodes")}};
    for (const SourceOperator& source : report.sources)
        sources.rows.push_back({source.name, fateText(source), namesOfNodes(model, source.nodes).join(", ")});
    if (!report.note.isEmpty())
        Invocation::tell(report.note);
    return {nodes, sources};
}

Result<Outcome> runOrigins(Invocation& invocation)
{
    const auto opened = invocation.open();
    if (!opened)
        return failure(opened.error());
    const Model& model = **opened;
    const auto only = invocation.graph(model);
    if (!only)
        return failure(only.error());
    OriginsReport report = recordedOrigins(model);
    if (*only != GraphId::None)
        std::erase_if(report.nodes, [&](const NodeOrigins& entry) { return model[entry.node].graph != *only; });
    invocation.print([&] { return originsJson(model, report); }, [&] { return originsTables(model, report); });
    return Outcome::Done;
}

} // namespace

Command originsCommand()
{
    return {.name = "origins",
            .help = Text::tr("Show which source operators each node came from"),
            .options = {{"--source", {"MODEL"}, Text::tr("The source model, from which missing origins are inferred")}},
            .run = runOrigins};
}

} // namespace tomo
