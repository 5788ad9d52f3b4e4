#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

void perChannelRule(Operation& op)
{
    likeInput(op);
    const Dims* input = op.shape("input");
    if (input && input->size() > 1 && op.isGiven("layout")) {
        for (const Operation::Name role : {"scale", "bias", "mean", "variance"})
            oneOrEach(op, role, isChannelsLast(op) ? input->back() : (*input)[1], "input");
    }
    for (std::size_t position = 1; position < op.resultCount(); ++position)
        op.out(position).shape = op.in("scale").shape;
}

void trailingAxesRule(Operation& op)
{
    likeInput(op);
    const Dims* input = op.shape("input", 1);
    const auto axis = input ? op.axis("axis", -1, input->size()) : std::nullopt;
    if (!axis)
        return;
    for (const Operation::Name role : {"scale", "bias"}) {
        if (const Dims* factors = op.shape(role);
            factors && !product(*factors).sameAs(product(part(*input, *axis))) && !broadcast(*input, *factors))
            op.mismatch("input", role);
    }
    const Dims statistics = joined(part(*input, 0, *axis), Dims(input->size() - *axis, 1));
    op.yield(statistics, 1);
    op.yield(statistics, 2);
    op.yield(*input, 3);
}

void embeddingNormRule(Operation& op)
{
    const Dims* ids = op.shape("ids", 2, 2);
    const Dims* table = op.shape("table", 2, 2);
    if (ids && table) {
        op.yield(joined(*ids, {table->back()}));
        op.yield({ids->front()}, 1);
        op.yield(joined(*ids, {table->back()}), 2);
    }
}

} // namespace

Entries normalizationKinds()
{
    constexpr auto category = Category::Normalization;
    constexpr const char* overBatches =
        QT_TRANSLATE_NOOP("tomo::Text", "Normalizes each channel by a mean and a variance taken over batches.");
    constexpr const char* ownMean =
        QT_TRANSLATE_NOOP("tomo::Text", "Normalizes each sample by its own mean and variance.");
    constexpr const char* magnitude = QT_TRANSLATE_NOOP("tomo::Text", "Divides vectors by their magnitude.");
    return {
        {"batch_norm", category, overBatches, "input scale? bias? mean? variance?",
         "output mean:mean variance:variance saved_mean:mean saved_variance:variance", "layout epsilon",
         perChannelRule},
        {"batch_statistics", category, overBatches, "input*"},
        {"layer_norm", category, ownMean, "input scale? bias?", "output mean:float32 deviation:float32", "axis epsilon",
         trailingAxesRule},
        {"skip_layer_norm", category, ownMean, "input skip scale bias? skip_bias?",
         "output mean:float32 deviation:float32 sum", "axis epsilon", trailingAxesRule},
        {"embedding_layer_norm", category, ownMean,
         "ids segment_ids? table position_table segment_table? scale bias mask? positions?",
         "output:table mask_index:int32 sum:table", "epsilon", embeddingNormRule},
        {"instance_norm", category, ownMean, "input scale? bias?", "output", "layout epsilon", perChannelRule},
        {"group_norm mvn", category, ownMean, "input scale? bias?", "output", "groups epsilon", likeInput},
        {"rms_norm", category, magnitude, "input scale? bias?", "output deviation:float32", "axis epsilon",
         trailingAxesRule},
        {"l2_normalize", category, magnitude, "input", "output", "axis epsilon", likeInput},
        {"lrn", category, QT_TRANSLATE_NOOP("tomo::Text", "Divides by the energy of neighbouring channels."), "input",
         "output", "", likeInput},
        {"scale", category,
         QT_TRANSLATE_NOOP("tomo::Text", "Multiplies each channel by a factor and may add an offset."),
         "input scale? bias?", "output", "axis", likeInput},
    };
}

} // namespace tomo::ops
