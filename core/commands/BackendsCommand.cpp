#include "core/bytes/MappedFile.h"
#include "core/commands/Command.h"
#include "core/formats/Formats.h"
#include "core/pieces/PieceFiles.h"
#include "core/reports/BackendReports.h"
#include "core/text/Readable.h"

namespace tomo {
namespace {

/// Reads a text file with `read`, and tells its warnings.
template <typename Read>
auto readPartitionFile(const Invocation& invocation, const QString& path, Read read)
{
    auto file = mapFile(path).and_then(read);
    if (!file) {
        file.error().file = path;
        return file;
    }
    for (const QString& warning : file->warnings)
        invocation.tell(Text::tr("%1: warning: %2").arg(path, warning));
    return file;
}

DivisionPtr divideAndMerge(Invocation& invocation, const ModelPtr& model, const PartRules& rules, Cut cut)
{
    DivisionPtr division = divideByRules(model, rules, cut, invocation.progress());
    if (!invocation.has("--merge-islands"))
        return division;
    DivisionPtr merged =
        divideByRules(model, withIslandsMerged(*model, rules, division->islands), cut, invocation.progress());
    invocation.tell(Text::tr("Islands merged: %1. That leaves %2 pieces of %3, and %4 less crosses between backends.")
                        .arg(division->islands.size())
                        .arg(merged->pieces.size())
                        .arg(division->pieces.size())
                        .arg(sizeText(bytesSavedBy(division->islands))));
    return merged;
}

Result<DivisionPtr> divideByFiles(Invocation& invocation, const ModelPtr& model, QStringList& differences)
{
    const Partitioner* partitioner = partitionerOf(*model);
    if (!partitioner)
        return failure(noPartitionerText());
    const auto cutName = invocation.value("--cut");
    if (cutName && *cutName != u"compact" && (*cutName != u"one" || !partitioner->formsPiecesOf(*model)))
        return failure(Text::tr("For this model, --cut takes: %1.")
                           .arg(partitioner->formsPiecesOf(*model) ? "one, compact" : "compact"));
    const Cut cut = (cutName ? *cutName == u"one" : partitioner->isMadeFor(*model)) ? Cut::Vendors : Cut::Compact;
    Result<DivisionPtr> recorded;
    if (const auto path = invocation.value("--conn")) {
        const auto conn =
            readPartitionFile(invocation, *path, [&](const Bytes& bytes) { return partitioner->readPieces(bytes); });
        recorded = conn.and_then([&](const ConnFile& file) { return divideIntoPieces(model, file.pieces); });
        if (!recorded)
            recorded.error().file = *path;
    }
    const auto path = invocation.value("--part");
    if (!recorded || !path)
        return recorded;
    const auto part =
        readPartitionFile(invocation, *path, [&](const Bytes& bytes) { return partitioner->readRules(bytes, *model); });
    return part.map([&](const PartFile& file) {
        DivisionPtr formed = divideAndMerge(invocation, model, file.rules, cut);
        // Recorded pieces may come from either cut.
        if (*recorded && !cutName && !partitioner->differences(formed->pieces, (*recorded)->pieces).isEmpty()) {
            const DivisionPtr other =
                divideAndMerge(invocation, model, file.rules, cut == Cut::Vendors ? Cut::Compact : Cut::Vendors);
            formed = partitioner->differences(other->pieces, (*recorded)->pieces).isEmpty() ? other : formed;
        }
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
        invocation.tell(byStream                    ? Text::tr("This file names no streams.")
                            : partitionerOf(*model) ? Text::tr("This file names no backends. Give --part or --conn.")
                                                    : Text::tr("This file names no backends."));
    }
    return division;
}

Result<DivisionPtr> writeIfAsked(Invocation& invocation, const DivisionPtr& division)
{
    const auto folder = invocation.value("--output");
    if (!folder)
        return division;
    return writePieces(*division, *folder, invocation.progress()).map([&](const WrittenPieces& written) {
        invocation.tell(written.warnings);
        return division;
    });
}

Result<Outcome> runBackends(Invocation& invocation)
{
    const bool hasFile = invocation.has("--part") || invocation.has("--conn");
    if (hasFile && invocation.has("--streams"))
        return failure(Text::tr("--streams cannot be combined with a partition file."));
    for (const char* flag : {"--output", "--cut", "--merge-islands"}) {
        if (invocation.has(flag) && !invocation.has("--part"))
            return failure(Text::tr("%1 goes only with --part.").arg(flag));
    }
    QStringList differences;
    const auto listed = invocation.list([&](const ModelPtr& model, GraphId graph) {
        const auto division =
            hasFile ? divideByFiles(invocation, model, differences) : divideByModel(invocation, model);
        if (!invocation.has("--json"))
            invocation.tell(differences);
        return division.and_then([&](const DivisionPtr& all) { return writeIfAsked(invocation, all); })
            .map([&](const DivisionPtr& all) { return backendsListing(divisionOfGraph(all, graph), differences); });
    });
    return listed && !differences.isEmpty() ? Outcome::Findings : listed;
}

} // namespace

Command backendsCommand()
{
    return {
        .name = "backends",
        .help = Text::tr("Show which backend runs each node, and what crosses between them"),
        .options = {{"--part", {"FILE"}, Text::tr("A .part file, to form pieces from")},
                    {"--conn", {"FILE"}, Text::tr("A .conn.json or .conn.ini file; with --part, to compare with")},
                    {"--output", {"FOLDER"}, Text::tr("Write each piece as a model, with the file that connects them")},
                    {"--cut", {"one|compact"}, Text::tr("Form pieces as ONE does, or few and with their own weights")},
                    {"--merge-islands", {}, Text::tr("Give small pieces the backend of their neighbours")},
                    {"--streams", {}, Text::tr("Group nodes by stream instead")}},
        .run = runBackends};
}

} // namespace tomo
