#include "core/reports/InfoReports.h"

#include "core/operators/ShownTypes.h"
#include "core/reports/ReportBuilder.h"
#include "core/text/Readable.h"

#include <QHash>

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

Report summaryReport(const ModelPtr& model)
{
    using Row = const ModelPtr&;
    ReportBuilder table(std::vector{model});
    table.words("format", Heading::tr("Format"), &Model::formatId).shown(media::tables, [](Row m) {
        return m->variant.isEmpty() ? m->formatId : m->formatId + " (" + m->variant + ')';
    });
    table.field("variant", &Model::variant);
    table.words("name", Heading::tr("Name"), &Model::name);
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

Report interfaceReport(const ModelPtr& model, GraphId graph)
{
    struct End {
        QString role;
        TensorId tensor;
        QString type;
    };
    std::vector<End> ends;
    for (const TensorId input : (*model)[graph].inputs)
        ends.push_back({Text::tr("Input"), input});
    for (const TensorId output : (*model)[graph].outputs)
        ends.push_back({Text::tr("Output"), output});
    Progress progress;
    const ShownTypes types(*model, {}, progress);
    for (End& end : ends)
        end.type = types.markedText(end.tensor);
    ReportBuilder table(std::move(ends));
    table.words("role", Heading::tr("Role"), &End::role);
    table.words("name", Heading::tr("Name"), [=](const End& end) { return model->nameOf(end.tensor); });
    table.words("type", Heading::tr("Type"), &End::type);
    return table.take();
}

} // namespace

Listing infoListing(const ModelPtr& model, GraphId graph)
{
    Listing listing;
    listing.addRecord({}, summaryReport(model));
    if (!model->graphs.empty())
        listing.addRows({}, interfaceReport(model, graph == GraphId::None ? GraphId{0} : graph), Medium::Text);
    listing.addRows("graphs", graphsReport(model, graph));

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
