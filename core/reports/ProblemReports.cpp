#include "core/reports/ProblemReports.h"

#include "core/analysis/Checks.h"
#include "core/reports/ReportBuilder.h"

#include <array>

namespace tomo {

Finding findingOf(const QString& path, const Model& model, const Problem& problem)
{
    Finding finding{.file = path, .problem = problem, .itemName = model.nameOf(problem.item)};
    const auto* bytes = std::get_if<ByteRange>(&problem.item);
    if (const auto range = bytes ? *bytes : model.locate(model.bytesOf(problem.item))) {
        finding.offset = range->offset;
        if (range->file != 0 && range->file < model.files.size())
            finding.innerFile = model.files[range->file].path;
    }
    return finding;
}

Finding findingOf(const QString& path, const Error& error)
{
    return {path, {Severity::Error, error.code.isEmpty() ? "unreadable" : error.code, error.message}, error.offset};
}

Report problemsReport(std::vector<Finding> findings)
{
    using Row = const Finding&;
    const auto severity = [](Row found) { return severityCode(found.problem.severity); };
    ReportBuilder table(std::move(findings));
    table.words("file", Heading::tr("File"), &Finding::file).shown(media::tables, [](Row found) {
        return found.innerFile.isEmpty() ? found.file : found.file + ": " + found.innerFile;
    });
    table.words("severity", Heading::tr("Severity"), severity)
        .styled([=](Row found) { return CellStyle{.iconName = severity(found)}; })
        .shown(Medium::Window, [](Row found) {
            return std::array{Text::tr("Error"), Text::tr("Warning"),
                              Text::tr("Note")}[indexOf(found.problem.severity)];
        });
    table.words("code", Heading::tr("Code"), [](Row found) { return found.problem.code; }).styled([](Row) {
        return CellStyle{.isMuted = true};
    });
    table.column("offset", Heading::tr("Offset"), Column::Index, &Finding::offset).where([](Row found) {
        return found.offset.has_value();
    });
    table.optionalField("offset_in", &Finding::innerFile);
    table.words("message", Heading::tr("Problem"), [](Row found) { return found.problem.message; });
    // JSON promises at least one of an offset and an item.
    const auto name = [](Row found) { return found.itemName.isEmpty() ? found.file : found.itemName; };
    table.words("item", Heading::tr("Where"), name)
        .in({Medium::Window, Medium::Json})
        .where([](Row found) {
            return !found.offset
                || (!found.itemName.isEmpty() && !std::holds_alternative<ByteRange>(found.problem.item));
        })
        .shown(Medium::Window, [](Row found) { return found.problem.item == Item() ? QString() : found.itemName; })
        .styled([](Row) { return CellStyle{.isLink = true}; });
    return table.standsFor([](Row found) { return found.problem.item; }).take();
}

Listing problemsListing(std::vector<Finding> findings, std::vector<FileVerdict> verdicts)
{
    Listing listing;
    if (std::ranges::all_of(findings, [](const Finding& found) { return found.problem.severity == Severity::Note; }))
        listing.addSentences({Text::tr("No problems were found.")});
    ReportBuilder table(std::move(verdicts));
    table.words("file", {}, &FileVerdict::file).words("verdict", {}, &FileVerdict::sentence);
    listing.addRows("verdicts", table.take(), {Medium::Text, Medium::Json});
    listing.addRows("problems", problemsReport(std::move(findings)));
    return listing;
}

} // namespace tomo
