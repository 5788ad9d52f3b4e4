#include "app/tomo/Command.h"
#include "core/bytes/MappedFile.h"
#include "core/formats/Formats.h"
#include "core/reports/BackendReports.h"

namespace tomo {
namespace {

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

Result<DivisionPtr> divideByFiles(const Invocation& invocation, const ModelPtr& model, QStringList& differences)
{
    const Partitioner* partitioner = partitionerOf(*model);
    if (!partitioner)
        return failure(noPartitionerText());
    Result<DivisionPtr> recorded;
    if (const auto path = invocation.value("--conn")) {
        const auto conn = readPartitionFile(*path, [&](const Bytes& bytes) { return partitioner->readPieces(bytes); });
        recorded = conn.and_then([&](const ConnFile& file) { return divideIntoPieces(model, file.pieces); });
        if (!recorded)
            recorded.error().file = *path;
    }
    const auto path = invocation.value("--part");
    if (!recorded || !path)
        return recorded;
    const auto part =
        readPartitionFile(*path, [&](const Bytes& bytes) { return partitioner->readRules(bytes, *model); });
    return part.map([&](const PartFile& file) {
        DivisionPtr formed = divideByRules(model, file.rules);
        if (*recorded)
            differences = partitioner->differences(formed->pieces, (*recorded)->pieces);
        return formed;
    });
}

DivisionPtr divideByModel(Invocation& invocation, const ModelPtr& model)
{
    const bool byStream = invocation.has("--streams");
    DivisionPtr division = divideAsRecorded(model, byStream, invocation.progress());
    if (division->members.empty()) {
        Invocation::tell(byStream                    ? Text::tr("This file names no streams.")
                             : partitionerOf(*model) ? Text::tr("This file names no backends. Give --part or --conn.")
                                                     : Text::tr("This file names no backends."));
    }
    return division;
}

Result<Outcome> runBackends(Invocation& invocation)
{
    const bool hasFile = invocation.has("--part") || invocation.has("--conn");
    if (hasFile && invocation.has("--streams"))
        return failure(Text::tr("--streams cannot be combined with a partition file."));
    QStringList differences;
    const auto listed = invocation.list([&](const ModelPtr& model, GraphId graph) {
        const auto division =
            hasFile ? divideByFiles(invocation, model, differences) : divideByModel(invocation, model);
        if (!invocation.has("--json"))
            std::ranges::for_each(differences, Invocation::tell);
        return division.map(
            [&](const DivisionPtr& all) { return backendsListing(divisionOfGraph(all, graph), differences); });
    });
    return listed && !differences.isEmpty() ? Outcome::Findings : listed;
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
