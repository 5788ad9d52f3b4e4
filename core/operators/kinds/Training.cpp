#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

void likelihoodLossRule(Operation& op)
{
    op.out().shape = op.word("reduction") == u"none" ? op.in("labels").shape : Dims();
    op.out(1).shape = op.in("input").shape;
}

/// After a rate and a count come the weights, their gradients and their states. The results are the new weights and
/// states.
void updateRule(Operation& op)
{
    const std::vector<Fact> inputs = op.all("input");
    const std::size_t weights = inputs.size() - std::min(inputs.size(), op.resultCount());
    for (std::size_t position = 0; weights > 0 && position < op.resultCount(); ++position)
        op.out(position) = inputs[position % weights].withoutValues();
}

} // namespace

Entries trainingKinds()
{
    constexpr auto category = Category::Other;
    constexpr const char* loss = QT_TRANSLATE_NOOP("tomo::Text", "Measures how far predictions are from their labels.");
    constexpr const char* gradient = QT_TRANSLATE_NOOP("tomo::Text", "Computes a gradient for training.");
    constexpr const char* updates = QT_TRANSLATE_NOOP("tomo::Text", "Updates weights during training.");
    return {
        {"dropout", category, QT_TRANSLATE_NOOP("tomo::Text", "Zeroes random elements during training."),
         "input ratio? training?", "output mask:mask_type", "mask_type",
         [](Operation& op) {
             likeInput(op);
             if (op.isGiven("mask_type"))
                 op.out(1).shape = op.out().shape;
         }},
        {"likelihood_loss", category, loss, "input labels weights?", "loss log_probabilities", "reduction",
         likelihoodLossRule},
        {"loss", category, loss, "input labels weights?"},
        {"element_gradient", category, gradient, "gradient input?", "output:gradient", "",
         [](Operation& op) { op.out().shape = op.in("gradient").shape; }},
        {"pool_gradient", category, gradient, "input output? gradient?", "output", "", likeInput},
        {"filter_gradient", category, gradient, "gradient input sizes?", "output", "", nullptr,
         [](Operation& op) {
             // Each value of the gradient meets one channel's filter.
             const Fact& filter = op.out();
             return filter.shape && !filter.shape->empty()
                 ? op.in("gradient").count() * (filter.count() / filter.shape->front())
                 : Dim();
         }},
        {"gradient", category, gradient, "input*"},
        {.name = "layer_gradient",
         .category = category,
         .description = gradient,
         .inputs = "input*",
         .macs = unknownMacs},
        {"weight_update", category, updates, "rate count input*", "output*", "", updateRule},
        {.name = "optimizer", .category = category, .description = updates, .inputs = "input*", .hasSideEffects = true},
    };
}

} // namespace tomo::ops
