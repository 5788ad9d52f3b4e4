#include "core/operators/kinds/Entries.h"

#include "core/tensor/Elements.h"

namespace tomo::ops {
namespace {

void castRule(Operation& op)
{
    likeInput(op);
    const ElementType to = op.out().element;
    const bool isWide = bitsOf(to) >= 32 && !isComplex(to);
    if ((!isWide && to != ElementType::Bool) || !(op.out().count().number() <= maxFollowedValues))
        return;
    for (Dim value : op.valued("input").values) {
        if (to == ElementType::Bool)
            value = value.isKnown() ? Dim(!value.is(0)) : Dim();
        else if (value.isKnown() && isInteger(to))
            value = value.number() >= rangeOf(to).first && value.number() <= rangeOf(to).second
                ? std::trunc(value.number())
                : Dim();
        op.out().values.push_back(value);
    }
}

void bitcastRule(Operation& op)
{
    const Dims* input = op.shape("input");
    const int from = bitsOf(op.in("input").element);
    const int to = bitsOf(op.out().element);
    if (input && from != 0 && to != 0)
        op.yield(from == to ? *input : from > to ? joined(*input, {from / to}) : part(*input, 0, input->size() - 1));
}

void scaledRule(Operation& op)
{
    likeInput(op);
    const Dims* input = op.shape("input");
    const Dims* scale = op.shape("scale");
    if (!input || !scale || scale->size() != 1 || scale->front().is(1) || op.integer("block_size", 0) != 0)
        return;
    if (const auto axis = op.axis("axis", 1, input->size()))
        oneOrEach(op, "scale", (*input)[*axis], "input");
    oneOrEach(op, "zero_point", scale->front(), "scale");
}

/// Groups of codes below a radix become numbers of as few bits as they need.
void packingRule(Operation& op)
{
    const Dims* input = op.shape("input", 1);
    if (const auto axis = input ? op.axis("axis", -1, input->size()) : std::nullopt) {
        const Dim group = op.number("group_size", 1);
        const Dim width = op.number("bits", std::ceil(group.number() * std::log2(op.number("radix").number())));
        op.yield(
            replaced(*input, *axis,
                     op.number("count", ceilDiv(ceilDiv((*input)[*axis], group) * width, bitsOf(op.out().element)))));
    }
}

} // namespace

Entries conversionKinds()
{
    constexpr auto category = Category::Quantization;
    constexpr const char* converts = QT_TRANSLATE_NOOP("tomo::Text", "Converts to another element type.");
    constexpr const char* toIntegers =
        QT_TRANSLATE_NOOP("tomo::Text", "Maps values to integers by a scale and a zero point.");
    constexpr const char* toReals = QT_TRANSLATE_NOOP("tomo::Text", "Maps stored numbers back to real values.");
    constexpr const char* toSteps = QT_TRANSLATE_NOOP("tomo::Text", "Rounds values to the steps of a quantization.");
    return {
        {"cast", Category::Layout, converts, "input like?", "output:like|to", "to", castRule},
        {"bitcast", Category::Layout, converts, "input", "output:to", "to", bitcastRule},
        {"quantize", category, toIntegers, "input scale? zero_point?", "output:zero_point|to", "axis block_size to",
         scaledRule},
        {"dynamic_quantize", category, toIntegers, "input", "output:to scale:float32 zero_point:to", "to",
         [](Operation& op) {
             likeInput(op);
             op.yield({}, 1);
             op.yield({}, 2);
         }},
        {"dequantize", category, toReals, "input scale? zero_point?", "output:to|scale", "axis block_size to",
         scaledRule},
        {"pack_bits unpack_bits", category, converts, "input count?", "output:to",
         "axis bits radix group_size count to", packingRule},
        {"dequantize_blocks", category, toReals, "input", "output:to", "shape to",
         [](Operation& op) { op.out().shape = op.list("shape"); }},
        {"densify", category, toReals, "input", "output", "", likeInput},
        {"requantize", category, toSteps, "input", "output:to", "to", likeInput},
        {"fake_quantize", category, toSteps, "input min? max?", "output", "", likeInput},
    };
}

} // namespace tomo::ops
