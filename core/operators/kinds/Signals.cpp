#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

Dim binsOf(Operation& op, Dim length, bool byDefault)
{
    return op.flag("one_sided", byDefault) ? length / 2 + 1 : length;
}

/// A complex number is a last axis of two.
void dftRule(Operation& op)
{
    const Dims* input = op.shape("input", 2);
    const auto axis = input ? op.axis("axis", -2, input->size()) : std::nullopt;
    if (!axis)
        return;
    const bool givesReals = op.flag("inverse") && op.flag("one_sided");
    const Dim size = (*input)[*axis];
    const Dim length = givesReals ? op.number("length", (size - 1) * 2) : binsOf(op, op.number("length", size), false);
    op.yield(replaced(replaced(*input, *axis, length), input->size() - 1, givesReals ? 1 : 2));
}

void stftRule(Operation& op)
{
    if (const Dims* input = op.shape("input", 2, 3)) {
        const Dim length = op.number("length", op.in("window").count());
        op.yield({(*input)[0], ((*input)[1] - length) / op.number("step") + 1, binsOf(op, length, true), 2});
    }
}

void realFftRule(Operation& op)
{
    const Dims* input = op.shape("input", 1);
    auto lengths = op.list("length");
    if (!input || !lengths || lengths->empty() || lengths->size() > input->size())
        return;
    lengths->back() = (lengths->back() / 2 + 1) * (op.flag("interleaved") ? 2 : 1);
    op.yield(joined(part(*input, 0, input->size() - lengths->size()), *lengths));
}

void spectrogramRule(Operation& op)
{
    if (const Dims* input = op.shape("input", 2, 2)) {
        const Dim window = op.number("length");
        const Dim frames = (input->front() - window) / op.number("step") + 1;
        op.yield({input->back(), frames.isNegative() ? 0 : frames,
                  Dim(std::exp2(std::ceil(std::log2(window.number())))) / 2 + 1});
    }
}

/// The last axis becomes the channels.
void filterBankRule(Operation& op)
{
    if (const Dims* input = op.shape("input", 1))
        op.yield(replaced(*input, input->size() - 1, op.number("channels")));
}

} // namespace

Entries signalKinds()
{
    constexpr auto category = Category::Arithmetic;
    constexpr const char* spectrum = QT_TRANSLATE_NOOP("tomo::Text", "Turns a signal into its frequencies.");
    constexpr const char* prepares = QT_TRANSLATE_NOOP("tomo::Text", "Prepares the features of a sound.");
    return {
        {"dft", category, spectrum, "input length? axis?", "output", "length axis one_sided inverse", dftRule},
        {"stft", category, spectrum, "input step window? length?", "output", "step length one_sided", stftRule},
        {"real_fft", category, spectrum, "input length", "output:stored", "length interleaved", realFftRule},
        {"spectrogram", category, spectrum, "input", "output", "length step", spectrogramRule},
        {"window_function", category, prepares, "length", "output:dtype", "length dtype",
         [](Operation& op) { op.yield({op.number("length")}); }},
        {"mel_matrix", category, prepares, "channels length rate low high", "output:dtype", "channels length dtype",
         [](Operation& op) { op.yield({op.number("length") / 2 + 1, op.number("channels")}); }},
        {"filter_bank", category, prepares, "input parameters*", "output:stored", "channels", filterBankRule},
        {"signal_scaling", category, prepares, "input", "output shift:int32", "",
         [](Operation& op) {
             likeInput(op);
             op.yield({}, 1);
         }},
        {"signal_energy", category, prepares, "input", "output:stored", "",
         [](Operation& op) {
             if (const Dims* input = op.shape("input", 1))
                 op.yield(replaced(*input, input->size() - 1, input->back() / 2));
         }},
        {"signal_filter", category, prepares, "input parameters*", "output:stored noise:stored", "",
         [](Operation& op) {
             likeInput(op);
             op.out(1).shape = op.out().shape;
         }},
    };
}

} // namespace tomo::ops
