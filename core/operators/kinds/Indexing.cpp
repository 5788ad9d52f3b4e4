#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

void gatherRule(Operation& op)
{
    const Dims* input = op.shape("input", 1);
    const Dims* indices = op.shape("indices");
    const auto axis = input ? op.axis("axis", 0, input->size()) : std::nullopt;
    if (!indices || !axis)
        return;
    std::int64_t batches = op.integer("batch_dims", 0);
    batches += batches < 0 ? std::ssize(*indices) : 0;
    if (batches < 0 || batches > std::ssize(*indices) || batches > static_cast<std::int64_t>(*axis))
        return op.impossible("batch_dims");
    op.yield(inserted(without(*input, *axis), *axis, part(*indices, batches)));
    const Dim size = (*input)[*axis];
    const Dims places = op.valued("indices").values;
    if (std::ranges::any_of(
            places, [&](Dim place) { return place.number() >= size.number() || place.number() < -size.number(); }))
        return op.impossible("indices");
    if (places.empty() || batches != 0)
        return;
    op.carry("input", [&](Shape& index) {
        std::int64_t flat = 0;
        for (std::size_t own = 0; own < indices->size(); ++own)
            flat = flat * (*indices)[own].integer() + index[*axis + own];
        const auto first = index.begin() + static_cast<std::ptrdiff_t>(*axis);
        index.insert(index.erase(first, first + std::ssize(*indices)),
                     (places[flat].isNegative() ? places[flat] + size : places[flat]).integer());
    });
}

void gatherNdRule(Operation& op)
{
    const Dims* input = op.shape("input", 1);
    const Dims* indices = op.shape("indices", 1);
    if (!input || !indices || !indices->back().isKnown())
        return;
    const std::int64_t used = indices->back().integer() + op.integer("batch_dims", 0);
    if (used < 0 || used > std::ssize(*input))
        return op.mismatch("input", "indices");
    op.yield(joined(part(*indices, 0, indices->size() - 1), part(*input, used)));
}

void lookupRule(Operation& op)
{
    const Dims* ids = op.shape("ids");
    if (const Dims* table = op.shape("table", 1); ids && table) {
        op.yield(joined(*ids, part(*table, 1)));
        op.yield(*ids, 1);
    }
}

void nonZeroRule(Operation& op)
{
    const Fact input = op.valued("input");
    const bool isKnown = !input.values.empty() && std::ranges::all_of(input.values, &Dim::isKnown);
    const Dim count = isKnown ? Dim(std::ssize(input.values) - std::ranges::count(input.values, Dim(0))) : Dim();
    const Dim rank = input.shape && !input.shape->empty() ? Dim(input.shape->size()) : Dim();
    op.yield(op.flag("axes_first") ? Dims{rank, count} : Dims{count, rank});
    for (std::size_t index = 0; isKnown && rank.is(1) && index < input.values.size(); ++index) {
        if (!input.values[index].is(0))
            op.out().values.emplace_back(index);
    }
}

void compressRule(Operation& op)
{
    const Dims mask = op.valued("condition").values;
    const bool isKnown = !mask.empty() && std::ranges::all_of(mask, &Dim::isKnown);
    const Dim count = isKnown ? Dim(std::ssize(mask) - std::ranges::count(mask, Dim(0))) : Dim();
    const Dims* input = op.shape("input");
    if (!op.isGiven("axis"))
        op.yield({count});
    else if (const auto axis = input ? op.axis("axis", 0, input->size()) : std::nullopt)
        op.yield(replaced(*input, *axis, count));
}

} // namespace

Entries indexingKinds()
{
    constexpr auto category = Category::Data;
    constexpr const char* picks = QT_TRANSLATE_NOOP("tomo::Text", "Picks elements by index.");
    constexpr const char* writes = QT_TRANSLATE_NOOP("tomo::Text", "Writes elements at given indices.");
    constexpr const char* chooses = QT_TRANSLATE_NOOP("tomo::Text", "Chooses elements by a condition.");
    constexpr const char* looksUp = QT_TRANSLATE_NOOP("tomo::Text", "Looks up a row of a table for each id.");
    return {
        {"gather", category, picks, "input indices axis?", "output", "axis batch_dims", gatherRule},
        {"gather_nd", category, picks, "input indices", "output", "batch_dims", gatherNdRule},
        {"gather_elements", category, picks, "input indices", "output", "axis",
         [](Operation& op) { op.out().shape = op.in("indices").shape; }},
        {"general_gather", category, picks, "input*"},
        {"embedding_lookup", Category::Layer, looksUp, "ids table", "output:stored hits:stored", "", lookupRule},
        {"map_values", Category::Layer, looksUp, "input", "output:dtype", "dtype", likeInput},
        {"count_ngrams", Category::Layer, looksUp, "input", "output:float32", "places",
         [](Operation& op) {
             const Shape places = op.integers("places");
             if (const Dims* input = op.shape("input", 1, 2); input && !places.empty())
                 op.yield(replaced(*input, input->size() - 1, Dim(std::ranges::max(places)) + 1));
         }},
        {"sparse_lookup", Category::Layer, looksUp, "input*"},
        {"scatter scatter_elements scatter_nd_update", category, writes, "input indices updates", "output", "axis",
         likeInput},
        {"dynamic_update_slice", category, writes, "input update start*", "output", "", likeInput},
        {.name = "scatter_nd",
         .category = category,
         .description = writes,
         .inputs = "indices updates shape",
         .outputs = "output:updates",
         .attributes = "shape",
         .rule = [](Operation& op) { op.out().shape = op.list("shape"); },
         .spellsShape = "shape"},
        {"non_zero", category, chooses, "input", "indices:index_type", "axes_first index_type", nonZeroRule},
        {"compress", category, chooses, "input condition", "output", "axis", compressRule},
    };
}

} // namespace tomo::ops
