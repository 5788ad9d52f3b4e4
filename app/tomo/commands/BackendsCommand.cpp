#include "app/tomo/Command.h"
#include "core/analysis/Colourings.h"
#include "core/analysis/Crossings.h"
#include "core/bytes/MappedFile.h"
#include "core/formats/one/ConnFile.h"

namespace tomo {
namespace {

struct BackendsReport {
    Colouring colouring;
    std::vector<one::Piece> pieces;
    QStringList differences;
};

/// Reads a text file with `read`, and tells its warnings.
template <typename Read>
auto readPartitionFile(const QString& path, Read read)
{
    auto file = mapFile(path).and_then(read);
    if (!file) {
        file.error().file = path;
        return file;
    }
    for (const QString& warning : file->warnings)
        Invocation::tell(Text::tr("%1: warning: %2").arg(path, warning));
    return file;
}

Result<BackendsReport> reportFromFiles(const Invocation& invocation, const Model& model)
{
    if (!one::isPartitionable(model))
        return failure(Text::tr("Partition files apply to Circle and TFLite models only."));
    BackendsReport report;
    if (const auto path = invocation.value("--conn")) {
        auto conn = readPartitionFile(*path, [&](const Bytes& bytes) {
            return one::readConnFile(bytes).and_then(
                [&](one::ConnFile file) { return one::locatePieces(model, file.pieces).map([&] { return file; }); });
        });
        if (!conn)
            return failure(conn.error());
        report = {one::backendsOf(model, conn->pieces), conn->pieces};
    }
    if (const auto path = invocation.value("--part")) {
        const auto part = readPartitionFile(*path, [&](const Bytes& bytes) { return one::readPartFile(bytes, model); });
        if (!part)
            return failure(part.error());
        const std::vector<one::Piece> formed = one::formPieces(model, part->rules);
        report = {one::backendsOf(model, part->rules), formed,
                  invocation.has("--conn") ? one::piecesDifferences(formed, report.pieces) : QStringList()};
    }
    return report;
}

Result<BackendsReport> reportFromModel(Invocation& invocation, const Model& model)
{
    const bool byStream = invocation.has("--streams");
    const auto colouring = makeColouring(model, byStream ? "stream" : "backend", invocation.progress());
    if (colouring->classes.isEmpty()) {
        Invocation::tell(byStream
                             ? Text::tr("This file names no streams.")
                             : Text::tr("This file names no backends. For a Circle model, give --part or --conn."));
    }
    return BackendsReport{*colouring};
}

template <typename Id>
Value::List itemNames(const Model& model, const std::vector<Id>& ids)
{
    Value::List names;
    for (const Id id : ids)
        names.emplace_back(model.nameOf(id));
    return names;
}

Value backendsJson(const Model& model, const BackendsReport& report)
{
    const QStringList& names = report.colouring.classes;
    Value::List backends;
    for (const std::vector<NodeId>& members : membersOf(report.colouring))
        backends.emplace_back(Attributes{{"name", names[backends.size()]}, {"nodes", itemNames(model, members)}});
    Value::List crossings;
    for (const Crossing& crossing : crossingsOf(model, report.colouring)) {
        crossings.emplace_back(Attributes{{"from", names[crossing.from]},
                                          {"to", names[crossing.to]},
                                          {"tensors", itemNames(model, crossing.tensors)},
                                          {"bytes", crossing.bytes.exact()}});
    }
    Value::List pieces;
    for (const one::Piece& piece : report.pieces) {
        pieces.emplace_back(Attributes{{"file", piece.file},
                                       {"backend", piece.backend},
                                       {"inputs", Value::listOf(piece.inputs)},
                                       {"outputs", Value::listOf(piece.outputs)},
                                       {"nodes", itemNames(model, piece.nodes)}});
    }
    return Attributes{{"backends", std::move(backends)},
                      {"crossings", std::move(crossings)},
                      {"pieces", std::move(pieces)},
                      {"differences", Value::listOf(report.differences)}};
}

std::vector<Table> backendsTables(const Model& model, const BackendsReport& report)
{
    const QStringList& names = report.colouring.classes;
    Table backends{{report.colouring.title, Text::tr("Nodes")}};
    for (const std::vector<NodeId>& members : membersOf(report.colouring))
        backends.rows.push_back({names[backends.rows.size()], members.size()});
    Table crossings{{Text::tr("From"), Text::tr("To"), Text::tr("Tensors"), Text::tr("Bytes")}};
    for (const Crossing& crossing : crossingsOf(model, report.colouring))
        crossings.rows.push_back(
            {names[crossing.from], names[crossing.to], crossing.tensors.size(), crossing.bytes.exact()});
    Table pieces{{Text::tr("Piece"), Text::tr("Nodes"), Text::tr("Inputs"), Text::tr("Outputs")}};
    for (const one::Piece& piece : report.pieces)
        pieces.rows.push_back({piece.file, piece.nodes.size(), piece.inputs.join(", "), piece.outputs.join(", ")});
    for (const QString& difference : report.differences)
        Invocation::tell(difference);
    return {backends, crossings, pieces};
}

Result<Outcome> runBackends(Invocation& invocation)
{
    const bool hasFile = invocation.has("--part") || invocation.has("--conn");
    if (hasFile && invocation.has("--streams"))
        return failure(Text::tr("--streams cannot be combined with a partition file."));
    const auto opened = invocation.open();
    if (!opened)
        return failure(opened.error());
    const Model& model = **opened;
    const auto report = hasFile ? reportFromFiles(invocation, model) : reportFromModel(invocation, model);
    if (!report)
        return failure(report.error());
    invocation.print([&] { return backendsJson(model, *report); }, [&] { return backendsTables(model, *report); });
    return report->differences.isEmpty() ? Outcome::Done : Outcome::Findings;
}

} // namespace

Command backendsCommand()
{
    return {.name = "backends",
            .help = Text::tr("Show which backend runs each node, and what crosses between them"),
            .options = {{"--part", {"FILE"}, Text::tr("A .part file, to form pieces from")},
                        {"--conn", {"FILE"}, Text::tr("A .conn.json or .conn.ini file; with --part, to compare with")},
                        {"--streams", {}, Text::tr("Group nodes by stream instead")}},
            .run = runBackends};
}

} // namespace tomo
