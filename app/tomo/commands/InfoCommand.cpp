#include "app/tomo/Command.h"

namespace tomo {
namespace {

using TypeCounts = std::vector<std::pair<QString, std::uint64_t>>;

/// The most frequent first.
TypeCounts countTypes(const Model& model, const Graph& graph)
{
    QHash<QString, std::uint64_t> counts;
    for (const NodeId node : graph.nodes)
        ++counts[model[node].type()];
    TypeCounts sorted(counts.keyValueBegin(), counts.keyValueEnd());
    std::ranges::sort(
        sorted, [](const auto& a, const auto& b) { return std::tie(b.second, a.first) < std::tie(a.second, b.first); });
    return sorted;
}

std::int64_t countKernels(const Model& model)
{
    return std::ranges::count(model.kernels, false, &Kernel::isLibrary);
}

Value infoJson(const Model& model)
{
    Value::List graphs;
    for (const Graph& graph : model.graphs) {
        if (graph.overview)
            continue;
        Attributes types;
        for (const auto& [type, count] : countTypes(model, graph))
            types.push_back({type, count});
        Attributes entry{{"name", graph.name}, {"nodes", graph.nodes.size()}, {"ops", types}};
        if (graph.nested)
            entry.push_back({"nested", true});
        graphs.emplace_back(std::move(entry));
    }
    Value::List metadata;
    Value::List preprocessing;
    Value::List contents;
    for (const Section& section : model.sections) {
        if (section.kind == Section::Kind::Metadata)
            metadata.emplace_back(section.name);
        if (section.kind == Section::Kind::Preprocessing)
            preprocessing.emplace_back(Attributes{{"kind", section.name}, {"parameters", section.stored}});
        contents.emplace_back(Attributes{{"name", section.name}, {"fields", section.readable}});
    }
    return Attributes{{"format", model.formatId},
                      {"variant", model.variant},
                      {"name", model.name},
                      {"graphs", graphs},
                      {"properties", model.properties},
                      {"metadata", metadata},
                      {"tasks", model.tasks.size()},
                      {"kernels", countKernels(model)},
                      {"preprocessing", preprocessing},
                      {"contents", contents}};
}

Table summaryTable(const Model& model)
{
    std::uint64_t weightBytes = 0;
    for (const Weight& weight : model.weights)
        weightBytes += weight.data().size();
    Table table;
    const auto add = [&](const QString& name, const Value& value) {
        if (!value.text().isEmpty())
            table.rows.push_back({name, value.text(100)});
    };
    add(Text::tr("Format"), model.variant.isEmpty() ? model.formatId : model.formatId + " (" + model.variant + ')');
    add(Text::tr("Name"), model.name);
    add(Text::tr("Weights"), QString::number(model.weights.size()) + " (" + sizeText(weightBytes) + ')');
    if (!model.tasks.empty() || !model.kernels.empty()) {
        add(Text::tr("Tasks"), model.tasks.size());
        add(Text::tr("Kernels"), countKernels(model));
    }
    QStringList sections;
    for (const Section& section : model.sections)
        sections.append(section.name);
    add(Text::tr("Contents"), sections.join(", "));
    for (const Attribute& property : model.properties) {
        if (!property.internal)
            add(property.name, property.value);
    }
    return table;
}

std::vector<Table> infoTables(const Model& model)
{
    Table graphs{{Text::tr("Graph"), Text::tr("Name"), Text::tr("Nodes"), Text::tr("Operators")}};
    Table ports{{Text::tr("Role"), Text::tr("Name"), Text::tr("Type")}};
    for (std::size_t index = 0; index < model.graphs.size(); ++index) {
        const Graph& graph = model.graphs[index];
        if (graph.overview)
            continue;
        QStringList types;
        for (const auto& [type, count] : countTypes(model, graph))
            types.append(QString::number(count) + ' ' + type);
        graphs.rows.push_back({index, graph.name, graph.nodes.size(), Value(types.join(", ")).text(100)});
    }
    if (!model.graphs.empty()) {
        for (const TensorId input : model.graphs[0].inputs)
            ports.rows.push_back({Text::tr("Input"), model.nameOf(input), model[input].type().text()});
        for (const TensorId output : model.graphs[0].outputs)
            ports.rows.push_back({Text::tr("Output"), model.nameOf(output), model[output].type().text()});
    }
    return {summaryTable(model), ports, graphs};
}

Result<Outcome> runInfo(Invocation& invocation)
{
    return invocation.open().map([&](const ModelPtr& model) {
        invocation.print([&] { return infoJson(*model); }, [&] { return infoTables(*model); });
        return Outcome::Done;
    });
}

} // namespace

Command infoCommand()
{
    return {.name = "info", .help = Text::tr("Summarize a model"), .run = runInfo};
}

} // namespace tomo
