#include "core/operators/kinds/Entries.h"

namespace tomo::ops {
namespace {

/// All gates lie in two weights: directions × (gates × units) × features, and the same with units as the features.
void stackedGatesRule(Operation& op)
{
    const Dims* input = op.shape("input", 3, 3);
    const Dims* weights = op.shape("weights", 3, 3);
    const Dims* recurrent = op.shape("recurrent_weights", 3, 3);
    const bool isBatchFirst = op.flag("batch_first");
    const Dim steps = input ? (*input)[isBatchFirst ? 1 : 0] : Dim();
    const Dim batch = input ? (*input)[isBatchFirst ? 0 : 1] : Dim();
    const Dim directions = recurrent ? recurrent->front() : op.word("direction") == u"bidirectional" ? 2 : 1;
    const std::size_t featureAxis = op.flag("transposed_weights") ? 1 : 2;
    const Dim units =
        op.agree(op.number("units"), recurrent ? (*recurrent)[featureAxis] : Dim(), "units", "recurrent_weights");
    if (input && weights)
        op.agree(input->back(), (*weights)[featureAxis], "input", "weights");
    op.yield(isBatchFirst ? Dims{batch, steps, directions, units} : Dims{steps, directions, batch, units});
    const Dims state = isBatchFirst ? Dims{batch, directions, units} : Dims{directions, batch, units};
    op.yield(state, 1);
    op.yield(state, 2);
    for (const Operation::Name role : {"state", "cell_state"}) {
        const Dims* given = op.shape(role, 3, 3);
        for (std::size_t axis = 0; given && axis < state.size(); ++axis)
            op.agree((*given)[axis], state[axis], role, "input");
    }
    op.agree(op.in("peepholes").count(), directions * units * 3, "peepholes", "units");
    if (weights && op.flag("two_biases"))
        op.agree(op.in("bias").count(), directions * (*weights)[3 - featureAxis] * 2, "bias", "weights");
}

/// Each weight matrix is applied once for each time step and batch entry.
Dim recurrenceMacs(Operation& op)
{
    const Dims* input = op.shape("input");
    Dim values = 0;
    for (const Role& role : op.binding().inputs.all()) {
        const bool isMatrix = role.name.ends_with("weights") || role.name.find("input_to_") != std::string_view::npos
            || role.name.find("recurrent_to_") != std::string_view::npos;
        if (isMatrix && op.has(role.name))
            values = values + op.in(role.name).count();
    }
    return input && !input->empty() && !values.is(0) ? product(part(*input, 0, input->size() - 1)) * values : Dim();
}

/// The result is the input with the cell's units as its features. A second direction adds to them or is a second
/// result.
void cellRule(Operation& op, Operation::Name forward, Operation::Name backward, std::size_t axis)
{
    const Dims* input = op.shape("input", 2);
    const auto units = [&](Operation::Name role) {
        const Dims* weights = op.shape(role);
        return weights && weights->size() == 2 ? (*weights)[axis] : Dim();
    };
    if (!input || !op.has(forward))
        return;
    if (const Dims* weights = op.shape(op.has("weights") ? "weights" : "input_to_output", 2, 2))
        op.agree(input->back(), weights->back(), "input", op.has("weights") ? "weights" : "input_to_output");
    const bool isMerged = op.has(backward) && op.flag("merge_outputs");
    op.yield(replaced(*input, input->size() - 1, units(forward) + (isMerged ? units(backward) : 0)));
    op.yield(replaced(*input, input->size() - 1, units(backward)), 1);
    // A state keeps its size when the model is resized.
    const Operation::Name state = op.has("state") ? "state" : "output_state";
    const Dim batch = (*input)[input->size() == 3 && op.flag("time_major") ? 1 : 0];
    op.agree(op.in(state).count(), batch * units(forward), state, "input");
}

void svdfRule(Operation& op)
{
    const Dims* input = op.shape("input", 2, 2);
    const Dims* weights = op.shape("feature_weights", 2, 2);
    if (op.integer("rank", 1) < 1)
        return op.impossible("rank");
    if (input && weights) {
        op.agree(input->back(), weights->back(), "input", "feature_weights");
        op.yield({input->front(), weights->front() / op.integer("rank", 1)});
    }
}

void fusedGruRule(Operation& op)
{
    const Dims* input = op.shape("input", 3, 3);
    const Dims* state = op.shape("state", 1);
    if (!input || !state)
        return;
    // Converters do not set time_major, so the state's batch has to tell where the steps are.
    const std::size_t stepAxis = (*input)[1].sameAs(op.in("state").count() / state->back()) ? 0 : 1;
    const Dims sequence = replaced(*input, 2, state->back());
    op.yield(op.flag("return_sequences") ? sequence : replaced(sequence, stepAxis, 1));
}

/// All layers and directions lie in one flat weight.
void packedLstmRule(Operation& op)
{
    const Dims* input = op.shape("input", 3, 3);
    if (!input)
        return;
    const Dim units = op.number("units");
    const Dim projected = op.integer("projection", 0) > 0 ? op.number("projection") : units;
    const Dim directions = op.flag("bidirectional") ? 2 : 1;
    const Dim layers = op.number("layers", 1);
    op.yield(replaced(*input, 2, directions * projected));
    for (const Operation::Name role : {"state", "cell_state"}) {
        if (const Dims* state = op.shape(role, 3, 3)) {
            op.agree(state->front(), layers * directions, role, "layers");
            op.agree((*state)[1], (*input)[1], role, "input");
            op.agree(state->back(), role == "state" ? projected : units, role, "units");
        }
    }
    op.out(1).shape = op.in("state").shape;
    op.out(2).shape = op.in("cell_state").shape;
    const Dim features = input->back() + (layers - 1) * directions * projected + layers * projected;
    op.macs =
        (*input)[0] * (*input)[1] * directions * units * (4 * features + (projected == units ? 0 : layers * projected));
}

} // namespace

Entries recurrentKinds()
{
    constexpr const char* gated =
        QT_TRANSLATE_NOOP("tomo::Text", "Runs a recurrent cell with a gated long-term state.");
    constexpr const char* carries =
        QT_TRANSLATE_NOOP("tomo::Text", "Runs a cell that carries a state from step to step.");
    constexpr std::string_view stacked = "input weights recurrent_weights bias? lengths? state? cell_state? peepholes?";
    constexpr std::string_view stackedAttributes = "units direction batch_first transposed_weights two_biases";
    constexpr auto gatesRule = [](Operation& op) {
        cellRule(op, "recurrent_to_output", "backward_recurrent_to_output", 1);
    };
    const auto cell = [](std::string_view family, Kind kind) {
        kind.family = family;
        kind.macs = recurrenceMacs;
        // Formats that keep the state in a tensor of the graph change it in place.
        kind.hasSideEffects = kind.rule != stackedGatesRule && kind.rule != packedLstmRule;
        return kind;
    };
    constexpr auto layer = Category::Layer;
    return {
        cell("lstm", {"lstm", layer, gated, stacked, "output state cell_state", stackedAttributes, stackedGatesRule}),
        cell("gru", {"gru", layer, carries, stacked, "output state", stackedAttributes, stackedGatesRule}),
        cell("rnn", {"rnn", layer, carries, stacked, "output state", stackedAttributes, stackedGatesRule}),
        cell("lstm",
             {"gate_lstm", layer, gated,
              "input input_to_input? input_to_forget? input_to_cell? input_to_output? recurrent_to_input? "
              "recurrent_to_forget? recurrent_to_cell? recurrent_to_output? cell_to_input? cell_to_forget? "
              "cell_to_output? input_bias? forget_bias? cell_bias? output_bias? projection_weights? projection_bias? "
              "output_state? cell_state? input_norm? forget_norm? cell_norm? output_norm?",
              "output", "time_major", gatesRule}),
        cell("lstm",
             {"bidirectional_lstm", layer, gated,
              "input input_to_input? input_to_forget input_to_cell input_to_output recurrent_to_input? "
              "recurrent_to_forget recurrent_to_cell recurrent_to_output cell_to_input? cell_to_forget? "
              "cell_to_output? input_bias? forget_bias cell_bias output_bias projection_weights? projection_bias? "
              "backward_input_to_input? backward_input_to_forget backward_input_to_cell backward_input_to_output "
              "backward_recurrent_to_input? backward_recurrent_to_forget backward_recurrent_to_cell "
              "backward_recurrent_to_output",
              "output backward_output", "time_major merge_outputs", gatesRule}),
        cell("lstm",
             {"packed_lstm", layer, gated, "input state cell_state packed", "output state cell_state reserve workspace",
              "units layers bidirectional projection", packedLstmRule}),
        cell("lstm", {"fused_lstm", layer, gated, "input weights bias?"}),
        cell("rnn",
             {"basic_rnn", layer, carries,
              "input weights recurrent_weights bias state? backward_weights? backward_recurrent_weights? "
              "backward_bias? backward_state?",
              "output backward_output", "time_major merge_outputs activation",
              [](Operation& op) { cellRule(op, "weights", "backward_weights", 0); }}),
        cell("gru",
             {"fused_gru", layer, carries, "input weights bias? recurrent_weights recurrent_bias? state?", "output",
              "return_sequences", fusedGruRule}),
        cell("svdf",
             {"svdf", layer, carries, "input feature_weights time_weights bias? state?", "output", "rank activation",
              svdfRule}),
    };
}

} // namespace tomo::ops
