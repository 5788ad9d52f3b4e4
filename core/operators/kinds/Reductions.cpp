#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

void yieldReduced(Operation& op, const Dims& input, const std::vector<bool>& isReduced)
{
    const bool keeps = op.flag("keep_dims");
    Dims shape;
    for (std::size_t axis = 0; axis < input.size(); ++axis) {
        if (keeps || !isReduced[axis])
            shape.push_back(isReduced[axis] ? 1 : input[axis]);
    }
    op.yield(shape, 1);
    op.yield(std::move(shape));
}

void reductionRule(Operation& op)
{
    const Dims* input = op.shape("input");
    if (!input)
        return;
    const auto listed = op.list("axes");
    if (listed && !std::ranges::all_of(*listed, &Dim::isKnown)) {
        if (op.flag("keep_dims") || listed->size() == 1)
            op.yield(Dims(op.flag("keep_dims") || input->empty() ? input->size() : input->size() - 1));
        return;
    }
    auto isReduced = input->empty() ? std::vector<bool>() : op.axes("axes", input->size());
    if (!isReduced)
        return;
    if (op.integers("axes").empty() && !op.flag("empty_axes_keep"))
        isReduced->assign(input->size(), true);
    if (op.flag("to_end"))
        std::fill(std::find(isReduced->begin(), isReduced->end(), true), isReduced->end(), true);
    yieldReduced(op, *input, *isReduced);
    if (op.kind().value && op.out().count().is(1)) {
        for (const Dim value : op.valued("input").values)
            op.out().values = {op.out().values.empty() ? value : op.kind().value(op.out().values[0], value)};
    }
}

void positionRule(Operation& op)
{
    const Dims* input = op.shape("input", 1);
    if (const auto axis = input ? op.axis("axis", 0, input->size()) : std::nullopt; axis && op.integer("k", 1) <= 1) {
        std::vector<bool> isReduced(input->size());
        isReduced[*axis] = true;
        yieldReduced(op, *input, isReduced);
    }
}

void topRule(Operation& op)
{
    const Dims* input = op.shape("input", 1);
    if (const auto axis = input ? op.axis("axis", -1, input->size()) : std::nullopt) {
        const Dim k = op.number("k", (*input)[*axis]);
        if (k.isNegative() || ((*input)[*axis] - k).isNegative())
            op.mismatch("input", "k");
        op.yield(replaced(*input, *axis, k));
        op.yield(replaced(*input, *axis, k), 1);
    }
}

void segmentRule(Operation& op)
{
    const Dims* input = op.shape("input");
    const Dims* ids = op.shape("segment_ids");
    if (!input || !ids)
        return;
    const Dims sorted = op.valued("segment_ids").values;
    op.yield(joined({op.number("segments", sorted.empty() ? Dim() : sorted.back() + 1)}, part(*input, ids->size())));
}

void uniqueRule(Operation& op)
{
    const Dims* input = op.shape("input");
    Dim length = op.in("input").count();
    if (!op.isGiven("axis")) {
        op.yield(Dims(1));
    } else if (const auto axis = input ? op.axis("axis", 0, input->size()) : std::nullopt) {
        op.yield(replaced(*input, *axis, {}));
        length = (*input)[*axis];
    }
    for (std::size_t position = 1; position < op.resultCount(); ++position) {
        const Role* role = op.binding().outputs.at(position, op.resultCount());
        op.yield({role && role->name == "indices" ? length : Dim()}, position);
    }
}

} // namespace

Entries reductionKinds()
{
    constexpr auto category = Category::Reduction;
    constexpr const char* addsUp = QT_TRANSLATE_NOOP("tomo::Text", "Adds up along axes.");
    constexpr const char* reduces = QT_TRANSLATE_NOOP("tomo::Text", "Reduces axes to one value each.");
    constexpr const char* finds =
        QT_TRANSLATE_NOOP("tomo::Text", "Finds the largest or smallest values and their positions.");
    const auto reduction = [](std::string_view names, const char* description, Dim (*value)(Dim, Dim) = nullptr) {
        return Kind{names,         category, description,
                    "input axes?", "output", "axes keep_dims empty_axes_keep to_end",
                    reductionRule, nullptr,  value};
    };
    return {
        reduction("reduce_mean", QT_TRANSLATE_NOOP("tomo::Text", "Averages along axes.")),
        reduction("reduce_sum", addsUp, [](Dim x, Dim y) { return x + y; }),
        reduction("reduce_prod", reduces, [](Dim x, Dim y) { return x * y; }),
        reduction("reduce_max", reduces,
                  [](Dim x, Dim y) { return (x - y).isKnown() ? ((x - y).isNegative() ? y : x) : Dim(); }),
        reduction("reduce_min", reduces,
                  [](Dim x, Dim y) { return (x - y).isKnown() ? ((x - y).isNegative() ? x : y) : Dim(); }),
        reduction(
            "reduce reduce_any reduce_all reduce_l1 reduce_l2 reduce_log_sum reduce_log_sum_exp reduce_sum_square",
            reduces),
        {"cumsum cumprod log_cum_sum_exp", category, addsUp, "input axis?", "output", "axis exclusive reverse",
         likeInput},
        {"segment_sum", category, addsUp, "input segment_ids segments?", "output", "segments", segmentRule},
        {"segment_reduce", category, reduces, "input segment_ids segments?", "output", "segments", segmentRule},
        {"arg_max arg_min", category, finds, "input axis?", "indices:index_type", "axis keep_dims index_type k",
         positionRule},
        {"arg_max_with_value arg_min_with_value", category, finds, "input axis? keep_dims?",
         "indices:index_type values", "axis keep_dims index_type", positionRule},
        {"top_k", category, finds, "input k", "values indices:index_type", "k axis index_type", topRule},
        {"sort", category, finds, "input", "values indices:index_type", "axis index_type", topRule},
        {"unique", category, nullptr, "input", "values indices:index_type", "axis index_type", uniqueRule},
    };
}

} // namespace tomo::ops
