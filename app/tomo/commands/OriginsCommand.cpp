#include "app/tomo/Command.h"
#include "core/analysis/Origins.h"
#include "core/analysis/diff/Trace.h"

namespace tomo {
namespace {

struct NodeOrigins {
    NodeId node;
    QStringList origins;
    bool inferred = false;
};

struct SourceFate {
    QString name;
    std::vector<NodeId> nodes;
    QString code;
    QString text;
};

struct OriginsReport {
    std::vector<NodeOrigins> nodes;
    std::vector<SourceFate> sources;
    QString note;
};

OriginsReport recordedOrigins(const Model& model)
{
    OriginsReport report{.note = originsNoteOf(model)};
    for (const SourceOperator& source : sourceOperatorsOf(model))
        report.sources.push_back({source.name, source.nodes, fateCode(source.fate), fateText(source)});
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const Node& node = model.nodes[index];
        if (!node.origins().isEmpty() || node.inserted())
            report.nodes.push_back({NodeId{index}, node.origins()});
    }
    return report;
}

Result<OriginsReport> tracedOrigins(const Model& model, const Model& source, Progress& progress)
{
    const auto trace = traceToSource(model, source, progress);
    if (!trace)
        return failure(trace.error());
    OriginsReport report{.note = model.originsNote};
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const Trace::Origins& origins = trace->origins[index];
        if (!origins.names.isEmpty() || model.nodes[index].inserted())
            report.nodes.push_back({NodeId{index}, origins.names, origins.inferred});
    }
    for (std::uint32_t index = 0; index < source.nodes.size(); ++index) {
        if (const Trace::Fate fate = trace->fates[index]; fate != Trace::Fate::NoOperator)
            report.sources.push_back(
                {source.nameOf(NodeId{index}), trace->counterparts[index], keyOf(fate), titleOf(fate)});
    }
    return report;
}

Result<OriginsReport> requestedOrigins(Invocation& invocation, const Model& model)
{
    const auto path = invocation.value("--source");
    if (!path)
        return recordedOrigins(model);
    return invocation.open(*path).and_then([&](const ModelPtr& source) {
        if (source->isDamaged()) {
            Invocation::tell(Text::tr("The source model %1 is damaged, so origins may be missing.").arg(*path));
            invocation.noteDamage();
        }
        return tracedOrigins(model, *source, invocation.progress());
    });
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
        nodes.emplace_back(Attributes{{"graph", indexOf(model[entry.node].graph())},
                                      {"name", model.nameOf(entry.node)},
                                      {"origins", Value::listOf(entry.origins)},
                                      {"evidence", entry.inferred ? "inferred" : "recorded"},
                                      {"inserted", model[entry.node].inserted()}});
    }
    Value::List sources;
    for (const SourceFate& source : report.sources) {
        sources.emplace_back(Attributes{
            {"name", source.name}, {"nodes", Value::listOf(namesOfNodes(model, source.nodes))}, {"fate", source.code}});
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
        nodes.rows.push_back({indexOf(node.graph()), model.nameOf(entry.node), node.type(),
                              entry.inferred ? Text::tr("inferred") : Text::tr("recorded"),
                              entry.origins.isEmpty() ? '(' + provenanceText(node) + ')' : entry.origins.join(", ")});
    }
    Table sources{{Text::tr("Source operator"), Text::tr("Fate"), Text::tr("Nodes")}};
    for (const SourceFate& source : report.sources)
        sources.rows.push_back({source.name, source.text, namesOfNodes(model, source.nodes).join(", ")});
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
    auto report = requestedOrigins(invocation, model);
    if (!report)
        return failure(report.error());
    if (*only != GraphId::None)
        std::erase_if(report->nodes, [&](const NodeOrigins& entry) { return model[entry.node].graph() != *only; });
    invocation.print([&] { return originsJson(model, *report); }, [&] { return originsTables(model, *report); });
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
