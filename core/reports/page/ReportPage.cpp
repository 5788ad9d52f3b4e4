#include "core/reports/page/ReportPage.h"

#include "core/analysis/Checks.h"
#include "core/export/WriteFile.h"
#include "core/reports/AdviceReports.h"
#include "core/reports/InfoReports.h"
#include "core/reports/NodeReports.h"
#include "core/reports/PlanReports.h"
#include "core/reports/ProblemReports.h"
#include "core/reports/page/PagePictures.h"
#include "core/reports/runs/AccuracyReports.h"
#include "core/reports/runs/TimingReports.h"
#include "core/text/ItemText.h"
#include "core/text/Readable.h"

namespace tomo {
namespace {

constexpr std::size_t maxRowsInPage = 200;
constexpr std::size_t blocksAtPeakInPage = 20;

constexpr QLatin1StringView pageHead(R"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 14px/1.45 system-ui, sans-serif; color: #1c2430; background: white; max-width: 1100px; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.6em; overflow-wrap: anywhere; margin-bottom: .2em; }
h2 { font-size: 1.2em; margin-top: 1.8em; border-bottom: 1px solid #d5dae1; }
nav a { margin-right: 1em; color: #2563c4; }
table { border-collapse: collapse; margin: .8em 0; }
th, td { text-align: left; vertical-align: top; padding: .2em 1.2em .2em 0; border-bottom: 1px solid #eceff3; }
td { overflow-wrap: anywhere; min-width: 6em; }
.number { text-align: right; white-space: nowrap; }
.picture { overflow: auto; max-height: 80vh; border: 1px solid #d5dae1; text-align: center; }
footer { margin-top: 3em; color: #66707d; }
</style>
)");

/// As an image, an SVG can neither run nor load anything.
QString pictureHtml(const QByteArray& svg, const QString& description)
{
    return svg.isEmpty() ? QString()
                         : R"(<div class="picture" tabindex="0"><img alt=")" + description.toHtmlEscaped()
            + R"(" src="data:image/svg+xml;base64,)" + QString::fromLatin1(svg.toBase64()) + "\"></div>\n";
}

QString problemsHtml(const ReportPageRequest& request, Progress& progress)
{
    std::vector<Finding> findings;
    for (const Problem& problem : checkModel(*request.model, progress, request.assumptions))
        findings.push_back(findingOf({}, *request.model, problem));
    Listing listing;
    if (findings.empty())
        listing.addSentences({Text::tr("No problems were found.")});
    listing.addRows({}, problemsReport(std::move(findings)).picked({"severity", "message", "code"}));
    return htmlOf(listing, maxRowsInPage);
}

QString planHtml(const ReportPageRequest& request, Progress& progress)
{
    const auto analysis = std::make_shared<const PlanAnalysis>(
        analysePlan(planOf(*request.model, request.assumptions, progress), progress));
    if (analysis->arenas.empty() || analysis->arenas[0].blocks.empty())
        return {};
    const ArenaUse& use = analysis->arenas[0];
    Listing figures;
    figures.addSentences(QStringList{Text::tr("The arena has %1. At its peak, step %2, %3 are live.")
                                         .arg(sizeText(analysis->plan->arenas[0].size), QString::number(use.peakStep),
                                              sizeText(use.peakLive))}
                         + analysis->plan->notes);
    Listing peak;
    peak.addSentences({Text::tr("Live at the peak:")});
    peak.addRows({}, blocksReport(request.model, analysis, analysis->liveAt(0, use.peakStep)));
    return htmlOf(figures, maxRowsInPage) + pictureHtml(planPicture(*analysis), Text::tr("Memory plan"))
        + htmlOf(peak, blocksAtPeakInPage);
}

} // namespace

Result<void> writeReportPage(const QString& path, const ReportPageRequest& request, Progress& progress)
{
    const Model& model = *request.model;
    QString links;
    QString body;
    int count = 0;
    const auto add = [&](const QString& title, const QString& html) {
        if (html.isEmpty())
            return;
        const QString id = "section" + QString::number(++count);
        links += "<a href=\"#" + id + "\">" + title.toHtmlEscaped() + "</a> ";
        body += "<h2 id=\"" + id + "\">" + title.toHtmlEscaped() + "</h2>\n" + html;
    };
    const ModelSummary summary = summarize(model, GraphId::None, request.assumptions, progress);
    add(Text::tr("Summary"), htmlOf(summaryListing(summary), maxRowsInPage));
    add(Text::tr("Problems"), problemsHtml(request, progress));
    const std::vector<Advice> advice = advise(request.model, request.assumptions, request.timing.get(), progress);
    add(Text::tr("Advice"), htmlOf(adviceListing(request.model, advice, true), maxRowsInPage));
    if (request.accuracy)
        add(Text::tr("Accuracy"), htmlOf(accuracyListing(request.accuracy, false, progress), maxRowsInPage));
    if (request.timing)
        add(Text::tr("Time"), htmlOf(timingListing(request.timing, nullptr, GraphId::None), maxRowsInPage));
    Listing operators;
    operators.addRows({}, costTotalsReport(summary.costs.byType, summary.costs.all));
    add(Text::tr("Operators"), htmlOf(operators, maxRowsInPage));
    add(Text::tr("Graph"), pictureHtml(graphPicture(request.model, request.assumptions, progress), Text::tr("Graph")));
    add(Text::tr("Memory plan"), planHtml(request, progress));
    if (progress.isCancelled())
        return cancelled();

    const QString title = printable(itemTitle(model, {})).toHtmlEscaped();
    const QString page = pageHead + "<title>" + title + "</title></head>\n<body><h1>" + title + "</h1>\n<nav>" + links
        + "</nav>\n" + body + "<footer>" + Text::tr("Made by Tomograph.").toHtmlEscaped() + "</footer></body></html>\n";
    return writeFile(path, page.toUtf8(), request.from.get());
}

} // namespace tomo
