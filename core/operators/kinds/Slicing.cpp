#include "core/operators/kinds/Entries.h"

#include <array>
#include <bitset>
#include <numeric>

namespace tomo::ops {
namespace {

/// Larger numbers mean "to the end".
constexpr double endless = 2147483647;

struct Stretch {
    Dim first;
    Dim length;
};

/// As in Python. A bound that is a formula is taken to lie inside the axis.
Stretch stretchOf(Dim size, Dim begin, Dim end, Dim step)
{
    if (!step.isKnown() || step.is(0))
        return {};
    const bool isForward = step.number() > 0;
    const Dim lowest = isForward ? 0 : -1;
    const Dim highest = isForward ? size : size - 1;
    const auto place = [&](Dim bound) {
        if (std::abs(bound.number()) >= endless && !(size.number() >= endless))
            return bound.isNegative() ? lowest : highest;
        if (bound.isFormula())
            return bound.isNeverNegative() || (bound + 64).isNeverNegative() ? bound
                : (0 - bound).isNeverNegative()                              ? size + bound
                                                                             : Dim();
        const Dim counted = bound.isNegative() ? size + bound : bound;
        if (size.isKnown() && counted.isKnown())
            return Dim(std::max(lowest.number(), std::min(counted.number(), highest.number())));
        return counted;
    };
    // Whether a fixed bound is reached depends on a size that is not known.
    const auto isFixed = [&](Dim bound) { return bound.isKnown() && std::abs(bound.number()) < endless; };
    const Dim first = place(begin);
    const Dim length = isForward ? ceilDiv(place(end) - first, step) : ceilDiv(first - place(end), 0 - step);
    if (!size.isKnown() && length.isKnown() && (isFixed(begin) || isFixed(end)) && length.number() > 1)
        return {first, {}};
    return {first, length.isNegative() ? 0 : length};
}

void sliceRule(Operation& op)
{
    const Dims* input = op.shape("input");
    if (!input)
        return;
    const bool bySize = op.isGiven("size");
    const auto begins = op.list("begin");
    const auto ends = op.list(bySize ? "size" : "end");
    const auto steps = op.isGiven("steps") ? op.list("steps") : Dims(begins ? begins->size() : 0, 1);
    const auto listed = op.list("axes");
    if (!begins || !ends || !steps || (listed && !std::ranges::all_of(*listed, &Dim::isKnown)))
        return op.yield(Dims(input->size()));
    Shape axes = op.integers("axes");
    for (std::size_t axis = 0; (!listed || listed->empty()) && axis < begins->size(); ++axis)
        axes.push_back(static_cast<std::int64_t>(axis));
    if (!op.axes("axes", input->size()) || begins->size() > input->size()
        || std::ranges::any_of(std::array{ends->size(), steps->size(), axes.size()},
                               [&](std::size_t size) { return size != begins->size(); }))
        return op.mismatch("input", "begin");
    if (std::ranges::count(*steps, Dim(0)) > 0)
        return op.impossible("steps");
    Dims shape = *input;
    Dims firsts(shape.size(), 0);
    Dims strides(shape.size(), 1);
    for (std::size_t index = 0; index < axes.size(); ++index) {
        const std::size_t axis = axes[index] + (axes[index] < 0 ? std::ssize(shape) : 0);
        const Dim begin = (*begins)[index];
        const Dim end = (*ends)[index];
        const Stretch stretch = bySize ? Stretch{begin, end.is(-1) ? shape[axis] - begin : end}
                                       : stretchOf(shape[axis], begin, end, (*steps)[index]);
        if (bySize && (stretch.length.isNegative() || (shape[axis] - begin - stretch.length).isNegative()))
            return op.mismatch("input", "size");
        shape[axis] = stretch.length;
        firsts[axis] = stretch.first;
        strides[axis] = (*steps)[index];
    }
    op.yield(shape);
    op.carry("input", [&](Shape& index) {
        for (std::size_t axis = 0; axis < index.size(); ++axis)
            index[axis] = (firsts[axis] + strides[axis] * index[axis]).integer();
    });
}

void stridedSliceRule(Operation& op)
{
    const Dims* input = op.shape("input");
    const auto begins = op.list("begin");
    const auto ends = op.list("end");
    const auto steps = op.isGiven("steps") ? op.list("steps") : Dims(begins ? begins->size() : 0, 1);
    if (!input || !begins || !ends || !steps)
        return;
    const std::size_t count = begins->size();
    if (ends->size() != count || steps->size() != count || count >= maxRank)
        return op.mismatch("begin", "end");
    const auto mask = [&](Operation::Name name) {
        return std::bitset<maxRank>(op.integer(name, 0)) & std::bitset<maxRank>((1ULL << count) - 1);
    };
    const auto fromStart = mask("begin_mask");
    const auto toEnd = mask("end_mask");
    const auto ellipsis = mask("ellipsis_mask");
    const auto added = mask("new_axis_mask") & ~ellipsis;
    const auto dropped = mask("shrink_axis_mask");
    const std::size_t named = count - added.count() - ellipsis.count();
    if (named > input->size() || ellipsis.count() > 1)
        return op.mismatch("input", "begin");

    struct Source {
        Dim first = 0;
        Dim step = 1;
        std::optional<std::size_t> resultAxis;
    };
    Dims shape;
    std::vector<Source> sources;
    const auto takeWhole = [&](std::size_t axes) {
        for (; axes > 0; --axes) {
            shape.push_back((*input)[sources.size()]);
            sources.push_back({.resultAxis = shape.size() - 1});
        }
    };
    for (std::size_t index = 0; index < count; ++index) {
        if (ellipsis[index]) {
            takeWhole(input->size() - named);
            continue;
        }
        if (added[index]) {
            shape.emplace_back(1);
            continue;
        }
        const Dim size = (*input)[sources.size()];
        const Dim step = (*steps)[index];
        if (step.is(0))
            return op.impossible("steps");
        const Dim far = step.isNegative() ? -INFINITY : INFINITY;
        const Dim begin = fromStart[index] ? 0 - far : (*begins)[index];
        const Dim end = toEnd[index]   ? far
            : op.flag("end_is_offset") ? (*begins)[index] + (*ends)[index]
                                       : (*ends)[index];
        const Stretch stretch = stretchOf(size, begin, end, step);
        sources.push_back({stretch.first, step});
        if (!dropped[index]) {
            sources.back().resultAxis = shape.size();
            shape.push_back(stretch.length);
        }
    }
    takeWhole(input->size() - sources.size());
    op.yield(shape);
    op.carry("input", [&](Shape& index) {
        Shape place;
        for (const Source& source : sources)
            place.push_back(
                (source.first + source.step * (source.resultAxis ? index[*source.resultAxis] : 0)).integer());
        index = place;
    });
}

void cropRule(Operation& op)
{
    const Dims* input = op.shape("input");
    const Dims* like = op.shape("like");
    if (const auto axis =
            input && like && input->size() == like->size() ? op.axis("axis", 0, input->size()) : std::nullopt)
        op.yield(joined(part(*input, 0, *axis), part(*like, *axis)));
}

/// The axes that the attribute lists, or else all.
std::optional<Shape> chosenAxes(Operation& op, std::size_t rank)
{
    Shape axes(rank);
    std::iota(axes.begin(), axes.end(), 0);
    if (!op.axes("axes", rank))
        return std::nullopt;
    axes = op.integers("axes", axes);
    for (std::int64_t& axis : axes)
        axis += axis < 0 ? static_cast<std::int64_t>(rank) : 0;
    return axes;
}

void padRule(Operation& op)
{
    const Dims* input = op.shape("input");
    const auto axes = input ? chosenAxes(op, input->size()) : std::nullopt;
    if (!axes)
        return;
    const bool isPaired = op.isGiven("pad_pairs");
    const Operation::Name name = isPaired ? "pad_pairs" : "pads";
    const Dims pads = op.list(name).value_or(Dims(2 * axes->size()));
    if (pads.size() != 2 * axes->size())
        return op.mismatch("input", name);
    Dims shape = *input;
    for (std::size_t index = 0; index < axes->size(); ++index) {
        Dim& size = shape[(*axes)[index]];
        size = size + pads[isPaired ? 2 * index : index] + pads[isPaired ? 2 * index + 1 : axes->size() + index];
        if (size.isNegative())
            op.mismatch("input", name);
    }
    op.yield(shape);
}

void cropOrPadRule(Operation& op)
{
    const Dims* input = op.shape("input");
    const auto axes = input ? chosenAxes(op, input->size()) : std::nullopt;
    const auto sizes = op.list("shape");
    if (!axes || !sizes || sizes->size() != axes->size())
        return;
    Dims shape = *input;
    for (std::size_t index = 0; index < axes->size(); ++index)
        shape[(*axes)[index]] = (*sizes)[index];
    op.yield(shape);
}

} // namespace

Entries slicingKinds()
{
    constexpr auto category = Category::Data;
    constexpr const char* takes = QT_TRANSLATE_NOOP("tomo::Text", "Takes a part of a tensor.");
    constexpr const char* borders = QT_TRANSLATE_NOOP("tomo::Text", "Adds a border around a tensor.");
    return {
        {.name = "slice",
         .category = category,
         .description = takes,
         .inputs = "input begin size?",
         .attributes = "begin end size axes steps",
         .rule = sliceRule,
         .spellsShape = "size end"},
        {.name = "strided_slice",
         .category = category,
         .description = takes,
         .inputs = "input begin end steps?",
         .attributes = "begin end steps begin_mask end_mask ellipsis_mask new_axis_mask shrink_axis_mask end_is_offset",
         .rule = stridedSliceRule,
         .spellsShape = "end",
         .family = "slice"},
        {"crop", category, takes, "input like?", "output", "axis", cropRule},
        {"crop_or_pad", category, takes, "input shape", "output", "shape axes", cropOrPadRule},
        {"triangle", category, takes, "input diagonal?", "output", "diagonal upper", likeInput},
        {"pad", category, borders, "input pad_pairs value?", "output", "pads pad_pairs axes mode value", padRule},
        {"reverse reverse_sequence roll", category, QT_TRANSLATE_NOOP("tomo::Text", "Reverses the order along axes."),
         "input axes?", "output", "axes", likeInput},
    };
}

} // namespace tomo::ops
