#include "core/reports/runs/TimingReports.h"

#include "core/reports/ModelRows.h"
#include "core/reports/ReportBuilder.h"
#include "core/text/ItemText.h"

#include <QDir>
#include <QLocale>
#include <map>

namespace tomo {
namespace {

struct TimeRow {
    QString name;
    QString type;
    QString engine;
    QString timedAs;
    NodeId node = NodeId::None;
    double count = 0; ///< Of calls, or of the nodes in a total.
    std::optional<double> microseconds;
    double own = 0;
    std::optional<double> other;
};

std::vector<TimeRow> timeRows(const Timing& timing, TimeGrouping grouping)
{
    std::vector<TimeRow> rows;
    if (grouping == TimeGrouping::Node) {
        for (const NodeTime& time : timing.nodes)
            rows.push_back({timing.model->nameOf(time.node), (*timing.model)[time.node].type(), time.engine,
                            time.timedAs, time.node, time.calls, time.microseconds, time.own});
    } else if (grouping == TimeGrouping::Unmatched) {
        for (const TimedStep& step : timing.unmatched)
            rows.push_back({step.name,
                            step.type,
                            step.engine,
                            {},
                            NodeId::None,
                            step.calls,
                            step.microseconds,
                            step.microseconds});
    } else {
        for (const TimeTotal& total : grouping == TimeGrouping::Type ? timing.byType() : timing.byEngine())
            rows.push_back({.name = total.name,
                            .count = static_cast<double>(total.count),
                            .microseconds = total.microseconds,
                            .own = total.microseconds});
    }
    return rows;
}

void addOtherTimes(std::vector<TimeRow>& rows, const std::vector<TimeRow>& others)
{
    std::map<std::pair<NodeId, QString>, std::size_t> places;
    for (std::size_t index = 0; index < rows.size(); ++index)
        places[{rows[index].node, rows[index].name}] = index;
    for (TimeRow other : others) {
        other.other = std::exchange(other.microseconds, std::nullopt);
        other.own = 0;
        if (const auto place = places.find({other.node, other.name}); place != places.end())
            rows[place->second].other = other.other;
        else
            rows.push_back(other);
    }
}

QString changeText(double from, double to)
{
    const QString sign = to > from ? "+" : "";
    return sign + timeText(to - from)
        + (from > 0 ? " (" + sign + QLocale().toString(100 * (to - from) / from, 'f', 0) + " %)" : QString());
}

} // namespace

Report timingReport(const TimingPtr& timing, const TimingPtr& other, TimeGrouping grouping)
{
    using Row = const TimeRow&;
    std::vector<TimeRow> rows = timeRows(*timing, grouping);
    if (other)
        addOtherTimes(rows, timeRows(*other, grouping));
    std::ranges::stable_sort(rows, std::greater(), &TimeRow::microseconds);
    const bool isTotal = grouping == TimeGrouping::Type || grouping == TimeGrouping::Engine;
    const Heading titles[] = {Heading::tr("Node"), Heading::tr("Type"), Heading::tr("Engine"),
                              Heading::tr("Matches no node")};
    const auto shownTime = [](std::optional<double> time) { return time ? Value(timeText(*time)) : Value(); };
    const auto share = [total = timing->total](Row row) { return total > 0 ? row.own / total : 0; };

    ReportBuilder table(std::move(rows));
    table.words("name", titles[indexOf(grouping)], &TimeRow::name)
        .shown(media::forPeople, [model = timing->model](Row row) {
            if (row.node != NodeId::None)
                return itemTitle(*model, row.node);
            return row.name.isEmpty() ? Text::tr("not stated") : row.name;
        });
    if (!isTotal)
        table.words("type", Heading::tr("Type"), &TimeRow::type);
    table.column("time_us", Heading::tr("Time"), Column::Count, &TimeRow::microseconds)
        .shown(media::forPeople, [=](Row row) { return shownTime(row.microseconds); });
    table.column("share", Heading::tr("Share"), Column::Count, share).bar(1).shown(media::forPeople, [=](Row row) {
        return QLocale().toString(100 * share(row), 'f', 1) + " %";
    });
    if (other) {
        table.column("other_time_us", Heading::tr("Second profile"), Column::Count, &TimeRow::other)
            .shown(media::forPeople, [=](Row row) { return shownTime(row.other); });
        table
            .column(
                "change_us", Heading::tr("Change"), Column::Count,
                [](Row row) { return row.other && row.microseconds ? Value(*row.other - *row.microseconds) : Value(); })
            .shown(media::forPeople, [](Row row) {
                return row.other && row.microseconds ? Value(changeText(*row.microseconds, *row.other)) : Value();
            });
    }
    table.column(
        isTotal ? "count" : "calls", isTotal ? Heading::tr("Nodes") : Heading::tr("Calls"), Column::Count, [](Row row) {
            return row.count == std::floor(row.count) && row.count < 1e15 ? Value(static_cast<std::int64_t>(row.count))
                                                                          : Value(std::round(row.count * 100) / 100);
        });
    if (!isTotal)
        table.words("engine", Heading::tr("Engine"), &TimeRow::engine);
    if (grouping == TimeGrouping::Node && std::ranges::any_of(timing->matches, &Timing::Match::isInferred))
        table.words("timed_as", Heading::tr("Inferred from"), &TimeRow::timedAs).where([](Row row) {
            return !row.timedAs.isEmpty();
        });
    if (grouping == TimeGrouping::Node)
        table.standsFor(&TimeRow::node);
    Report report = table.take();
    // Programs need the unit, which people see in each cell.
    for (Column& column : report.columns)
        column.heading.english += column.key.endsWith("_us") ? " (us)" : "";
    return report;
}

QString timingSummary(const TimingPtr& timing, const TimingPtr& other)
{
    if (!other)
        return timing->summary();
    return timing->summary() + ' '
        + Text::tr("In \"%1\" they take %2: %3.")
              .arg(QDir(other->profile->path).dirName(), timeText(other->total),
                   changeText(timing->total, other->total));
}

Listing timingListing(const TimingPtr& timing, const TimingPtr& other, GraphId graph)
{
    Listing listing;
    listing.addValue("producer", timing->profile->producer);
    listing.addValue("runs", timing->profile->runs);
    listing.addValue("whole_profile", timing->profile->isUndivided);
    listing.addValue("total_us", timing->total);
    if (other)
        listing.addValue("other_total_us", other->total);
    listing.addRows("nodes", inGraph(timingReport(timing, other, TimeGrouping::Node), timing->model, graph));
    listing.addRows("unmatched", timingReport(timing, other, TimeGrouping::Unmatched));
    listing.addRows("by_type", timingReport(timing, other, TimeGrouping::Type));
    listing.addRows("by_engine", timingReport(timing, other, TimeGrouping::Engine));
    listing.addSentences({timingSummary(timing, other)});
    return listing;
}

} // namespace tomo
