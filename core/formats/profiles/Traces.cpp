#include "core/formats/profiles/Readers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <cmath>

namespace tomo::profiles {
namespace {

/// Each producer writes some numbers as strings, and changes its mind between releases.
double traceNumber(const QJsonValue& value)
{
    return value.isString() ? value.toString().toDouble() : value.toDouble();
}

QString traceText(const QJsonValue& value)
{
    return value.isDouble() ? QString::number(value.toDouble(), 'f', 0) : value.toString();
}

double traceLength(double microseconds)
{
    return std::isfinite(microseconds) ? std::max(0.0, microseconds) : 0;
}

bool readMsprofTrace(const QJsonArray& events, const QString& series, Executions& executions, QSet<QString>& seen)
{
    QSet<QString> devices;
    for (const QJsonValue event : events) {
        if (event["name"] == "process_name" && event["args"]["name"].toString().contains("Ascend Hardware"))
            devices.insert(traceText(event["pid"]));
    }
    QSet<QString> own;
    for (const QJsonValue event : events) {
        const QString device = traceText(event["pid"]);
        if (event["ph"] != "X" || !devices.contains(device))
            continue;
        const QString name = event["name"].toString();
        const QString engine = event["args"]["Task Type"].toString();
        const QString model = traceText(event["args"]["Model Id"]);
        if (engine.isEmpty() || name == engine || name == "N/A")
            executions.skip();
        else if (!seen.contains(*own.insert(device + ' ' + traceText(event["ts"]) + ' ' + name)))
            executions.add({.name = name,
                            .engine = engine,
                            .model = model == "4294967295" ? QString() : model,
                            .microseconds = traceLength(traceNumber(event["dur"]))},
                           series + '/' + device);
    }
    seen += own;
    return !devices.isEmpty();
}

bool readOnnxruntimeTrace(const QJsonArray& events, const QString& series, Executions& executions)
{
    std::vector<double> runStarts;
    bool isOwn = false;
    for (const QJsonValue event : events) {
        isOwn |= event["cat"] == "Session" || event["cat"] == "Node";
        if (event["cat"] == "Session" && event["name"] == "model_run")
            runStarts.push_back(traceNumber(event["ts"]));
    }
    std::ranges::sort(runStarts);
    const QString ending = "_kernel_time";
    for (const QJsonValue event : events) {
        const QString name = event["name"].toString();
        if (event["cat"] != "Node" || !name.endsWith(ending))
            continue;
        const QJsonValue facts = event["args"];
        TimedStep step{name.chopped(ending.size()), facts["op_name"].toString(), facts["provider"].toString(),
                       TimedStep::Key::Rewritten};
        // A node without a name is called after its type and position.
        const QString position = traceText(facts["node_index"]);
        if (step.name.isEmpty())
            step.name = step.type + '_' + position;
        if (step.name == step.type + '_' + position)
            step.position = position.toUInt();
        step.microseconds = traceLength(traceNumber(event["dur"]));
        const auto run = std::ranges::upper_bound(runStarts, traceNumber(event["ts"])) - runStarts.begin();
        executions.add(step, series, runStarts.empty() ? QString() : QString::number(run));
    }
    return isOwn;
}

bool readOnertTrace(const QJsonArray& events, const QString& series, Executions& executions)
{
    static const QRegularExpression thread(R"((?:#(\d+) model )?\$(\d+) subg(?:, *(.+))?$)");
    static const QRegularExpression operation(R"(^@(\d+) (.*)$)");
    QHash<QString, double> begun;
    std::vector<std::pair<double, TimedStep>> ended;
    std::vector<double> runStarts;
    std::map<double, QString> modelFrom;
    bool isOwn = false;
    for (const QJsonValue event : events) {
        const auto place = thread.match(event["tid"].toString());
        if (!place.hasMatch())
            continue;
        isOwn = true;
        const QString key = event["tid"].toString() + '\n' + event["name"].toString();
        const double time = traceNumber(event["ts"]);
        const bool isSubgraph = place.captured(3).isEmpty();
        if (event["ph"] == "B" && std::isfinite(time)) {
            begun.insert(key, time);
            if (isSubgraph)
                modelFrom[time] = place.captured(1);
            if (isSubgraph && place.captured(1).toUInt() == 0 && place.captured(2).toUInt() == 0)
                runStarts.push_back(time);
        } else if (event["ph"] == "E" && !isSubgraph && begun.contains(key)) {
            const auto parts = operation.match(event["name"].toString());
            const double start = begun.take(key);
            ended.emplace_back(start,
                               TimedStep{.name = event["name"].toString(),
                                         .type = parts.captured(2),
                                         .engine = place.captured(3),
                                         .key = parts.hasMatch() ? TimedStep::Key::Position : TimedStep::Key::None,
                                         .position = parts.captured(1).toUInt(),
                                         .graph = place.captured(2).toUInt(),
                                         .microseconds = traceLength(time - start)});
        }
    }
    std::ranges::sort(runStarts);
    std::ranges::stable_sort(ended, {}, [](const auto& each) { return each.first; });
    for (auto& [start, step] : ended) {
        // Only the event of the enclosing subgraph tells which model of a package an operator belongs to.
        if (const auto after = modelFrom.upper_bound(start); after != modelFrom.begin())
            step.model = std::prev(after)->second;
        const auto run = std::ranges::upper_bound(runStarts, start) - runStarts.begin();
        executions.add(step, series, runStarts.empty() ? QString() : QString::number(run));
    }
    return isOwn;
}

} // namespace

Result<QString> readTrace(const QString& text, const QString& series, Executions& executions, QSet<QString>& seen)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (error.error != QJsonParseError::NoError)
        return failureAt(error.offset,
                         Text::tr("The profile is not valid JSON, and may be cut short: %1.").arg(error.errorString()),
                         "bad-profile");
    const QJsonArray events = document.isArray() ? document.array() : document["traceEvents"].toArray();
    if (readMsprofTrace(events, series, executions, seen))
        return "msprof";
    if (readOnnxruntimeTrace(events, series, executions))
        return "onnxruntime";
    if (readOnertTrace(events, series, executions))
        return "onert";
    return failure(Text::tr("This JSON file is no timeline of msprof, onnxruntime or onert."), "unknown-profile");
}

} // namespace tomo::profiles
