#include "core/reports/OriginReports.h"

#include "core/reports/ModelRows.h"
#include "core/reports/ReportBuilder.h"
#include "core/text/ItemText.h"

#include <algorithm>

namespace tomo {
namespace {

constexpr std::size_t maxSuccessorsInCell = 100;

const QStringList& originNames(const Provenance& provenance, NodeId node)
{
    return provenance.trace ? provenance.trace->origins[indexOf(node)].names : (*provenance.model)[node].origins();
}

bool isInferred(const Provenance& provenance, NodeId node)
{
    return provenance.trace && provenance.trace->origins[indexOf(node)].inferred;
}

QString evidenceText(const Provenance& provenance, NodeId node)
{
    return isInferred(provenance, node) ? Text::tr("inferred") : Text::tr("recorded");
}

const std::vector<NodeId>& successorsOf(const Provenance& provenance, std::uint32_t source)
{
    return provenance.trace ? provenance.trace->counterparts[source] : provenance.recorded[source].nodes;
}

} // namespace

ProvenancePtr recordedProvenance(const ModelPtr& model)
{
    return std::make_shared<const Provenance>(Provenance{model, sourceOperatorsOf(*model)});
}

Result<ProvenancePtr> tracedProvenance(const ModelPtr& model, const ModelPtr& source, Progress& progress)
{
    return traceToSource(*model, *source, progress).map([&](Trace trace) {
        return std::make_shared<const Provenance>(
            Provenance{model, {}, source, std::make_shared<const Trace>(std::move(trace))});
    });
}

Report nodeOriginsReport(const ProvenancePtr& provenance, std::vector<NodeId> nodes)
{
    const ModelPtr model = provenance->model;
    const auto node = [model](NodeId id) -> const Node& { return (*model)[id]; };
    const auto origins = [=](NodeId id) { return originNames(*provenance, id); };
    ReportBuilder table(std::move(nodes));
    table.column("graph", Heading::tr("Graph"), Column::Index, [=](NodeId id) { return indexOf(node(id).graph()); })
        .in(media::printed);
    table.words("name", Heading::tr("Node"), [=](NodeId id) { return model->nameOf(id); })
        .shown(Medium::Window, [=](NodeId id) { return itemTitle(*model, id); });
    table.words("type", Heading::tr("Type"), [=](NodeId id) { return node(id).type(); }).in(media::tables);
    table.words("provenance", Heading::tr("Provenance"), [=](NodeId id) { return provenanceText(node(id)); })
        .in(Medium::Window);
    const auto evidence = [=](NodeId id) { return isInferred(*provenance, id) ? "inferred" : "recorded"; };
    table.words("evidence", Heading::tr("Evidence"), evidence).in(media::printed).shown(Medium::Text, [=](NodeId id) {
        return evidenceText(*provenance, id);
    });
    table.words("origins", Heading::tr("Origins"), [=](NodeId id) { return Value::listOf(origins(id)); })
        .shown(Medium::Window, [=](NodeId id) { return origins(id).join(", "); })
        .shown(media::printedTables, [=](NodeId id) {
            return origins(id).isEmpty() ? '(' + provenanceText(node(id)) + ')' : origins(id).join(", ");
        });
    table.field("inserted", [=](NodeId id) { return node(id).inserted(); });
    return table.standsFor(std::identity()).take();
}

Report sourceOperatorsReport(const ProvenancePtr& provenance, std::vector<std::uint32_t> sources)
{
    const auto trace = provenance->trace;
    const auto recorded = [=](std::uint32_t at) -> const SourceOperator& { return provenance->recorded[at]; };
    const auto names = [=](std::uint32_t at) { return itemNames(*provenance->model, successorsOf(*provenance, at)); };
    ReportBuilder table(std::move(sources));
    table.words("name", Heading::tr("Source operator"),
                [=](std::uint32_t at) { return trace ? provenance->source->nameOf(NodeId{at}) : recorded(at).name; });
    const auto fate = [=](std::uint32_t at) { return trace ? keyOf(trace->fates[at]) : fateCode(recorded(at).fate); };
    table.words("fate", Heading::tr("Fate"), fate).shown(media::tables, [=](std::uint32_t at) {
        return trace ? titleOf(trace->fates[at]) : fateText(recorded(at));
    });
    if (trace) {
        const auto type = [=](std::uint32_t at) { return provenance->source->nodes[at].type(); };
        const auto evidence = [=](std::uint32_t at) {
            return trace->counterparts[at].empty() ? QString() : evidenceText(*provenance, trace->counterparts[at][0]);
        };
        table.words("type", Heading::tr("Type"), type).in(Medium::Window);
        table.words("evidence", Heading::tr("Evidence"), evidence).in(Medium::Window);
        table.series([=](std::uint32_t at) { return indexOf(trace->fates[at]) - 1; });
    }
    table.words("nodes", Heading::tr("Nodes"), [=](std::uint32_t at) { return Value::listOf(names(at)); })
        .shown(media::printedTables, [=](std::uint32_t at) { return names(at).join(", "); })
        .shown(Medium::Window, [=](std::uint32_t at) {
            const std::vector<NodeId>& nodes = successorsOf(*provenance, at);
            QStringList titles;
            for (std::size_t index = 0; index < std::min(nodes.size(), maxSuccessorsInCell + 1); ++index)
                titles.append(index < maxSuccessorsInCell ? itemTitle(*provenance->model, nodes[index]) : "…");
            return titles.join(", ");
        });
    return table.take();
}

QString noteOf(const Provenance& provenance)
{
    return provenance.trace ? provenance.model->originsNote : originsNoteOf(*provenance.model);
}

Listing originsListing(const ProvenancePtr& provenance, GraphId graph)
{
    const Model& model = *provenance->model;
    std::vector<NodeId> nodes;
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const NodeId id{index};
        if ((!originNames(*provenance, id).isEmpty() || model[id].inserted()) && belongsTo(model, id, graph))
            nodes.push_back(id);
    }
    const Trace* trace = provenance->trace.get();
    std::vector<std::uint32_t> sources = positions(trace ? trace->fates.size() : provenance->recorded.size());
    std::erase_if(sources, [&](std::uint32_t at) { return trace && trace->fates[at] == Trace::Fate::NoOperator; });
    const QString note = noteOf(*provenance);
    Listing listing;
    listing.addRows("nodes", nodeOriginsReport(provenance, std::move(nodes)));
    listing.addRows("sources", sourceOperatorsReport(provenance, std::move(sources)));
    listing.addValue("note", note.isEmpty() ? Value() : note);
    return listing;
}

} // namespace tomo
