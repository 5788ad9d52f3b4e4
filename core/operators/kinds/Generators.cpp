#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

void fillRule(Operation& op)
{
    const auto shape = op.list("shape");
    if (shape && std::ranges::any_of(*shape, &Dim::isNegative))
        return op.impossible("shape");
    op.out().shape = shape;
    if (const Dim count = op.out().count(); op.kind().name == "fill" && count.number() <= maxFollowedValues) {
        const Fact value = op.has("value") ? op.valued("value") : op.site().literal(op.attribute("value"));
        if (value.values.size() == 1)
            op.out().values.assign(count.integer(), value.values[0]);
    }
}

void rangeRule(Operation& op)
{
    const Dim start = op.number("start");
    const Dim step = op.number("delta", 1);
    const Dim span = op.number("limit") - start;
    if (step.is(0))
        return op.impossible("delta");
    const Dim count = span.isKnown() ? Dim(std::ceil(span.number() / step.number()))
        : step.number() >= 1         ? ceilDiv(span, step)
                                     : Dim();
    op.yield({count.isNegative() ? 0 : count});
    for (std::int64_t index = 0; count.number() <= maxFollowedValues && index < count.integer(); ++index)
        op.out().values.push_back(start + step * index);
}

void oneHotRule(Operation& op)
{
    const Dims* indices = op.shape("indices");
    if (const auto axis = indices ? op.axis("axis", -1, indices->size() + 1) : std::nullopt) {
        const Dim depth = op.number("depth");
        op.yield(inserted(*indices, *axis, {depth.isKnown() ? Dim(depth.integer()) : depth}));
    }
}

} // namespace

Entries generatorKinds()
{
    constexpr auto category = Category::Data;
    constexpr const char* makes = QT_TRANSLATE_NOOP("tomo::Text", "Makes a tensor that follows a simple pattern.");
    constexpr const char* draws = QT_TRANSLATE_NOOP("tomo::Text", "Draws random values.");
    const auto filled = [](std::string_view names, const char* description) {
        return Kind{.name = names,
                    .category = category,
                    .description = description,
                    .inputs = "shape value?",
                    .outputs = "output:value|dtype",
                    .attributes = "shape value dtype",
                    .rule = fillRule,
                    .spellsShape = "shape"};
    };
    return {
        filled("fill zeros ones", makes),
        filled("random", draws),
        {"zeros_like ones_like eye_like", category, makes, "input", "output:dtype|input", "dtype", likeInput},
        {"random_like", category, draws, "input", "output:dtype|input", "dtype", likeInput},
        {"multinomial", category, draws, "input samples?", "output:dtype", "samples dtype",
         [](Operation& op) {
             if (const Dims* input = op.shape("input", 2, 2))
                 op.yield({input->front(), op.number("samples", 1)});
         }},
        {"range", category, makes, "start limit delta?", "output", "start limit delta", rangeRule},
        {"lin_space", category, makes, "start limit count", "output", "count",
         [](Operation& op) { op.yield({op.number("count")}); }},
        {"one_hot", category, makes, "indices depth on_value? off_value?", "output:on_value", "depth axis", oneHotRule},
        {"matrix_diag", category, makes, "input", "output", "",
         [](Operation& op) {
             if (const Dims* input = op.shape("input", 1))
                 op.yield(joined(*input, {input->back()}));
         }},
        {"matrix_set_diag", category, makes, "input diagonal", "output", "", likeInput},
        {"iota prior_box", category, makes, "input*"},
        {"graph_input", Category::Other, QT_TRANSLATE_NOOP("tomo::Text", "Stands for an input of the graph."),
         "input*"},
        {"graph_output", Category::Other, QT_TRANSLATE_NOOP("tomo::Text", "Stands for the outputs of the graph."),
         "input*"},
        {"constant", Category::Other, QT_TRANSLATE_NOOP("tomo::Text", "Holds a value that is fixed in the model."),
         "input*"},
    };
}

} // namespace tomo::ops
