#include "core/reports/InfoReports.h"

#include "core/reports/ReportBuilder.h"
#include "core/text/Readable.h"

#include <QHash>

#include "core/reports/SummaryReports.h"
#include <algorithm>

namespace tomo {
namespace {

/// The most frequent first.
Attributes countTypes(const Model& model, GraphId graph)
{
    QHash<QString, std::uint64_t> counts;
    for (const NodeId node : model[graph].nodes)
        ++counts[model[node].type()];
    std::vector<std::pair<QString, std::uint64_t>> sorted(counts.keyValueBegin(), counts.keyValueEnd());
    std::ranges::sort(
        sorted, [](const auto& a, const auto& b) { return std::tie(b.second, a.first) < std::tie(a.second, b.first); });
    Attributes types;
    for (const auto& [type, count] : sorted)
        types.push_back({type, count});
    return types;
}

QStringList sectionNames(const Model& model, std::optional<Section::Kind> kind = {})
{
    QStringList names;
    for (const Section& section : model.sections) {
        if (!kind || section.kind == kind)
            names.append(section.name);
    }
    return names;
}

Report contentsReport(const ModelPtr& model)
{
    using Row = const ModelPtr&;
    ReportBuilder table(std::vector{model});
    const auto weights = [](Row m) {
        std::uint64_t bytes = 0;
        for (const Weight& weight : m->weights)
            bytes += weight.data().size();
        return QString::number(m->weights.size()) + " (" + sizeText(bytes) + ')';
    };
    table.words("weights", Heading::tr("Weights"), weights).in(media::tables);
    const Media ofDeviceCode = model->tasks.empty() && model->kernels.empty() ? Medium::Json : media::all;
    table.words("tasks", Heading::tr("Tasks"), [](Row m) { return m->tasks.size(); }).in(ofDeviceCode);
    const auto kernels = [](Row m) { return std::ranges::count(m->kernels, false, &Kernel::isLibrary); };
    table.words("kernels", Heading::tr("Kernels"), kernels).in(ofDeviceCode);
    table.words("sections", Heading::tr("Contents"), [](Row m) { return sectionNames(*m).join(", "); })
        .in(media::tables);
    table.field("metadata", [](Row m) { return Value::listOf(sectionNames(*m, Section::Kind::Metadata)); });
    table.field("properties", &Model::properties);
    for (const Attribute& property : model->properties) {
        if (!property.internal)
            table.words({}, Heading::verbatim(property.name), [&property](Row) { return property.value; })
                .in(media::tables);
    }
    return table.take();
}

Report graphsReport(const ModelPtr& model, GraphId only)
{
    std::vector<GraphId> graphs;
    for (std::uint32_t index = 0; index < model->graphs.size(); ++index) {
        if (!model->graphs[index].overview && (only == GraphId::None || only == GraphId{index}))
            graphs.push_back(GraphId{index});
    }
    ReportBuilder table(std::move(graphs));
    table.column("index", Heading::tr("Graph"), Column::Index, indexOf<GraphId>);
    table.words("name", Heading::tr("Name"), [=](GraphId id) { return (*model)[id].name; });
    table.column("nodes", Heading::tr("Nodes"), Column::Count, [=](GraphId id) { return (*model)[id].nodes.size(); });
    table.words("ops", Heading::tr("Operators"), [=](GraphId id) { return countTypes(*model, id); });
    table.shown(media::tables, [=](GraphId id) {
        QStringList types;
        for (const Attribute& type : countTypes(*model, id))
            types.append(type.value.text() + ' ' + type.name);
        return Value(types.join(", ")).text(100);
    });
    table.flag("nested", [=](GraphId id) { return (*model)[id].nested; });
    return table.take();
}

} // namespace

Listing summaryListing(const ModelSummary& summary)
{
    Listing listing;
    listing.addSentences({summary.verdict});
    listing.addRecord({}, figuresReport(summary), Medium::Text);
    listing.addRows({}, portsReport(summary.inputs, Heading::tr("Input")), Medium::Text);
    listing.addRows({}, portsReport(summary.outputs, Heading::tr("Output")), Medium::Text);
    const QStringList& flags = summary.deployment.flags;
    ReportBuilder lines(std::vector<QString>(flags.begin(), flags.end()));
    listing.addRows({}, lines.words({}, Heading::tr("Compiler flags"), std::identity()).take(), Medium::Text);
    return listing;
}

Listing inventoryListing(std::vector<ModelSummary> summaries)
{
    const Report all = summariesReport(std::move(summaries));
    Listing listing;
    listing.addRows("models", all, {Medium::Json, Medium::Csv});
    listing.addRows({},
                    all.picked({"file", "format", "soc", "operators", "parameters", "macs", "arena_bytes", "verdict"}),
                    Medium::Text);
    return listing;
}

Listing infoListing(const ModelPtr& model, GraphId graph, const ModelSummary& summary)
{
    Listing listing = summaryListing(summary);
    const Report contents = contentsReport(model);
    listing.addRecord({}, summariesReport({summary}), Medium::Json);
    listing.addRecord({}, contents, Medium::Json);
    Report whole = figuresReport(summary);
    std::ranges::copy(contents.columns, std::back_inserter(whole.columns));
    listing.addRecord({}, whole, Medium::Csv);
    listing.addRows("graphs", graphsReport(model, graph));

    listing.addRecord({}, contents, Medium::Text);
    ReportBuilder sections(std::shared_ptr<const std::vector<Section>>(model, &model->sections));
    sections.field("kind", &Section::name).field("parameters", &Section::stored);
    const Report all = sections.field("name", &Section::name).field("fields", &Section::readable).take();
    Report preprocessing = all.picked({"kind", "parameters"});
    preprocessing.keep([=](std::size_t row) { return model->sections[row].kind == Section::Kind::Preprocessing; });
    listing.addRows("preprocessing", preprocessing, Medium::Json);
    listing.addRows("contents", all.picked({"name", "fields"}), Medium::Json);
    return listing;
}

} // namespace tomo
