#include "core/reports/AdviceReports.h"

#include "core/reports/ModelRows.h"
#include "core/reports/ReportBuilder.h"
#include "core/runs/timing/Timing.h"
#include "core/text/Readable.h"

namespace tomo {

Report adviceReport(const ModelPtr& model, std::vector<Advice> advice)
{
    using Row = const Advice&;
    const Media people{Medium::Window, Medium::Text};
    const bool isTimed = std::ranges::any_of(advice, [](Row row) { return row.microseconds.has_value(); });
    ReportBuilder table(std::move(advice));
    table.column("bytes", Heading::tr("At stake"), Column::Bytes, &Advice::bytes)
        .shown(people, [](Row row) { return row.bytes ? sizeText(*row.bytes) : "?"; })
        .sortedBy(&Advice::bytes);
    table.column("time_us", Heading::tr("Time"), Column::Count, &Advice::microseconds)
        .in(isTimed ? media::all : Media(Medium::Json))
        .shown(people, [](Row row) { return row.microseconds ? timeText(*row.microseconds) : QString(); })
        .sortedBy(&Advice::microseconds);
    table.words("code", Heading::tr("Code"), &Advice::code);
    table
        .words("item", Heading::tr("Item"),
               [=](Row row) { return row.item == Item() ? Value() : model->nameOf(row.item); })
        .in({Medium::Csv, Medium::Json});
    table.words("message", Heading::tr("Advice"), &Advice::message);
    table.field("nodes", [=](Row row) { return Value::listOf(itemNames(*model, row.nodes)); });
    return table.standsFor(&Advice::item).take();
}

Listing adviceListing(const ModelPtr& model, std::vector<Advice> advice, bool listsAll)
{
    constexpr std::size_t firstEntries = 20;
    const std::size_t count = advice.size();
    Report report = adviceReport(model, std::move(advice));
    Listing listing;
    listing.addRows("advice", report, {Medium::Csv, Medium::Json});
    report.rows.count = listsAll ? count : std::min(count, firstEntries);
    listing.addRows({}, report, Medium::Text);
    if (count == 0)
        listing.addSentences({noAdviceText()});
    else if (count > report.rows.count)
        listing.addSentences({tomo::Text::tr("--all lists %1 more.").arg(count - report.rows.count)});
    return listing;
}

QString noAdviceText()
{
    return Text::tr("The file shows nothing that is worth changing.");
}

} // namespace tomo
