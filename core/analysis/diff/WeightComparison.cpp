#include "core/analysis/diff/Comparison.h"

#include <map>

namespace tomo {
namespace {

bool sameStoredValues(const Comparison& comparison, const Weight& a, const Weight& b)
{
    const auto sameText = [](const Bytes& x, const Bytes& y) { return x.chars() == y.chars(); };
    const auto sameLevel = [](const Sparsity::Level& x, const Sparsity::Level& y) {
        return x.denseSize == y.denseSize && x.segments == y.segments && x.indices == y.indices;
    };
    const bool sameSparsity = a.sparsity() && b.sparsity()
        ? std::ranges::equal(a.sparsity()->levels, b.sparsity()->levels, sameLevel)
        : a.sparsity() == b.sparsity();
    return sameSparsity && std::ranges::equal(a.strings(), b.strings(), sameText)
        && comparison.sameBytes(a.data(), b.data());
}

} // namespace

void compareWeights(const Comparison& comparison)
{
    const Model& first = comparison.model(0);
    const Model& second = comparison.model(1);
    const Correspondence& pairs = comparison.pairs();
    for (const int side : {0, 1}) {
        const Model& own = comparison.model(side);
        for (const WeightId weight : pairs.weights.unpaired(side))
            comparison.reportUnpaired(Difference::Kind::Weight, side, weight, own.nameOf(weight)).type =
                own[weight].type().text();
    }
    // Many weights may share one buffer, which is then read once.
    using Buffers = std::tuple<const void*, const void*, std::uint64_t, ElementType>;
    std::map<Buffers, std::optional<WeightError>> known;
    const auto weights = pairs.weights.pairs();
    for (std::size_t at = 0; at < weights.size() && comparison.progress().report(at, weights.size()); ++at) {
        const auto [a, b] = weights[at];
        const Weight& x = first[a];
        const Weight& y = second[b];
        Difference difference{.kind = Difference::Kind::Weight, .name = first.nameOf(a), .items = {a, b}};
        // Each format names its literals in a way of its own.
        if (x.name() != y.name() && (!x.literal() || comparison.pairs().sameFormat))
            difference.newName = y.name();
        comparison.compareTypes(x.type(), y.type(), {}, difference.details);
        comparison.compareTensors(x.tensor(), y.tensor(), {}, difference.details);

        const auto measure = [&]() -> std::optional<WeightError> {
            if (difference.details.empty() && x.type().shape == y.type().shape && sameStoredValues(comparison, x, y))
                return std::nullopt;
            return weightError(first, a, second, b, comparison.progress());
        };
        constexpr std::uint64_t worthRemembering = 1 << 16;
        const bool isQuantized = x.tensor() != TensorId::None && first[x.tensor()].quantization();
        if (x.data().size() >= worthRemembering && difference.details.empty() && !x.sparsity() && !isQuantized) {
            const auto [entry, isNew] =
                known.try_emplace({x.data().data(), y.data().data(), x.data().size(), x.type().element});
            difference.error = isNew ? entry->second = measure() : entry->second;
        } else {
            difference.error = measure();
        }
        // Two formats may each have their own layout for the very same values.
        if (!pairs.sameFormat && difference.details.empty() && difference.error && difference.error->valuesAreEqual())
            difference.error.reset();
        comparison.diff().identicalWeights += difference.error ? 0 : 1;
        if (difference.error || difference.newName)
            difference.type = x.type().text();
        comparison.report(std::move(difference));
    }
}

} // namespace tomo
