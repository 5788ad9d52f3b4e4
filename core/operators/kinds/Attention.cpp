#include "core/operators/kinds/Entries.h"

#include <array>

namespace tomo::ops {
namespace {

/// Queries, keys or values: batch × heads × length × size, or batch × length × (heads × size).
struct Heads {
    Heads(const Dims& shape, Dim stated)
        : count(shape.size() == 4 ? shape[1] : stated)
        , length(shape[shape.size() - 2])
        , size(shape.size() == 4 ? shape[3] : shape[2] / stated)
    {
    }

    Dim count;
    Dim length;
    Dim size;
};

void attentionRule(Operation& op)
{
    const Dims* query = op.shape("query");
    const Dims* key = op.shape("key");
    const Dims* value = op.shape("value");
    // Packed forms have other ranks.
    if (std::ranges::any_of(std::array{query, key, value},
                            [](const Dims* shape) { return !shape || shape->size() < 3 || shape->size() > 4; }))
        return;
    const Dim heads = op.number("heads");
    const Heads queries(*query, heads);
    const Heads keys(*key, op.number("key_heads", heads));
    const Heads values(*value, op.number("key_heads", heads));
    const Dims* past = op.shape("past_key", 4, 4);
    const Dim batch = query->front();
    const Dim length = !op.has("past_key") ? keys.length
        : past && !op.flag("shares_cache") ? keys.length + (*past)[2]
                                           : Dim();
    op.yield(query->size() == 4 ? replaced(*query, 3, values.size) : replaced(*query, 2, queries.count * values.size));
    op.yield({batch, keys.count, length, keys.size}, 1);
    op.yield({batch, values.count, length, values.size}, 2);
    op.yield({batch, queries.count, queries.length, length}, 3);
    op.macs = batch * queries.count * queries.length * length * (queries.size + values.size);
}

void selfAttentionRule(Operation& op)
{
    const Dims* input = op.shape("input", 3, 3);
    const Dims* weights = op.shape("weights", 2, 2);
    if (!input || !weights)
        return;
    const Dims widths = op.list("widths").value_or(Dims(3, weights->back() / 3));
    const Dims* past = op.shape("past", 5, 5);
    if (widths.size() != 3)
        return op.impossible("widths");
    const Dim length = !op.has("past")     ? (*input)[1]
        : past && !op.flag("shares_cache") ? (*input)[1] + (*past)[3]
                                           : Dim();
    op.yield(replaced(*input, 2, widths[2]));
    op.yield({2, (*input)[0], op.number("heads"), length, widths[2] / op.number("heads")}, 1);
    op.macs = (*input)[0] * (*input)[1] * (product(*weights) + length * (widths[0] + widths[2]));
}

void linearAttentionRule(Operation& op)
{
    const Dims* query = op.shape("query", 3, 3);
    const Dims* value = op.shape("value", 3, 3);
    if (!query || !value)
        return;
    const bool hasOwnHeads = op.integer("value_heads", 0) > 0;
    const Dim heads = op.number(hasOwnHeads ? "value_heads" : "key_heads");
    const Dims state{query->front(), heads, query->back() / op.number("heads"), value->back() / heads};
    op.yield(replaced(*query, 2, (hasOwnHeads ? heads : op.number("heads")) * state[3]));
    op.yield(state, 1);
    op.yield(inserted(state, 1, {(*query)[1]}), 2);
}

} // namespace

Entries attentionKinds()
{
    constexpr const char* mixes = QT_TRANSLATE_NOOP("tomo::Text", "Mixes values by how well queries match keys.");
    return {
        {"attention", Category::Layer, mixes, "query key? value? mask? past_key? past_value?",
         "output present_key present_value scores", "heads key_heads shares_cache", attentionRule, unknownMacs},
        {"self_attention", Category::Layer, mixes, "input weights bias? mask? past?", "output present",
         "heads widths shares_cache", selfAttentionRule, unknownMacs},
        {"linear_attention", Category::Layer, mixes, "query key value state? decay? rate?",
         "output state:stored states:stored", "heads key_heads value_heads", linearAttentionRule, unknownMacs},
        {.name = "fused_attention",
         .category = Category::Layer,
         .description = mixes,
         .inputs = "input*",
         .macs = unknownMacs,
         .family = "attention"},
    };
}

} // namespace tomo::ops
