#include "core/reports/DiffReports.h"

#include "core/analysis/diff/DiffColourings.h"
#include "core/analysis/diff/DiffText.h"
#include "core/reports/ModelRows.h"
#include "core/reports/ReportBuilder.h"
#include "core/text/Readable.h"

#include "core/names/Titles.h"
#include <algorithm>
#include <array>

namespace tomo {
namespace {

constexpr qsizetype maxAspectText = 2000;
constexpr std::size_t greySeries = 11;

/// A difference, or else a total that differs.
struct DiffRow {
    const Difference* difference = nullptr;
    const Total* total = nullptr;
    bool isSideEffect = false;
};

QString keyOfDifference(Difference::Kind kind)
{
    constexpr std::array keys = {"model",  "input",    "output",   "graph",  "node",      "tensor",
                                 "weight", "property", "metadata", "kernel", "partition", "bytes"};
    return keys[indexOf(kind)];
}

void addWeightErrors(ReportBuilder<DiffRow>& table)
{
    const auto error = [](DiffRow row) -> const WeightError& { return *row.difference->error; };
    const auto isMeasured = [=](DiffRow row) { return row.difference->error && error(row).obstacle.isEmpty(); };
    const auto figure = [&](const QString& key, const Heading& heading, double WeightError::* member, int digits) {
        table.column(key, heading, Column::Count, [=](DiffRow row) { return error(row).*member; })
            .in(Medium::Json)
            .where(isMeasured)
            .shown(Medium::Window,
                   [=](DiffRow row) { return isMeasured(row) ? rounded(error(row).*member, digits) : Value(); });
    };
    table.optionalField("not_compared", [=](DiffRow row) { return row.difference->error ? error(row).obstacle : ""; });
    figure("max_error", Heading::tr("Largest error"), &WeightError::largest, 3);
    figure("mean_error", Heading::tr("Mean error"), &WeightError::mean, 3);
    figure("cosine", Heading::tr("Cosine"), &WeightError::cosine, 6);
    figure("snr_db", Heading::tr("SNR (dB)"), &WeightError::signalToNoise, 3);
    table.field("non_finite", [=](DiffRow row) { return error(row).nonFinite; }).where(isMeasured);
}

Report diffRowsReport(const DiffPtr& diff, std::vector<DiffRow> rows)
{
    ReportBuilder table(std::move(rows));
    const auto change = [](DiffRow row) {
        return row.isSideEffect ? Text::tr("Side effect")
                                : titleOf(row.total ? Difference::Change::Changed : row.difference->change);
    };
    table.words("change", Heading::tr("Change"), change).in(media::tables);
    table.words("kind", Heading::tr("Kind"), [](DiffRow row) { return keyOfDifference(row.difference->kind); })
        .shown(media::tables,
               [](DiffRow row) { return row.total ? Text::tr("Total") : titleOf(row.difference->kind); });
    // It holds on to the diff, into which the rows point.
    table.words("name", Heading::tr("Name"),
                [diff](DiffRow row) { return row.total ? row.total->title : row.difference->name; });
    table.shown(Medium::Window, [diff](DiffRow row) {
        if (row.total)
            return row.total->title;
        const int side = row.difference->items[0] == Item() ? 1 : 0;
        const QString title = Titles::of(*diff->models[side]).derived(row.difference->items[side]);
        return title.isEmpty() || row.difference->change == Difference::Change::Renamed ? row.difference->name : title;
    });
    const auto summary = [](DiffRow row) { return row.total ? textOf(*row.total) : textOf(*row.difference); };
    table.words("summary", Heading::tr("Details"), summary).in(media::tables);
    table.field("new_name", [](DiffRow row) { return row.difference->newName; }).where([](DiffRow row) {
        return row.difference->newName.has_value();
    });
    table.optionalField("type", [](DiffRow row) { return row.difference->type; });
    table.nested("details", [](DiffRow row) { return aspectsReport(*row.difference, Medium::Json); })
        .where([](DiffRow row) { return !row.difference->details.empty(); });
    addWeightErrors(table);
    table.series([](DiffRow row) { return row.total || row.isSideEffect ? greySeries : seriesOf(*row.difference); });
    return table.take();
}

std::vector<DiffRow> diffRowsOf(const Diff& diff, bool areSideEffects, GraphId graph = GraphId::None)
{
    std::vector<DiffRow> rows;
    for (const Difference& each : areSideEffects ? diff.sideEffects : diff.differences) {
        const int side = each.items[0] == Item() ? 1 : 0;
        if (belongsTo(*diff.models[side], each.items[side], graph))
            rows.push_back({.difference = &each, .isSideEffect = areSideEffects});
    }
    return rows;
}

std::vector<DiffRow> causeRowsOf(const Diff& diff)
{
    std::vector<DiffRow> rows;
    rows.reserve(diff.causes.size());
    for (const Difference& cause : diff.causes)
        rows.push_back({&cause});
    return rows;
}

Report diffTotalsReport(const DiffPtr& diff)
{
    ReportBuilder table(std::shared_ptr<const std::vector<Total>>(diff, &diff->totals));
    table.words("name", {}, &Total::key).shown(media::tables, &Total::title);
    table.words("change", {}, [](const Total& total) { return textOf(total); }).in(media::tables);
    return table.field("before", &Total::before).field("after", &Total::after).take();
}

} // namespace

Report differencesReport(const DiffPtr& diff)
{
    std::vector<DiffRow> rows = causeRowsOf(*diff);
    std::ranges::copy(diffRowsOf(*diff, false), std::back_inserter(rows));
    for (const Total& total : diff->totals) {
        if (total.before != total.after)
            rows.push_back({.total = &total});
    }
    std::ranges::copy(diffRowsOf(*diff, true), std::back_inserter(rows));
    return diffRowsReport(diff, std::move(rows));
}

Report aspectsReport(const Difference& difference, Medium medium)
{
    using Row = const Difference::Detail&;
    std::vector<Difference::Detail> aspects = difference.details;
    if (difference.newName && medium == Medium::Window)
        aspects.insert(aspects.begin(), {Difference::Aspect::Name, {}, difference.name, *difference.newName});
    ReportBuilder table(std::move(aspects));
    table.words("aspect", Heading::tr("What"), [](Row detail) { return keyOf(detail.aspect); })
        .shown(media::tables, [](Row detail) { return titleOf(detail); });
    table.optionalField("name", &Difference::Detail::name);
    table.words("before", Heading::tr("Before"), &Difference::Detail::before).shown(media::tables, [](Row detail) {
        return detail.before.text(maxAspectText);
    });
    table.words("after", Heading::tr("After"), &Difference::Detail::after).shown(media::tables, [](Row detail) {
        return detail.after.text(maxAspectText);
    });
    return table.take();
}

std::vector<std::size_t> changedWeights(const Diff& diff)
{
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < diff.differences.size(); ++at) {
        if (diff.differences[at].error)
            found.push_back(at);
    }
    return found;
}

Report weightErrorsReport(const DiffPtr& diff)
{
    std::vector<DiffRow> rows;
    for (const std::size_t at : changedWeights(*diff))
        rows.push_back({&diff->differences[at]});
    Report report =
        diffRowsReport(diff, std::move(rows)).picked({"name", "snr_db", "max_error", "mean_error", "cosine"});
    report.series = nullptr;
    return report;
}

Listing diffListing(const DiffPtr& diff, GraphId graph, bool listsAll)
{
    Listing listing;
    listing.addValue("similarity", diff->pairs.similarity);
    listing.addValue("little_in_common", diff->haveLittleInCommon());
    listing.addValue("identical_weights", diff->identicalWeights);
    listing.addValue("notes", Value::listOf(diff->notes));
    const Report causes = diffRowsReport(diff, causeRowsOf(*diff));
    listing.addRows("causes", causes, Medium::Json);
    listing.addRows({}, causes.picked({"name", "summary"}), Medium::Text);
    const bool isInText = listsAll || !diff->haveLittleInCommon();
    listing.addSentences(summaryOf(*diff)
                         + (isInText ? QStringList() : QStringList{Text::tr("--all lists the differences.")}));
    Report totals = diffTotalsReport(diff);
    listing.addRows("totals", totals, Medium::Json);
    totals.keep([diff](std::size_t row) { return diff->totals[row].before != diff->totals[row].after; });
    listing.addRows({}, totals, Medium::Text);

    using enum Difference::Change;
    const std::vector<DiffRow> rows = diffRowsOf(*diff, false, graph);
    const auto addChanges = [&](const QString& key, Difference::Change first, Difference::Change last) {
        std::vector<DiffRow> some = rows;
        std::erase_if(some,
                      [&](DiffRow row) { return row.difference->change < first || row.difference->change > last; });
        listing.addRows(key, diffRowsReport(diff, std::move(some)), Medium::Json);
    };
    addChanges("added", Added, Added);
    addChanges("removed", Removed, Removed);
    addChanges("changed", Renamed, Changed);
    const Report effects = diffRowsReport(diff, diffRowsOf(*diff, true, graph));
    listing.addRows("side_effects", effects, Medium::Json);
    std::vector<Report> table{diffRowsReport(diff, rows)};
    if (listsAll)
        table.push_back(effects);
    listing.addRows({}, std::move(table), isInText ? media::tables : Medium::Csv);
    return listing;
}

Report sharedWeightsReport(const std::vector<ModelPtr>& set, const QStringList& titles,
                           std::vector<SharedWeight> shared)
{
    using Row = const SharedWeight&;
    std::ranges::stable_partition(shared, &SharedWeight::differs);
    ReportBuilder table(std::move(shared));
    table.words("name", Heading::tr("Weight"), &SharedWeight::name);
    for (std::size_t member = 0; member < set.size(); ++member) {
        table.words({}, Heading::verbatim(titles[member]), [member, model = set[member]](Row weight) {
            const auto use = std::ranges::find(weight.uses, member, &SharedWeight::Use::model);
            if (use == weight.uses.end())
                return QString("—");
            return use == weight.uses.begin() ? (*model)[use->weight].type().text() : titleOf(use->agreement);
        });
    }
    table.standsFor([](Row weight) { return weight.uses[0].model == 0 ? Item(weight.uses[0].weight) : Item(); });
    return table.take();
}

} // namespace tomo
