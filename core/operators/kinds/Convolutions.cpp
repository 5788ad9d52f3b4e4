#include "core/operators/kinds/Entries.h"

#include "core/operators/kinds/Window.h"

namespace tomo::ops {
namespace {

struct Filter {
    Dim inputs;
    Dim outputs;
    Dims size;
};

/// The layout is written for two spatial axes, and holds for any number.
Filter filterOf(Operation& op, const Dims& shape)
{
    QString layout = op.layout("filter", "filter_layout");
    if (!layout.contains('I'))
        layout = layout.size() < 3 ? "OIHW" : layout.replace('C', 'I').replace('N', 'O').replace('K', 'O');
    const auto axisOf = [&](QChar letter) {
        const qsizetype place = layout.indexOf(letter);
        return static_cast<std::size_t>(place < layout.indexOf('H') ? place
                                                                    : std::ssize(shape) - layout.size() + place);
    };
    Filter filter;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (axis == axisOf('I'))
            filter.inputs = shape[axis];
        else if (axis == axisOf('O'))
            filter.outputs = shape[axis];
        else
            filter.size.push_back(shape[axis]);
    }
    filter.size.resize(shape.size() - 2);
    return filter;
}

/// Calls `finish` if the input, the filter and the attributes make sense together.
void withFilter(Operation& op, const std::function<void(Image&, const Filter&, const Window&)>& finish)
{
    const Dims* input = op.shape("input", 3);
    const Dims* stored = op.shape("filter", input ? input->size() : 3, input ? input->size() : maxRank);
    if (!input && !stored)
        return;
    const Dims unknown((input ? input : stored)->size());
    Image image(input ? *input : unknown, isChannelsLast(op));
    const Filter filter = filterOf(op, stored ? *stored : unknown);
    const Shape kernel = op.integers("kernel");
    for (std::size_t axis = 0; axis < kernel.size() && kernel.size() == filter.size.size(); ++axis)
        op.agree(kernel[axis], filter.size[axis], "kernel", "filter");
    if (const auto window = Window::of(op, image)) {
        finish(image, filter, *window);
        oneOrEach(op, "bias", image.channels, "filter");
        op.yield(image.shape());
    }
}

void convolutionRule(Operation& op)
{
    withFilter(op, [&](Image& image, const Filter& filter, const Window& window) {
        const Dim groups = op.word("groups") == u"any" ? image.channels / filter.inputs : op.integer("groups", 1);
        op.agree(image.channels, groups * filter.inputs, "input", "filter");
        op.agree(filter.outputs / groups * groups, filter.outputs, "input", "filter");
        image.channels = filter.outputs;
        for (std::size_t axis = 0; axis < image.size.size(); ++axis) {
            image.size[axis] = window.positions(axis, image.size[axis], filter.size[axis], false);
            if (image.size[axis].isNegative())
                op.mismatch("input", "filter");
        }
        op.macs = image.batch * product(image.size) * op.in("filter").count();
    });
}

void transposedConvolutionRule(Operation& op)
{
    withFilter(op, [&](Image& image, const Filter& filter, const Window& window) {
        op.agree(image.channels, filter.inputs, "input", "filter");
        op.macs = image.batch * product(image.size) * op.in("filter").count();
        const std::size_t rank = image.size.size();
        const auto whole = op.list("output_shape");
        const bool statesAll = whole && whole->size() == rank + 2;
        image.channels = filter.outputs * (op.word("groups") == u"each" ? image.channels : op.integer("groups", 1));
        if (statesAll) {
            const Image stated(*whole, image.channelsLast);
            image.size = stated.size;
            if (op.has("output_shape"))
                image.batch = op.agree(image.batch, stated.batch, "input", "output_shape");
        } else if (op.has("output_shape") || (whole && whole->size() == rank)) {
            image.size = whole && whole->size() == rank ? *whole : Dims(rank);
        } else {
            Shape extra = op.integers("output_padding");
            extra.resize(rank);
            for (std::size_t axis = 0; axis < rank; ++axis)
                image.size[axis] = window.spread(axis, image.size[axis], filter.size[axis], extra[axis]);
        }
    });
}

/// Every value of the filter is applied once at each position of `map`: the result, or a transposed one's input.
Dim filterMacs(Operation& op, const Fact& map, Operation::Name role)
{
    const Fact& filter = op.in("filter");
    if (!map.shape || !filter.shape || map.shape->size() < 3 || filter.shape->size() < 3)
        return {};
    // A stated layout can be a mere default, so the filter has the last word.
    const bool isLast = isChannelsLast(op, role);
    for (const bool isExact : {true, false}) {
        for (const bool channelsLast : {isLast, !isLast}) {
            const Image image(*map.shape, channelsLast);
            const bool divides = (filter.count() / image.channels * image.channels).sameAs(filter.count());
            const bool isStated =
                channelsLast == isLast && !op.site().layout(role == "input", op.positionOf(role).value_or(0)).isEmpty();
            if (divides
                && (!isExact || isStated || image.channels == filter.shape->front()
                    || image.channels == filter.shape->back()))
                return image.batch * product(image.size) * filter.count();
        }
    }
    return {};
}

/// The state is the end of the input that the next call needs.
void causalRule(Operation& op)
{
    likeInput(op);
    const Dims* input = op.shape("input", 3, 3);
    if (const Dims* filter = op.shape("filter", 3, 3); input && filter)
        op.yield(replaced(*input, 2, (filter->back() - 1) * op.number("dilations", 1)), 1);
}

} // namespace

Entries convolutionKinds()
{
    constexpr std::string_view attributes =
        "layout filter_layout kernel strides dilations padding pads pad_pairs groups activation";
    constexpr const char* eachChannel =
        QT_TRANSLATE_NOOP("tomo::Text", "Convolves each channel with filters of its own.");
    constexpr auto macs = [](Operation& op) { return filterMacs(op, op.out(), "output"); };
    return {
        {.name = "convolution",
         .category = Category::Layer,
         .description = QT_TRANSLATE_NOOP("tomo::Text", "Slides learned filters over the input."),
         .inputs = "input filter bias?",
         .attributes = attributes,
         .rule = convolutionRule,
         .macs = macs},
        {"causal_convolution", Category::Layer, eachChannel, "input filter bias? state?", "output state", "dilations",
         causalRule, macs},
        {.name = "depthwise_convolution",
         .category = Category::Layer,
         .description = eachChannel,
         .inputs = "input filter bias?",
         .attributes = attributes,
         .rule = convolutionRule,
         .macs = macs,
         .family = "convolution"},
        {.name = "transposed_convolution",
         .category = Category::Layer,
         .description = QT_TRANSLATE_NOOP(
             "tomo::Text", "Spreads each input value through learned filters, usually to enlarge an image."),
         .inputs = "input filter bias?",
         .attributes = "layout filter_layout kernel strides dilations padding pads pad_pairs groups activation "
                       "output_shape output_padding",
         .rule = transposedConvolutionRule,
         .macs = [](Operation& op) { return filterMacs(op, op.in("input"), "input"); },
         .spellsShape = "output_shape"},
    };
}

} // namespace tomo::ops
