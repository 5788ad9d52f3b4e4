#include "core/analysis/diff/DiffReport.h"

#include "core/export/Table.h"

#include <QHash>
#include <cmath>

namespace tomo {
namespace {

constexpr std::size_t maxDetailsInLine = 6;

QString weightErrorText(const WeightError& error)
{
    if (!error.obstacle.isEmpty())
        return error.obstacle;
    if (error.valuesAreEqual())
        return tomo::Text::tr("the same real values");
    const QString figures = tomo::Text::tr("largest error %1, mean %2, cosine %3, SNR %4 dB")
                                .arg(error.largest, 0, 'g', 3)
                                .arg(error.mean, 0, 'g', 3)
                                .arg(error.cosine, 0, 'f', 6)
                                .arg(error.signalToNoise, 0, 'f', 1);
    return error.nonFinite > 0
        ? tomo::Text::tr("NaN or infinite values that differ: %1").arg(error.nonFinite) + "; " + figures
        : figures;
}

Value differenceReport(const Difference& difference)
{
    static const char* const kinds[] = {"model",  "input",    "output",   "graph",  "node",      "tensor",
                                        "weight", "property", "metadata", "kernel", "partition", "bytes"};
    Attributes fields{{"kind", kinds[indexOf(difference.kind)]}, {"name", difference.name}};
    if (difference.newName)
        fields.push_back({"new_name", *difference.newName});
    if (!difference.type.isEmpty())
        fields.push_back({"type", difference.type});
    Value::List details;
    for (const Difference::Detail& detail : difference.details) {
        Attributes entry{{"aspect", detail.aspect}, {"before", detail.before}, {"after", detail.after}};
        if (!detail.name.isEmpty())
            entry.insert(entry.begin() + 1, {"name", detail.name});
        details.emplace_back(std::move(entry));
    }
    if (!details.empty())
        fields.push_back({"details", std::move(details)});
    if (const auto& error = difference.error; error && !error->obstacle.isEmpty())
        fields.push_back({"not_compared", error->obstacle});
    else if (error)
        fields.insert(fields.end(),
                      {{"max_error", error->largest},
                       {"mean_error", error->mean},
                       {"cosine", error->cosine},
                       {"snr_db", error->signalToNoise},
                       {"non_finite", error->nonFinite}});
    return fields;
}

} // namespace

QString titleOf(Difference::Kind kind)
{
    const QString titles[] = {Text::tr("Model"),    Text::tr("Input"),  Text::tr("Output"),    Text::tr("Graph"),
                              Text::tr("Node"),     Text::tr("Tensor"), Text::tr("Weight"),    Text::tr("Property"),
                              Text::tr("Metadata"), Text::tr("Kernel"), Text::tr("Partition"), Text::tr("Bytes")};
    return titles[indexOf(kind)];
}

QString titleOf(Difference::Change change)
{
    const QString titles[] = {Text::tr("Added"), Text::tr("Removed"), Text::tr("Renamed"), Text::tr("Changed")};
    return titles[indexOf(change)];
}

QString titleOf(const Difference::Detail& detail)
{
    if (detail.aspect == "attribute")
        return detail.name;
    if (detail.aspect == "input")
        return Text::tr("input %1").arg(detail.name);
    if (detail.aspect == "output")
        return Text::tr("output %1").arg(detail.name);
    const QHash<QString, QString> titles{
        {"type", Text::tr("type")},       {"shape", Text::tr("shape")},     {"dtype", Text::tr("data type")},
        {"layout", Text::tr("layout")},   {"origins", Text::tr("origins")}, {"quantization", Text::tr("quantization")},
        {"backend", Text::tr("backend")}, {"stream", Text::tr("stream")},   {"position", Text::tr("position")},
        {"size", Text::tr("size")},       {"content", Text::tr("content")}, {"plan", Text::tr("offsets in memory")},
    };
    const QString title = titles.value(detail.aspect);
    return detail.name.isEmpty() ? title : Text::tr("%1 of output %2").arg(title, detail.name);
}

QString textOf(const Difference::Detail& detail)
{
    if (detail.before.isNull() && detail.after.isNull())
        return titleOf(detail);
    const auto shown = [](const Value& value) { return value.isNull() ? Text::tr("none") : value.text(60); };
    const QString title = titleOf(detail);
    return (title.isEmpty() ? title : title + ": ") + shown(detail.before) + " → " + shown(detail.after);
}

QString textOf(const Difference& difference)
{
    QStringList parts;
    if (difference.newName)
        parts.append(Text::tr("now \"%1\"").arg(*difference.newName));
    for (std::size_t at = 0; at < std::min(difference.details.size(), maxDetailsInLine); ++at)
        parts.append(textOf(difference.details[at]));
    if (difference.details.size() > maxDetailsInLine)
        parts.append(Text::tr("%1 more").arg(difference.details.size() - maxDetailsInLine));
    if (difference.error)
        parts.append(weightErrorText(*difference.error));
    return parts.isEmpty() ? difference.type : parts.join("; ");
}

QString textOf(const Total& total)
{
    const auto shown = [&](std::uint64_t number) { return total.isBytes ? sizeText(number) : QString::number(number); };
    if (total.before == total.after)
        return shown(total.before);
    const QString step =
        total.after > total.before ? '+' + shown(total.after - total.before) : "−" + shown(total.before - total.after);
    return shown(total.before) + " → " + shown(total.after) + " (" + step + ')';
}

QStringList summaryOf(const Diff& diff)
{
    using enum Difference::Change;
    using Kind = Difference::Kind;
    if (diff.differences.empty())
        return QStringList{Text::tr("The models do not differ.")} + diff.notes;
    QStringList lines;
    if (diff.haveLittleInCommon())
        lines.append(Text::tr("The models have little in common: %1 % of the smaller one's operators are in both.")
                         .arg(std::lround(diff.pairs.similarity * 100)));
    const auto counted = [&](const QString& sentence, Kind kind) {
        return sentence.arg(diff.count(kind, Added))
            .arg(diff.count(kind, Removed))
            .arg(diff.count(kind, Renamed))
            .arg(diff.count(kind, Changed));
    };
    lines.append(counted(Text::tr("Nodes: %1 added, %2 removed, %3 renamed, %4 changed."), Kind::Node));
    lines.append(counted(Text::tr("Weights: %1 added, %2 removed, %3 renamed, %4 changed; %5 have identical values."),
                         Kind::Weight)
                     .arg(diff.identicalWeights));
    if (const auto others = std::ranges::count_if(diff.differences, [](const Difference& each) {
            return each.kind != Kind::Node && each.kind != Kind::Weight;
        }))
        lines.append(Text::tr("Other differences: %1.").arg(others));
    if (!diff.sideEffects.empty())
        lines.append(
            Text::tr("Side effects on lengths, ids and a compiler's own notes: %1.").arg(diff.sideEffects.size()));
    return lines + diff.notes;
}

Value reportOf(const Diff& diff)
{
    Value::List lists[3];
    for (const Difference& difference : diff.differences)
        lists[std::min<std::size_t>(indexOf(difference.change), 2)].push_back(differenceReport(difference));
    Value::List totals;
    for (const Total& total : diff.totals)
        totals.emplace_back(Attributes{{"name", total.key}, {"before", total.before}, {"after", total.after}});
    Attributes report{{"similarity", diff.pairs.similarity},
                      {"little_in_common", diff.haveLittleInCommon()},
                      {"identical_weights", diff.identicalWeights},
                      {"notes", Value::listOf(diff.notes)},
                      {"totals", totals}};
    report.push_back({"added", std::move(lists[0])});
    report.push_back({"removed", std::move(lists[1])});
    report.push_back({"changed", std::move(lists[2])});
    Value::List effects;
    std::ranges::transform(diff.sideEffects, std::back_inserter(effects), differenceReport);
    report.push_back({"side_effects", std::move(effects)});
    return report;
}

} // namespace tomo
