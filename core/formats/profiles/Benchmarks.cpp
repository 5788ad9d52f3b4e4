#include "core/formats/profiles/Readers.h"
#include "core/formats/protobuf/Fields.h"

#include <QRegularExpression>
#include <cmath>
#include <numbers/benchmark.h>
#include <numeric>

namespace tomo::profiles {
namespace {

TimedStep tfliteStep(const QString& type, const QString& name, std::uint32_t graph, double microseconds, double calls)
{
    static const QRegularExpression results(R"(^\[(.*)\](?::(\d+))?$)");
    const auto parts = results.match(name);
    // A delegate's group is named after the results that leave it, but its time is that of all its nodes.
    const bool isDelegated = name.startsWith("Delegate/") || type.contains("Delegate", Qt::CaseInsensitive);
    TimedStep step{.name = name,
                   .type = isDelegated ? type : type.section('/', 0, 0),
                   .engine = isDelegated ? "Delegate" : "CPU",
                   .key = isDelegated || !parts.hasMatch() ? TimedStep::Key::None : TimedStep::Key::Results,
                   .graph = graph,
                   .microseconds = microseconds * calls,
                   .calls = calls};
    // A name may hold a comma itself.
    step.results = QStringList{parts.captured(1)} + parts.captured(1).split(", ");
    if (parts.capturedLength(2) > 0)
        step.position = parts.captured(2).toUInt();
    return step;
}

/// A row of a table with this heading. Types and names may hold spaces and commas, so the numbers anchor it.
QRegularExpression tfliteRow(const QString& heading)
{
    static const QRegularExpression between(R"(\]\s*\[|\s*,\s*)");
    const bool isCsv = !heading.contains('[');
    const QString gap = isCsv ? R"(\s*,\s*)" : R"(\s+)";
    QString pattern = R"(^\s*(?<type>\S.*?))";
    const QStringList columns = heading.trimmed().split(between);
    for (const QString& column : columns.mid(1, std::clamp<qsizetype>(columns.size() - 2, 0, 16))) {
        const QString group = column.startsWith("avg") ? "?<mean>" : column.startsWith("times") ? "?<calls>" : "?:";
        pattern += gap + '(' + group + R"([-+\d.e]+|-?nan|inf))" + (column.contains('%') ? "%" : "");
    }
    return QRegularExpression(pattern + gap + R"((?<name>.*?)\s*$)");
}

Result<Profile> withMeans(Profile profile)
{
    if (profile.steps.empty())
        return noOperatorTimes();
    if (std::ranges::any_of(profile.steps, [](const TimedStep& step) {
            return !std::isfinite(step.microseconds) || step.microseconds < 0;
        }))
        return failure(Text::tr("A time in the profile is negative or no number."), "bad-profile");
    profile.notes.append(Text::tr("The times are the means that the profiler took."));
    return profile;
}

Failure badProfileRow(qsizetype index)
{
    return failure(Text::tr("Line %1 is not a row of the table that it stands in.").arg(index + 1), "bad-profile");
}

} // namespace

std::optional<Result<Profile>> readTfliteTables(const QStringList& lines)
{
    static const QRegularExpression subgraph(R"(Primary graph \(|Subgraph \(index: (\d+))");
    static const QRegularExpression count(R"((?:^|Timings \(microseconds\): |INFO: )count=(\d+))");
    Profile profile{.producer = "tflite"};
    bool isOwn = false;
    bool isInitialization = false;
    bool isInsideDelegate = false;
    std::uint32_t graph = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        if (line.contains("Profiling Info for")) {
            isInitialization = !line.contains("Regular Benchmark Runs");
            isInsideDelegate = false;
            graph = 0;
            if (!isInitialization && !std::exchange(profile.steps, {}).empty())
                profile.notes = {Text::tr("The log holds several benchmarks, and only the last is read.")};
        } else if (const auto named = subgraph.match(line); named.hasMatch()) {
            graph = named.captured(1).toUInt();
            isInsideDelegate = false;
        } else if (line.contains("Delegate internal:")) {
            isInsideDelegate = true;
        } else if (const auto counted = count.match(line);
                   counted.hasMatch() && !isInitialization && !isInsideDelegate && graph == 0) {
            profile.runs = counted.captured(1).toLongLong();
        } else if (line.contains("= Run Order =") && lines.value(index + 1).contains("node type")) {
            isOwn = true;
            const QRegularExpression row = tfliteRow(lines[++index]);
            for (; !lines.value(index + 1).trimmed().isEmpty() && !lines[index + 1].contains("====="); ++index) {
                const auto cells = row.match(lines[index + 1]);
                if (cells.captured("mean").isEmpty())
                    return badProfileRow(index + 1);
                if (!isInitialization && !isInsideDelegate)
                    profile.steps.push_back(
                        tfliteStep(cells.captured("type"), cells.captured("name").replace('\t', ','), graph,
                                   cells.captured("mean").toDouble() * 1000,
                                   cells.captured("calls").isEmpty() ? 1 : cells.captured("calls").toDouble()));
            }
        }
    }
    return isOwn ? std::optional(withMeans(profile)) : std::nullopt;
}

std::optional<Result<Profile>> readTfliteMessage(ByteView bytes)
{
    namespace fields = numbers::benchmark;
    wire::Reader top(bytes);
    while (top.next()) {
        if (top->type != wire::Type::Bytes || top->number > fields::BenchmarkField::Runs)
            return std::nullopt;
    }
    Profile profile{.producer = "tflite"};
    for (const wire::Field& graph :
         wire::fieldsAt(wire::payloadAt(bytes, fields::BenchmarkField::Runs), fields::PhaseField::Subgraph)) {
        for (const wire::Field& timed : wire::fieldsAt(graph.payload, fields::SubgraphField::Operators)) {
            const ByteView times = wire::payloadAt(timed.payload, fields::OperatorField::Times);
            const std::int64_t calls =
                std::max<std::int64_t>(1, wire::integerAt(timed.payload, fields::OperatorField::Calls).value_or(1));
            const std::int64_t count = wire::integerAt(times, fields::TimesField::Count).value_or(0);
            const auto sum = wire::integerAt(times, fields::TimesField::Sum);
            const double mean = sum && count > 0
                ? static_cast<double>(*sum) / static_cast<double>(count)
                : static_cast<double>(wire::integerAt(times, fields::TimesField::Mean).value_or(0));
            if (profile.steps.empty() && count > 0)
                profile.runs = count / calls;
            profile.steps.push_back(tfliteStep(
                wire::textAt(timed.payload, fields::OperatorField::Type),
                wire::textAt(timed.payload, fields::OperatorField::Name),
                static_cast<std::uint32_t>(wire::integerAt(graph.payload, fields::SubgraphField::Index).value_or(0)),
                mean, static_cast<double>(calls)));
        }
    }
    return top.failed() || profile.steps.empty() ? std::nullopt : std::optional(withMeans(profile));
}

std::optional<Result<Profile>> readMsliteTable(const QStringList& lines)
{
    static const QRegularExpression row(R"(^(.*?)\s+([-+\d.e]+)\s+\S+\s+(\d{1,18})\s+[-+\d.e]+\s*$)");
    const auto heading =
        std::ranges::find_if(lines, [](const QString& line) { return line.trimmed().startsWith("opName"); });
    if (heading == lines.end())
        return std::nullopt;
    if (!heading->contains("avg(ms)"))
        return failure(Text::tr("This table counts events, and not time. Run the benchmark with --timeProfiling=true."),
                       "bad-profile");
    Profile profile{.producer = "mslite"};
    std::int64_t runs = 0;
    for (qsizetype index = heading - lines.begin() + 1;
         !lines.value(index).trimmed().isEmpty() && !lines[index].trimmed().startsWith("-----"); ++index) {
        const auto cells = row.match(lines[index]);
        if (!cells.hasMatch())
            return badProfileRow(index);
        runs = std::gcd(runs, cells.captured(3).toLongLong());
        profile.steps.push_back({.name = cells.captured(1).trimmed(),
                                 .microseconds = cells.captured(2).toDouble() * 1000,
                                 .calls = cells.captured(3).toDouble()});
    }
    profile.runs = std::max<std::int64_t>(runs, 1);
    for (TimedStep& step : profile.steps)
        step.calls /= static_cast<double>(*profile.runs);
    return withMeans(profile);
}

} // namespace tomo::profiles
