#include "app/tomo/Command.h"
#include "core/analysis/Checks.h"
#include "core/analysis/diff/SharedWeights.h"
#include "core/tensor/WeightChecks.h"

#include <QFileInfo>

namespace tomo {
namespace {

/// A problem that has outlived its model.
struct Finding {
    QString file;
    Severity severity = Severity::Error;
    QString code;
    QString message;
    std::optional<std::uint64_t> offset;
    QString item;
    QString innerFile; ///< Which of the model's files the offset is in, unless it is the main one.
};

Finding findingOf(const QString& path, const Model& model, const Problem& problem)
{
    Finding finding{path, problem.severity, problem.code, problem.message};
    const auto* bytes = std::get_if<ByteRange>(&problem.item);
    if (const auto range = bytes ? *bytes : model.locate(model.bytesOf(problem.item))) {
        finding.offset = range->offset;
        if (range->file != 0 && range->file < model.files.size())
            finding.innerFile = model.files[range->file].path;
    }
    if (!bytes)
        finding.item = model.nameOf(problem.item);
    return finding;
}

Value findingsJson(const std::vector<Finding>& findings)
{
    Value::List list;
    for (const Finding& finding : findings) {
        Attributes entry{{"file", finding.file},
                         {"severity", severityCode(finding.severity)},
                         {"code", finding.code},
                         {"message", finding.message}};
        if (finding.offset)
            entry.push_back({"offset", finding.offset});
        if (!finding.innerFile.isEmpty())
            entry.push_back({"offset_in", finding.innerFile});
        if (!finding.item.isEmpty() || !finding.offset)
            entry.push_back({"item", finding.item.isEmpty() ? finding.file : finding.item});
        list.emplace_back(std::move(entry));
    }
    return Attributes{{"problems", std::move(list)}};
}

std::vector<Table> findingsTables(const std::vector<Finding>& findings)
{
    Table table{{Text::tr("File"), Text::tr("Severity"), Text::tr("Code"), Text::tr("Offset"), Text::tr("Problem")}};
    for (const Finding& finding : findings) {
        table.rows.push_back({finding.innerFile.isEmpty() ? finding.file : finding.file + ": " + finding.innerFile,
                              severityCode(finding.severity), finding.code, finding.offset ? Value(finding.offset) : "",
                              finding.message});
    }
    Table summary;
    if (findings.empty())
        summary.rows.push_back({Text::tr("No problems were found.")});
    return {table, summary};
}

Result<Outcome> runCheck(Invocation& invocation)
{
    if (const auto key = invocation.key(); !key)
        return failure(key.error());
    std::vector<Finding> findings;
    std::vector<ModelPtr> set; // Models that a runtime may load together, sharing weights by name.
    QStringList setPaths;
    bool anyUnread = false;
    for (const QString& path : invocation.models()) {
        const auto opened = invocation.open(path);
        if (!opened) {
            const Error& error = opened.error();
            findings.push_back(
                {path, Severity::Error, error.code.isEmpty() ? "unreadable" : error.code, error.message, error.offset});
            // Nothing is known against a file that could not be looked into.
            if (!QFileInfo(path).isReadable() || error.code == errors::keyNeeded || error.code == errors::wrongKey) {
                Invocation::tell(error.text());
                anyUnread = true;
            }
            continue;
        }
        const Model& model = **opened;
        std::vector<Problem> problems = checkModel(model, invocation.progress());
        if (invocation.has("--weights"))
            std::ranges::move(checkWeights(model, invocation.progress()), std::back_inserter(problems));
        for (const Problem& problem : problems)
            findings.push_back(findingOf(path, model, problem));
        if (model.formatId == "mindir") {
            set.push_back(*opened);
            setPaths.append(path);
        }
    }
    const auto shared = sharedWeights(set, invocation.progress());
    if (!shared)
        return failure(shared.error());
    for (std::size_t member = 0; member < set.size(); ++member) {
        for (const Problem& problem : sharingProblems(set, *shared, member))
            findings.push_back(findingOf(setPaths[member], *set[member], problem));
    }
    invocation.print([&] { return findingsJson(findings); }, [&] { return findingsTables(findings); });
    if (anyUnread)
        return failure(Text::tr("Not every model could be checked."));
    return std::ranges::count(findings, Severity::Error, &Finding::severity) > 0 ? Outcome::Findings : Outcome::Done;
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .help = Text::tr("List what is wrong with models"),
            .maxModels = -1,
            .options = {{"--weights", {}, Text::tr("Also scan the values of all weights")}},
            .run = runCheck};
}

} // namespace tomo
