#include "core/reports/BackendReports.h"

#include "core/reports/ModelRows.h"
#include "core/reports/ReportBuilder.h"

#include "core/text/ItemText.h"
#include <array>

namespace tomo {

Report backendsReport(const DivisionPtr& division)
{
    const auto count = [=](std::size_t at) { return division->members[at].size(); };
    const auto names = [=](std::size_t at) {
        return Value::listOf(itemNames(*division->model, division->members[at]));
    };
    ReportBuilder table(positions(division->members.size()));
    const std::array headings{Heading::tr("Backend"), Heading::tr("Stream"), Heading::tr("Assigned backend"),
                              Heading::tr("Backend of the piece")};
    table.words("name", headings[indexOf(division->basis)],
                [=](std::uint32_t at) { return division->colouring->classes[at]; });
    table.column("nodes", Heading::tr("Nodes"), Column::Count, names).shown(media::tables, count).sortedBy(count);
    return table.series(std::identity()).take();
}

Report crossingsReport(const DivisionPtr& division)
{
    using Row = const Crossing&;
    const QStringList classes = division->colouring->classes;
    const auto count = [](Row crossing) { return crossing.tensors.size(); };
    const auto names = [=](Row crossing) { return Value::listOf(itemNames(*division->model, crossing.tensors)); };
    ReportBuilder table(std::shared_ptr<const std::vector<Crossing>>(division, &division->crossings));
    table.words("from", Heading::tr("From"), [=](Row crossing) { return classes[crossing.from]; });
    table.words("to", Heading::tr("To"), [=](Row crossing) { return classes[crossing.to]; });
    table.column("tensors", Heading::tr("Tensors"), Column::Count, names).shown(media::tables, count).sortedBy(count);
    return table.sum("bytes", Heading::tr("Bytes"), Column::Bytes, &Crossing::bytes).take();
}

Report crossingTensorsReport(const DivisionPtr& division)
{
    struct Row {
        TensorId tensor;
        const Crossing* crossing;
    };
    std::vector<Row> rows;
    for (const Crossing& crossing : division->crossings) {
        for (const TensorId tensor : crossing.tensors)
            rows.push_back({tensor, &crossing});
    }
    Progress progress;
    const InferencePtr sizes = sizesOf(*division->model, {}, progress); // The division has computed it.
    ReportBuilder table(std::move(rows));
    table.words("name", Heading::tr("Tensor"), [=](Row row) { return division->model->nameOf(row.tensor); })
        .shown(Medium::Window, [=](Row row) { return itemTitle(*division->model, row.tensor); });
    table.words("boundary", Heading::tr("Boundary"), [=](Row row) {
        const QStringList& classes = division->colouring->classes;
        return classes[row.crossing->from] + " → " + classes[row.crossing->to];
    });
    table.column("bytes", Heading::tr("Bytes"), Column::Bytes,
                 [division, sizes](Row row) { return sizes->byteSize(row.tensor); });
    return table.standsFor(&Row::tensor).take();
}

Report piecesReport(const DivisionPtr& division)
{
    using Row = const Piece&;
    const auto count = [](Row piece) { return piece.nodes.size(); };
    const auto names = [=](Row piece) { return Value::listOf(itemNames(*division->model, piece.nodes)); };
    ReportBuilder table(std::shared_ptr<const std::vector<Piece>>(division, &division->pieces));
    table.words("file", Heading::tr("Piece"), &Piece::file);
    table.field("backend", &Piece::backend);
    table.column("nodes", Heading::tr("Nodes"), Column::Count, names).shown(media::tables, count).sortedBy(count);
    const auto addEnds = [&](const QString& key, const Heading& heading, const Heading& brief, auto ends) {
        table.words(key, heading, [=](Row piece) { return Value::listOf(piece.*ends); })
            .in(media::printed)
            .shown(media::tables, [=](Row piece) { return (piece.*ends).join(", "); });
        table.column(key + "_count", brief, Column::Count, [=](Row piece) { return (piece.*ends).size(); })
            .in(Medium::Window);
    };
    addEnds("inputs", Heading::tr("Inputs"), Heading::tr("In"), &Piece::inputs);
    addEnds("outputs", Heading::tr("Outputs"), Heading::tr("Out"), &Piece::outputs);
    table.standsFor([](Row piece) { return piece.nodes.empty() ? Item() : Item(piece.nodes[0]); });
    return table.series([=](Row piece) { return division->colouring->classes.indexOf(piece.backend); }).take();
}

Report islandsReport(const DivisionPtr& division)
{
    using Row = const Island&;
    const auto types = [=](Row island) {
        QStringList all;
        for (const NodeId node : island.nodes)
            all.append((*division->model)[node].type());
        return all.join(", ");
    };
    ReportBuilder table(std::shared_ptr<const std::vector<Island>>(division, &division->islands));
    table
        .words("nodes", Heading::tr("Small island"),
               [=](Row island) { return Value::listOf(itemNames(*division->model, island.nodes)); })
        .shown(media::tables, types)
        .sortedBy(types);
    table.words("from", Heading::tr("From"), &Island::from);
    table.words("to", Heading::tr("To"), &Island::to);
    table.column("saved_bytes", Heading::tr("Saves"), Column::Bytes, &Island::savedBytes);
    return table.standsFor([](Row island) { return island.nodes[0]; }).take();
}

Listing backendsListing(const DivisionPtr& division, const QStringList& differences)
{
    Listing listing;
    listing.addRows("backends", backendsReport(division));
    listing.addRows("crossings", crossingsReport(division));
    listing.addRows("pieces", piecesReport(division));
    listing.addRows("islands", islandsReport(division));
    listing.addValue("differences", Value::listOf(differences));
    return listing;
}

} // namespace tomo
