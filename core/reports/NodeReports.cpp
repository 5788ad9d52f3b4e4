#include "core/reports/NodeReports.h"

#include "core/operators/Operators.h"
#include "core/reports/ReportBuilder.h"
#include "core/reports/TensorReports.h"
#include "core/text/ItemText.h"

#include <algorithm>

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

Value portNames(const Model& model, NodeId node, std::size_t count, decltype(inputName) nameAt)
{
    Value::List names;
    for (std::size_t position = 0; position < count; ++position)
        names.emplace_back(nameAt(model, node, position));
    return names;
}

} // namespace

Report nodesReport(const ModelPtr& model, const std::shared_ptr<const std::vector<Cost>>& costs,
                   const ShownTypes& types, std::vector<NodeId> nodes)
{
    const auto node = [model](NodeId id) -> const Node& { return (*model)[id]; };
    const auto cost = [costs](auto figure) { return [=](NodeId id) { return (*costs)[indexOf(id)].*figure; }; };
    ReportBuilder table(std::move(nodes));
    table.column("graph", Heading::tr("Graph"), Column::Index, [=](NodeId id) { return indexOf(node(id).graph()); })
        .in(media::printed);
    table.field("index", indexOf<NodeId>);
    table.words("name", Heading::tr("Name"), [=](NodeId id) { return node(id).name(); })
        .shown(media::forPeople, [=](NodeId id) { return itemTitle(*model, id); })
        .shown(Medium::Csv, [=](NodeId id) { return model->nameOf(id); });
    table.field("title", [=](NodeId id) { return itemTitle(*model, id); });
    table.words("type", Heading::tr("Type"), [=](NodeId id) { return node(id).type(); });
    const auto result = [=](NodeId id) {
        const TensorId first = node(id).outputs().empty() ? TensorId::None : node(id).outputs()[0].tensor;
        return first == TensorId::None ? QString() : types.text(first);
    };
    table.words("result", Heading::tr("Result"), result).in(media::printedTables).shown(Medium::Text, [=](NodeId id) {
        return result(id).isEmpty() ? QString() : types.markedText(node(id).outputs()[0].tensor);
    });
    table.field("inputs", [=](NodeId id) { return tensorNames(*model, node(id).inputs()); });
    table.field("outputs", [=](NodeId id) { return tensorNames(*model, node(id).outputs()); });
    table.field("input_names", [=](NodeId id) { return portNames(*model, id, node(id).inputs().size(), inputName); });
    table.field("output_names",
                [=](NodeId id) { return portNames(*model, id, node(id).outputs().size(), outputName); });
    table.field("kind", [=](NodeId id) {
        const ops::Kind* kind = kindOf(*model, id);
        return kind ? Value(QString::fromLatin1(QByteArrayView(kind->name))) : Value();
    });
    table.field("attributes", [=](NodeId id) { return model->attributes(id); });
    table.column("parameters", Heading::tr("Parameters"), Column::Count, cost(&Cost::parameters)).bar();
    table.column("macs", Heading::tr("MACs"), Column::Count, cost(&Cost::macs)).bar();
    table.column("output_bytes", Heading::tr("Output bytes"), Column::Bytes, cost(&Cost::outputBytes)).bar();
    table.field("kernel", [=](NodeId id) { return (*model)[node(id).kernels()[0]].name; }).where([=](NodeId id) {
        return !node(id).kernels().empty();
    });
    return table.standsFor(std::identity()).take();
}

Report costTotalsReport(std::vector<CostTotal> totals, const CostTotal& all)
{
    using Row = const CostTotal&;
    ReportBuilder table(std::move(totals));
    table.words("type", Heading::tr("Type"), [](Row total) { return total.type.isNull() ? Value() : total.type; })
        .shown(media::tables, [](Row total) { return total.type.isNull() ? Text::tr("Total") : total.type; });
    table.column("nodes", Heading::tr("Nodes"), Column::Count, &CostTotal::nodes);
    table.sum("parameters", Heading::tr("Parameters"), Column::Count, &CostTotal::parameters).bar(all.parameters.known);
    table.sum("macs", Heading::tr("MACs"), Column::Count, &CostTotal::macs).bar(all.macs.known);
    table.sum("output_bytes", Heading::tr("Output bytes"), Column::Bytes, &CostTotal::outputBytes)
        .bar(all.outputBytes.known);
    return table.take();
}

Listing nodesListing(const ModelPtr& model, const NodesRequest& request, Progress& progress)
{
    std::vector<NodeId> nodes;
    for (const Graph& graph : model->graphs) {
        if (graph.overview || (request.graph != GraphId::None && &graph != &(*model)[request.graph]))
            continue;
        std::ranges::copy_if(graph.nodes, std::back_inserter(nodes), [&](NodeId id) {
            const Node& node = (*model)[id];
            return request.pattern.pattern().isEmpty() || node.name().contains(request.pattern)
                || itemTitle(*model, id).contains(request.pattern) || node.type().contains(request.pattern);
        });
    }
    const InferencePtr sizes = sizesOf(*model, request.assumptions, progress);
    if (!sizes)
        return {};
    const CostTotals totals = totalsOf(*model, *sizes, nodes);
    const auto costs = std::make_shared<const std::vector<Cost>>(costsOf(*model, *sizes, progress));
    const Report byType = costTotalsReport(totals.byType, totals.all);
    const Report total = costTotalsReport({totals.all}, totals.all);
    Listing listing;
    listing.addRows("nodes",
                    nodesReport(model, costs, ShownTypes(*model, request.assumptions, progress), std::move(nodes)),
                    request.onlyTotals ? Medium::Json : media::all);
    listing.addRows({}, std::vector{byType, total}, media::tables);
    listing.addRows("totals_by_type", byType, Medium::Json);
    listing.addRecord("total", total, Medium::Json);
    addAssumed(listing, *sizes);
    return listing;
}

} // namespace tomo
