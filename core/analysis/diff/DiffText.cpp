#include "core/analysis/diff/DiffText.h"

#include "core/text/Readable.h"

#include <array>
#include <cmath>
#include <map>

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

} // namespace

QString keyOf(Difference::Aspect aspect)
{
    constexpr std::array keys = {"name",  "type",     "attribute",    "input",   "output",  "shape",
                                 "dtype", "layout",   "quantization", "origins", "backend", "stream",
                                 "plan",  "position", "size",         "content"};
    return keys[indexOf(aspect)];
}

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
    if (detail.aspect == Difference::Aspect::Attribute)
        return detail.name;
    if (detail.aspect == Difference::Aspect::Input)
        return Text::tr("input %1").arg(detail.name);
    if (detail.aspect == Difference::Aspect::Output)
        return Text::tr("output %1").arg(detail.name);
    using Aspect = Difference::Aspect;
    const std::map<Aspect, QString> titles{
        {Aspect::Name, Text::tr("name")},         {Aspect::Type, Text::tr("type")},
        {Aspect::Shape, Text::tr("shape")},       {Aspect::Dtype, Text::tr("data type")},
        {Aspect::Layout, Text::tr("layout")},     {Aspect::Quantization, Text::tr("quantization")},
        {Aspect::Origins, Text::tr("origins")},   {Aspect::Backend, Text::tr("backend")},
        {Aspect::Stream, Text::tr("stream")},     {Aspect::Plan, Text::tr("offsets in memory")},
        {Aspect::Position, Text::tr("position")}, {Aspect::Size, Text::tr("size")},
        {Aspect::Content, Text::tr("content")}};
    const QString& title = titles.at(detail.aspect);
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

} // namespace tomo
