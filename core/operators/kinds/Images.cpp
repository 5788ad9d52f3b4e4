#include "core/operators/kinds/Entries.h"

#include "core/operators/kinds/Window.h"

namespace tomo::ops {
namespace {

std::optional<Image> imageOf(Operation& op)
{
    const Dims* input = op.shape("input", 3);
    return input ? std::optional(Image(*input, isChannelsLast(op))) : std::nullopt;
}

void poolRule(Operation& op)
{
    auto image = imageOf(op);
    if (!image)
        return;
    if (op.flag("global")) {
        std::ranges::fill(image->size, Dim(1));
    } else {
        const auto kernel = op.isGiven("kernel") ? Window::perAxis(op, "kernel", *image) : std::nullopt;
        const auto window = Window::of(op, *image);
        if (!kernel || !window)
            return;
        const bool roundsUp = QStringList{"1", "true", "ceil"}.contains(op.word("ceil_mode"));
        for (std::size_t axis = 0; axis < kernel->size(); ++axis) {
            const Dim size = window->positions(axis, image->size[axis], (*kernel)[axis], roundsUp);
            // Runtimes differ on a window that is larger than the image.
            image->size[axis] = size.number() < 1 ? Dim() : size;
        }
    }
    op.yield(image->shape());
    op.yield(image->shape(), 1);
}

void unpoolRule(Operation& op)
{
    auto image = imageOf(op);
    if (op.has("output_shape")) {
        op.out().shape = op.list("output_shape");
    } else if (image) {
        const auto kernel = Window::perAxis(op, "kernel", *image);
        const auto window = Window::of(op, *image);
        for (std::size_t axis = 0; kernel && window && axis < kernel->size(); ++axis)
            image->size[axis] = window->spread(axis, image->size[axis], (*kernel)[axis], 0);
        op.yield(image->shape());
    }
}

Dim scaled(Dim size, Dim scale)
{
    if (!size.isKnown() || !(std::abs(scale.number()) < 1e30))
        return scale.number() == std::floor(scale.number()) ? size * scale : Dim();
    // Runtimes multiply in single precision, and so differ from the exact product just below a whole number.
    return std::floor(static_cast<float>(size.number()) * static_cast<float>(scale.number()));
}

void keepAspectRatio(const Dims& input, const Shape& axes, Dims& sizes, bool takesSmallest)
{
    Dim scale = takesSmallest ? INFINITY : 0;
    for (std::size_t index = 0; index < axes.size() && scale.isKnown(); ++index) {
        const double own = sizes[index].number() / input[axes[index]].number();
        if (std::isnan(own) || (own < scale.number()) == takesSmallest)
            scale = own;
    }
    for (std::size_t index = 0; index < axes.size(); ++index)
        sizes[index] = std::round(scale.number() * input[axes[index]].number());
}

void resizeRule(Operation& op)
{
    const Dims* input = op.shape("input", 1);
    if (!input)
        return;
    const auto rank = std::ssize(*input);
    auto sizes = op.list("size");
    const bool isScaled = !op.isGiven("size") || (sizes && sizes->empty());
    const Operation::Name name = isScaled ? "scales" : "size";
    if (isScaled)
        sizes = op.list("scales");
    Shape axes = op.integers("axes");
    if (!sizes || sizes->empty() || !op.axes("axes", input->size()))
        return op.yield(Dims(input->size()));
    if (axes.empty()) {
        const bool isSpatial = std::ssize(*sizes) + 2 == rank && op.isGiven("layout");
        for (std::int64_t axis = 0; axis < (isSpatial ? rank - 2 : rank); ++axis)
            axes.push_back(axis + (!isSpatial ? 0 : isChannelsLast(op) ? 1 : 2));
    }
    if (axes.size() != sizes->size() || std::ranges::any_of(*sizes, &Dim::isNegative))
        return op.mismatch("input", name);
    for (std::int64_t& axis : axes)
        axis += axis < 0 ? rank : 0;
    if (const QString policy = op.word("aspect_ratio"); !isScaled && policy.startsWith(u"not_"))
        keepAspectRatio(*input, axes, *sizes, policy == u"not_larger");
    Dims shape = *input;
    const bool isCropped = isScaled && op.word("coordinates") == u"tf_crop_and_resize";
    for (std::size_t index = 0; index < axes.size(); ++index)
        shape[axes[index]] = isCropped ? Dim()
            : isScaled                 ? scaled(shape[axes[index]], (*sizes)[index])
                                       : (*sizes)[index];
    op.yield(shape);
}

void regionRule(Operation& op)
{
    auto image = imageOf(op);
    const Dims* regions = op.shape("regions", 1);
    const auto size = op.list("size");
    if (image && size && size->size() == image->size.size()) {
        image->batch = regions ? regions->front() : Dim();
        image->size = *size;
        op.yield(image->shape());
    }
}

void gridRule(Operation& op)
{
    const Dims* grid = op.shape("grid", 3);
    if (auto image = imageOf(op); image && grid) {
        image->size = part(*grid, 1, grid->size() - 1);
        op.yield(image->shape());
    }
}

void columnsRule(Operation& op)
{
    const Dims* input = op.shape("input", 3, 3);
    const auto size = op.list("size");
    const auto block = op.list("block");
    if (input && size && block)
        op.yield(joined({(*input)[0], (*input)[1] / product(*block)}, *size));
}

Dim dividedEvenly(Operation& op, Dim size, Dim divisor)
{
    op.agree(size / divisor * divisor, size, "input", "block");
    return size / divisor;
}

void depthRule(Operation& op, bool toDepth)
{
    auto image = imageOf(op);
    const auto block = image && op.isGiven("block") ? Window::perAxis(op, "block", *image) : std::nullopt;
    if (!block)
        return;
    for (std::size_t axis = 0; axis < block->size(); ++axis) {
        const Dim step = (*block)[axis];
        image->size[axis] = toDepth ? dividedEvenly(op, image->size[axis], step) : image->size[axis] * step;
        image->channels = toDepth ? image->channels * step : dividedEvenly(op, image->channels, step);
    }
    op.yield(image->shape());
}

void batchRule(Operation& op, bool toBatch)
{
    const Dims* input = op.shape("input", 2);
    auto block = op.list("block");
    const auto margins = op.list(toBatch ? "pad_pairs" : "crops");
    if (!input || !block || !margins)
        return;
    if (block->size() == 1 && margins->size() == 4)
        block->push_back(Dim(block->front()));
    if (block->size() >= input->size() || margins->size() != 2 * block->size())
        return op.mismatch("input", "block");
    Dims shape = *input;
    const std::size_t first = isChannelsLast(op) ? 1 : shape.size() - block->size();
    for (std::size_t axis = 0; axis < block->size(); ++axis) {
        const Dim margin = (*margins)[2 * axis] + (*margins)[2 * axis + 1];
        Dim& size = shape[first + axis];
        size = toBatch ? dividedEvenly(op, size + margin, (*block)[axis]) : size * (*block)[axis] - margin;
    }
    shape[0] = toBatch ? shape[0] * product(*block) : dividedEvenly(op, shape[0], product(*block));
    op.yield(shape);
}

} // namespace

Entries imageKinds()
{
    constexpr const char* largest = QT_TRANSLATE_NOOP("tomo::Text", "Keeps the largest value of each window.");
    constexpr const char* averages = QT_TRANSLATE_NOOP("tomo::Text", "Averages each window.");
    constexpr const char* sumsUp = QT_TRANSLATE_NOOP("tomo::Text", "Sums up each window or region in one value.");
    constexpr const char* resamples = QT_TRANSLATE_NOOP("tomo::Text", "Resamples an image to another size.");
    constexpr const char* moves = QT_TRANSLATE_NOOP("tomo::Text", "Moves blocks of values between axes.");
    const auto pool = [](std::string_view names, const char* description, std::string_view outputs = "output") {
        return Kind{.name = names,
                    .category = Category::Pooling,
                    .description = description,
                    .outputs = outputs,
                    .attributes = "layout kernel strides dilations padding pads pad_pairs ceil_mode global activation",
                    .rule = poolRule,
                    .family = "pool"};
    };
    const auto resize = [](std::string_view name, Category category, const char* description) {
        return Kind{.name = name,
                    .category = category,
                    .description = description,
                    .inputs = "input size? scales?",
                    .attributes = "layout size scales axes mode coordinates aspect_ratio",
                    .rule = resizeRule,
                    .spellsShape = "size"};
    };
    return {
        pool("max_pool", largest, "output indices:index_type"),
        pool("average_pool", averages),
        pool("pool lp_pool", sumsUp),
        resize("adaptive_max_pool", Category::Pooling, largest),
        resize("adaptive_average_pool", Category::Pooling, averages),
        {"roi_pool roi_align", Category::Pooling, sumsUp, "input regions batch_indices?", "output", "layout size",
         regionRule},
        {"position_sensitive_pool", Category::Pooling, sumsUp, "input regions"},
        {"max_unpool", Category::Data, resamples, "input indices output_shape?", "output",
         "layout kernel strides pads output_shape", unpoolRule},
        resize("resize", Category::Data, resamples),
        {.name = "resample",
         .category = Category::Data,
         .description = resamples,
         .inputs = "input size?",
         .family = "resize"},
        {"crop_and_resize", Category::Data, resamples, "input regions batch_indices size", "output:float32",
         "layout size", regionRule},
        {"grid_sample", Category::Data, resamples, "input grid", "output", "layout", gridRule},
        {"affine_grid", Category::Data, resamples, "input size", "output", "size",
         [](Operation& op) {
             if (const auto size = op.list("size"); size && size->size() > 2)
                 op.yield(joined(without(*size, 1), {size->size() - 2}));
         }},
        {"col2im", Category::Data, moves, "input size block", "output", "size block", columnsRule},
        {"space_to_depth", Category::Data, moves, "input", "output", "layout block",
         [](Operation& op) { depthRule(op, true); }},
        {"depth_to_space", Category::Data, moves, "input", "output", "layout block",
         [](Operation& op) { depthRule(op, false); }},
        {"space_to_batch", Category::Data, moves, "input block pad_pairs", "output", "layout block pad_pairs",
         [](Operation& op) { batchRule(op, true); }},
        {"batch_to_space", Category::Data, moves, "input block crops", "output", "layout block crops",
         [](Operation& op) { batchRule(op, false); }},
        {"shuffle_channel", Category::Data, moves, "input", "output", "", likeInput},
        {"image_preprocessing", Category::Data,
         QT_TRANSLATE_NOOP("tomo::Text", "Crops, converts and normalizes an image on the device."),
         "input? parameters?"},
    };
}

} // namespace tomo::ops
