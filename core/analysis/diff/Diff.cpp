#include "core/analysis/diff/Comparison.h"

namespace tomo {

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
    std::ranges::stable_sort(diff.differences, [](const Difference& a, const Difference& b) {
        if (a.kind != b.kind)
            return a.kind < b.kind;
        return a.error && (!b.error || a.error->isWorseThan(*b.error));
    });
    return diff;
}

} // namespace tomo
