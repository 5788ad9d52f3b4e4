#include "core/operators/kinds/Entries.h"

#include <utility>

namespace tomo::ops {
namespace {

void yieldSameValues(Operation& op, Dims shape)
{
    op.yield(std::move(shape));
    if (op.out().count().number() <= maxFollowedValues)
        op.out().values = op.valued("input").values;
}

/// `dims` divided by `others`, with what they share taken out first, so that an unknown batch does not hide the rest.
Dim quotientOf(Dims dims, const Dims& others)
{
    Dim divisor = 1;
    for (const Dim other : others) {
        if (const auto same = std::ranges::find_if(dims, [&](Dim dim) { return dim.sameAs(other); });
            same != dims.end())
            dims.erase(same);
        else
            divisor = divisor * other;
    }
    return product(dims) / divisor;
}

void reshapeRule(Operation& op)
{
    auto shape = op.list("shape");
    // An operand that is no list is a placeholder beside the attribute.
    if (const Dims* operand = op.shape("shape"); operand && operand->size() != 1 && !op.attribute("shape").isNull())
        shape = op.site().literal(op.attribute("shape")).values;
    if (!shape || shape->size() > maxRank)
        return;
    const Dims* input = op.shape("input");
    Dims rest = input ? *input : Dims(1);
    Dims others;
    std::optional<std::size_t> open;
    for (std::size_t axis = 0; axis < shape->size(); ++axis) {
        Dim& size = (*shape)[axis];
        if (size.is(0) && !op.flag("keeps_zero")) {
            if (input && axis >= input->size())
                return op.mismatch("input", "shape");
            size = input ? std::exchange(rest[axis], 1) : Dim();
        } else if (size.is(-1) && !open) {
            open = axis;
        } else if (size.isNegative()) {
            return op.impossible("shape");
        } else {
            others.push_back(size);
        }
    }
    // One size that is not known follows from the others, just as -1 does.
    if (!open && std::ranges::count_if(others, &Dim::isUnknown) == 1
        && std::ranges::count_if(*shape, &Dim::isUnknown) == 1) {
        open = std::ranges::find_if(*shape, &Dim::isUnknown) - shape->begin();
        std::erase(others, Dim());
    }
    if (open)
        (*shape)[*open] = product(others).is(0) ? Dim() : quotientOf(rest, others);
    // Formulas differ for certain if one is the larger for all sizes but 0.
    const Dim excess = op.in("input").count() - product(*shape);
    if (!excess.is(0) && (excess.isNeverNegative() || (0 - excess).isNeverNegative()))
        op.mismatch("input", "shape");
    yieldSameValues(op, *shape);
}

void flattenRule(Operation& op)
{
    const Dims* input = op.shape("input");
    if (!input)
        return op.yield(Dims(2));
    const auto axis = op.integer("axis", 1) == std::ssize(*input) ? input->size() : op.axis("axis", 1, input->size());
    if (axis)
        yieldSameValues(op, {product(part(*input, 0, *axis)), product(part(*input, *axis))});
}

void squeezeRule(Operation& op)
{
    const Dims* input = op.shape("input");
    const auto isNamed = input ? op.axes("axes", input->size()) : std::nullopt;
    if (!isNamed)
        return;
    const bool takesAll = op.integers("axes").empty();
    Dims shape;
    for (std::size_t axis = 0; axis < input->size(); ++axis) {
        const Dim size = (*input)[axis];
        if (takesAll && !size.isKnown())
            return;
        if ((*isNamed)[axis])
            op.agree(size, 1, "input", "axes");
        else if (!takesAll || !size.is(1))
            shape.push_back(size);
    }
    yieldSameValues(op, shape);
}

void unsqueezeRule(Operation& op)
{
    const Dims* input = op.shape("input");
    const auto listed = op.list("axes");
    if (!input || !listed)
        return;
    const std::size_t rank = input->size() + listed->size();
    if (!std::ranges::all_of(*listed, &Dim::isKnown))
        return op.yield(Dims(rank));
    const auto isNew = op.axes("axes", rank);
    if (!isNew || std::ranges::count(*isNew, true) != std::ssize(*listed))
        return op.impossible("axes");
    Dims shape;
    auto next = input->begin();
    for (const bool isAdded : *isNew)
        shape.push_back(isAdded ? 1 : *next++);
    yieldSameValues(op, shape);
}

void transposeRule(Operation& op)
{
    const Dims* input = op.shape("input");
    const auto listed = op.list("permutation");
    if (!input || (listed && !std::ranges::all_of(*listed, &Dim::isKnown))) {
        if (listed && !listed->empty())
            op.yield(Dims(listed->size()));
        return;
    }
    const auto rank = std::ssize(*input);
    Shape reversed;
    for (std::int64_t axis = rank; axis-- > 0;)
        reversed.push_back(axis);
    Shape order = op.integers("permutation", reversed);
    for (std::int64_t& axis : order)
        axis += axis < 0 ? rank : 0;
    if (order.size() != reversed.size() || !std::ranges::is_permutation(order, reversed))
        return op.mismatch("input", "permutation");
    Dims shape;
    for (const std::int64_t axis : order)
        shape.push_back((*input)[axis]);
    op.yield(shape);
    op.carry("input", [&](Shape& index) {
        const Shape own = index;
        for (std::size_t axis = 0; axis < own.size(); ++axis)
            index[order[axis]] = own[axis];
    });
}

void channelOrderRule(Operation& op, bool toLast)
{
    if (const Dims* input = op.shape("input"); input && input->size() == 4)
        op.yield(toLast ? joined(without(*input, 1), {(*input)[1]}) : inserted(without(*input, 3), 1, {(*input)[3]}));
}

void shapeRule(Operation& op)
{
    const Dims* input = op.shape("input");
    if (!input)
        return op.yield(Dims(1));
    const auto rank = std::ssize(*input);
    const auto place = [&](std::int64_t axis) {
        return std::clamp<std::int64_t>(axis < 0 ? axis + rank : axis, 0, rank);
    };
    op.out().values = part(*input, place(op.integer("start", 0)), place(op.integer("end", rank)));
    op.yield({op.out().values.size()});
}

void yieldScalar(Operation& op, Dim value)
{
    op.yield({});
    op.out().values = {value};
}

void broadcastShapesRule(Operation& op)
{
    const auto x = op.list("x");
    const auto y = op.list("y");
    if (const auto both = x && y ? broadcast(*x, *y) : std::nullopt) {
        op.yield({both->size()});
        op.out().values = *both;
    }
}

} // namespace

Entries reshapingKinds()
{
    constexpr auto layout = Category::Layout;
    constexpr const char* reorders = QT_TRANSLATE_NOOP("tomo::Text", "Reorders the axes.");
    constexpr const char* measures =
        QT_TRANSLATE_NOOP("tomo::Text", "Yields the dimensions of a tensor, and not its values.");
    const auto reshaping = [](std::string_view name, std::string_view inputs, std::string_view attributes,
                              void (*rule)(Operation&)) {
        return Kind{.name = name,
                    .category = layout,
                    .description = QT_TRANSLATE_NOOP("tomo::Text", "Gives the same values another shape."),
                    .inputs = inputs,
                    .attributes = attributes,
                    .rule = rule,
                    .spellsShape = rule == reshapeRule ? "shape" : "",
                    .family = "reshape"};
    };
    return {
        reshaping("reshape", "input shape?", "shape keeps_zero", reshapeRule),
        reshaping("flatten", "input", "axis", flattenRule),
        reshaping("squeeze", "input axes?", "axes", squeezeRule),
        reshaping("unsqueeze", "input axes", "axes", unsqueezeRule),
        {"transpose", layout, reorders, "input permutation?", "output", "permutation", transposeRule},
        {.name = "nchw2nhwc",
         .category = layout,
         .description = reorders,
         .rule = [](Operation& op) { channelOrderRule(op, true); },
         .family = "transpose"},
        {.name = "nhwc2nchw",
         .category = layout,
         .description = reorders,
         .rule = [](Operation& op) { channelOrderRule(op, false); },
         .family = "transpose"},
        {"relayout", layout, QT_TRANSLATE_NOOP("tomo::Text", "Converts between memory layouts.")},
        {"identity", layout, QT_TRANSLATE_NOOP("tomo::Text", "Passes its input on unchanged."), "input", "output", "",
         [](Operation& op) { op.out() = op.valued("input"); }},
        {"shape", Category::Data, measures, "input", "output:index_type", "start end index_type", shapeRule},
        {"size", Category::Data, measures, "input", "output:index_type", "index_type",
         [](Operation& op) { yieldScalar(op, op.in("input").count()); }},
        {"rank", Category::Data, measures, "input", "output:index_type", "index_type",
         [](Operation& op) {
             const Dims* input = op.shape("input");
             yieldScalar(op, input ? Dim(input->size()) : Dim());
         }},
        {"broadcast_shapes", Category::Data, measures, "x y", "output", "", broadcastShapesRule},
    };
}

} // namespace tomo::ops
