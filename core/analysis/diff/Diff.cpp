#include "core/analysis/diff/Comparison.h"
#include "core/names/Titles.h"
#include <QRegularExpression>

namespace tomo {

namespace {

/// What made a model, by name.
Attributes makingOf(const Model& model)
{
    static const QRegularExpression ofTools("version|producer|opset", QRegularExpression::CaseInsensitiveOption);
    const Deployment& deployment = Titles::of(model).deployment();
    Attributes making = deployment.compiler;
    if (making.empty()) {
        std::ranges::copy_if(model.properties, std::back_inserter(making),
                             [](const Attribute& property) { return ofTools.match(property.name).hasMatch(); });
    }
    for (const QString& flag : deployment.flags)
        making.push_back({flag.section('=', 0, 0), flag.contains('=') ? Value(flag.section('=', 1)) : Value(true)});
    return making;
}

std::vector<Difference> causesBetween(const Model& first, const Model& second)
{
    std::vector<Difference> causes;
    QHash<QString, std::size_t> positions;
    for (const bool isFirst : {true, false}) {
        for (const Attribute& fact : makingOf(isFirst ? first : second)) {
            const std::size_t position = positions.value(fact.name, causes.size());
            if (position == causes.size()) {
                positions.insert(fact.name, position);
                causes.push_back({.kind = Difference::Kind::Property,
                                  .name = fact.name,
                                  .details = {{Difference::Aspect::Attribute}}});
            }
            Difference::Detail& detail = causes[position].details[0];
            (isFirst ? detail.before : detail.after) = fact.value;
        }
    }
    std::erase_if(causes, [](const Difference& cause) { return cause.details[0].before == cause.details[0].after; });
    for (Difference& cause : causes) {
        using enum Difference::Change;
        cause.change = cause.details[0].before.isNull() ? Added : cause.details[0].after.isNull() ? Removed : Changed;
    }
    return causes;
}

} // namespace

bool Diff::haveLittleInCommon() const
{
    constexpr double relatedFrom = 0.25;
    return pairs.similarity < relatedFrom && !differences.empty();
}

std::size_t Diff::count(Difference::Kind kind, Difference::Change change) const
{
    return static_cast<std::size_t>(std::ranges::count_if(
        differences, [&](const Difference& each) { return each.kind == kind && each.change == change; }));
}

Result<Diff> compareModels(const ModelPtr& first, const ModelPtr& second, Progress& progress)
{
    Diff diff{{first, second}, correspondenceOf(*first, *second, progress)};
    const Comparison comparison(diff, progress);
    const auto compareContents = startComparingContents(comparison);
    if (comparison.isSameFile()) {
        diff.identicalWeights = first->weights.size();
        diff.pairs.similarity = 1;
    } else {
        compareGraphs(comparison);
        compareWeights(comparison);
    }
    compareContents();
    if (progress.isCancelled())
        return cancelled();
    if (first->formatId == second->formatId && !diff.differences.empty())
        diff.causes = causesBetween(*first, *second);
    std::ranges::stable_sort(diff.differences, [](const Difference& a, const Difference& b) {
        const auto isRename = [](const Difference& each) { return each.change == Difference::Change::Renamed; };
        if (isRename(a) != isRename(b))
            return isRename(b);
        if (a.kind != b.kind)
            return a.kind < b.kind;
        return a.error && (!b.error || a.error->isWorseThan(*b.error));
    });
    return diff;
}

} // namespace tomo
