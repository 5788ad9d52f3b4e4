#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

void alongAxis(Operation& op)
{
    likeInput(op);
    if (const Dims* input = op.shape("input"); input && !input->empty())
        op.axis("axis", -1, input->size());
}

void slopedRule(Operation& op)
{
    likeInput(op);
    const Dims* input = op.shape("input");
    const Dims* slope = op.shape("slope");
    if (!input || !slope || op.flag("per_channel"))
        return;
    if (const auto both = broadcast(*input, *slope))
        op.yield(*both);
    else
        op.mismatch("input", "slope");
}

void gatedRule(Operation& op)
{
    const Dims* input = op.shape("input", 1);
    if (const auto axis = input ? op.axis("axis", -1, input->size()) : std::nullopt)
        op.yield(replaced(*input, *axis, (*input)[*axis] / 2));
}

} // namespace

void likeInput(Operation& op)
{
    const std::size_t position = op.positionOf("input").value_or(0);
    if (position < op.operands().size() && op.operands()[position])
        op.out().shape = op.operands()[position]->shape;
}

Entries activationKinds()
{
    constexpr auto category = Category::Activation;
    constexpr const char* limits = QT_TRANSLATE_NOOP("tomo::Text", "Limits values to a range.");
    constexpr const char* slopes = QT_TRANSLATE_NOOP("tomo::Text", "Scales negative values by a slope.");
    constexpr const char* damps =
        QT_TRANSLATE_NOOP("tomo::Text", "Passes large values and damps negative ones along a curve.");
    constexpr const char* shares = QT_TRANSLATE_NOOP("tomo::Text", "Turns scores into shares that sum to 1.");
    const auto plain = [](std::string_view names, const char* description, std::string_view attributes = {}) {
        return Kind{.name = names,
                    .category = category,
                    .description = description,
                    .attributes = attributes,
                    .rule = likeInput};
    };
    return {
        plain("relu", QT_TRANSLATE_NOOP("tomo::Text", "Replaces negative values with zero.")),
        plain("relu6 relu_n1_to_1 relu_0_to_1 hard_tanh thresholded_relu shrink", limits),
        {"clip", category, limits, "input min? max?", "output", "min max",
         [](Operation& op) {
             likeInput(op);
             if (op.out().count().number() <= maxFollowedValues) {
                 for (const Dim value : op.valued("input").values) {
                     const Dim low = op.number("min", -INFINITY);
                     const Dim high = op.number("max", INFINITY);
                     const bool isKnown = value.isKnown() && low.isKnown() && high.isKnown();
                     op.out().values.push_back(isKnown ? std::min(std::max(value.number(), low.number()), high.number())
                                                       : Dim());
                 }
             }
         }},
        plain("leaky_relu", slopes, "alpha"),
        {"prelu", category, slopes, "input slope", "output", "per_channel", slopedRule},
        plain("sigmoid hard_sigmoid", QT_TRANSLATE_NOOP("tomo::Text", "Squeezes values to between 0 and 1.")),
        plain("tanh softsign", QT_TRANSLATE_NOOP("tomo::Text", "Squeezes values to between -1 and 1.")),
        {"gelu fast_gelu", category, damps, "input bias?", "output", "approximate", likeInput},
        plain("swish hard_swish mish elu selu celu softplus", damps),
        {"ge_glu swi_glu", category, damps, "x y", "output", "", elementWise},
        {"glu", category, damps, "input", "output", "axis", gatedRule},
        {"softmax hardmax", category, shares, "input axis?", "output", "axis", alongAxis},
        {"log_softmax", category, QT_TRANSLATE_NOOP("tomo::Text", "Takes the logarithm of a softmax."), "input axis?",
         "output", "axis", alongAxis},
        plain("activation", QT_TRANSLATE_NOOP("tomo::Text", "Applies the non-linear function that an attribute names."),
              "function"),
    };
}

} // namespace tomo::ops
