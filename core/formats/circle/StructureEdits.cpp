#include "core/formats/circle/Edits.h"
#include "core/formats/circle/Operators.h"
#include "core/formats/circle/Rearranger.h"
#include "core/formats/circle/Tensors.h"
#include "core/operators/Vocabulary.h"

namespace tomo::circle {
namespace {

Indices positionsIn(const Rewriter& out, const std::vector<TensorId>& tensors)
{
    Indices positions;
    for (const TensorId tensor : tensors)
        positions.push_back(out.file.position(out.model, tensor));
    return positions;
}

Indices countTo(std::size_t count)
{
    return positionsOf(std::vector(count, true));
}

/// By position: the operators that `results` depend on, without looking behind `limits`. Those set in `isKept` stay.
std::vector<bool> operatorsBehind(const Rewriter& out, std::vector<TensorId> results, const std::set<TensorId>& limits,
                                  std::vector<bool> isKept)
{
    while (!results.empty()) {
        const TensorId tensor = results.back();
        results.pop_back();
        const NodeId producer =
            tensor == TensorId::None || limits.contains(tensor) ? NodeId::None : out.model[tensor].producer();
        if (producer == NodeId::None || isKept[out.file.position(out.model, producer)])
            continue;
        isKept[out.file.position(out.model, producer)] = true;
        for (const Port& port : out.model[producer].inputs())
            results.push_back(port.tensor);
    }
    return isKept;
}

/// By position: the tensors that the draft of a subgraph refers to.
std::vector<bool> usedTensors(Rewriter& out, GraphId graph)
{
    flat::Draft& subgraph = out.graph(graph);
    const auto& tensors = subgraph.tables(GraphSlot::Tensors);
    std::vector<bool> isUsed(tensors.size());
    Indices pending;
    const auto add = [&](const Indices& more) { pending.insert(pending.end(), more.begin(), more.end()); };
    for (const flat::Draft& op : subgraph.existingTables(GraphSlot::Operators)) {
        for (const int slot : {OperatorSlot::Inputs, OperatorSlot::Outputs, OperatorSlot::Intermediates})
            add(op.integers(slot));
    }
    for (const auto& [graphSlot, signatureSlot] : interfaceSlots) {
        add(subgraph.integers(graphSlot));
        for (flat::Draft& signature : out.root.existingTables(ModelSlot::Signatures)) {
            if (GraphId{signature.scalar<std::uint32_t>(SignatureSlot::Subgraph)} != graph)
                continue;
            for (const flat::Draft& alias : signature.existingTables(signatureSlot))
                pending.push_back(alias.scalar<std::int32_t>(AliasSlot::Tensor));
        }
    }
    while (!pending.empty()) {
        const std::int32_t index = pending.back();
        pending.pop_back();
        if (index < 0 || index >= std::ssize(tensors) || isUsed[index])
            continue;
        isUsed[index] = true;
        if (const flat::Table details = blockwiseOf(out.file.dialect, tensors[index].source()))
            add({details.scalar<std::int32_t>(BlockwiseSlot::Scales),
                 details.scalar<std::int32_t>(BlockwiseSlot::ZeroPoints)});
    }
    return isUsed;
}

/// `roots` and the subgraphs that they call, ascending. `operatorsOf` gives the operators that stay, by position.
template <typename OperatorsOf>
Indices calledSubgraphs(const Rewriter& out, const Indices& roots, const OperatorsOf& operatorsOf)
{
    std::vector<bool> isCalled(out.model.graphs.size());
    for (Indices pending = roots; !pending.empty();) {
        const auto graph = static_cast<GraphId>(pending.back());
        pending.pop_back();
        if (!out.model.has(graph) || isCalled[indexOf(graph)])
            continue;
        isCalled[indexOf(graph)] = true;
        for (const std::int32_t position : operatorsOf(graph)) {
            const NodeId node = out.model[graph].nodes[position];
            // Options that we cannot read may name any subgraph.
            if (const Options options = storedOptions(out.file.schema, out.file.tableOf(out.model, node));
                options.tag != 0 && !options.type)
                return countTo(isCalled.size());
            for (const GraphId called : out.model[node].subgraphs())
                pending.push_back(static_cast<std::int32_t>(called));
        }
    }
    return positionsOf(isCalled);
}

/// Removes an operator whose results have been dealt with, and those of them that nothing refers to.
Result<void> removeOperator(Rewriter& out, Rearranger& lists, NodeId id)
{
    const Node& node = out.model[id];
    Indices order = countTo(out.model[node.graph()].nodes.size());
    std::erase(order, out.file.position(out.model, id));
    lists.dropPlans();
    lists.arrangeOperators(node.graph(), order);
    const std::vector<bool> isUsed = usedTensors(out, node.graph());
    std::vector isKept(isUsed.size(), true);
    for (const Port& port : node.outputs()) {
        if (port.tensor != TensorId::None)
            isKept[out.file.position(out.model, port.tensor)] = isUsed[out.file.position(out.model, port.tensor)];
    }
    lists.keepTensors(node.graph(), isKept);
    return lists.finish();
}

/// Makes a tensor one that is computed or fed, not stored.
void makeDataless(flat::Draft& tensor)
{
    tensor.remove(TensorSlot::Buffer).remove(TensorSlot::Sparsity).remove(TensorSlot::IsVariable);
    tensor.remove(TensorSlot::Compression); // In TFLite, its external buffer.
}

bool isResource(const Model& model, const Port& port)
{
    return port.tensor != TensorId::None && model[port.tensor].type().otherElement == u"resource";
}

bool hasSideEffects(const Model& model, const Node& node)
{
    return node.outputs().empty() || !node.subgraphs().empty()
        || std::ranges::any_of(node.inputs(), [&](const Port& port) {
               return isResource(model, port) || (port.tensor != TensorId::None && model[port.tensor].isState());
           });
}

Indices usefulOperators(const Rewriter& out, GraphId id)
{
    const Graph& graph = out.model[id];
    std::vector<TensorId> results = graph.outputs;
    std::vector<bool> isKept;
    for (const NodeId node : graph.nodes) {
        isKept.push_back(hasSideEffects(out.model, out.model[node]));
        for (const Port& port : isKept.back() ? std::span(out.model[node].inputs()) : std::span<const Port>())
            results.push_back(port.tensor);
    }
    return positionsOf(operatorsBehind(out, results, {}, isKept));
}

/// The chosen inputs of a part, and then whatever else it reads that is neither stored nor computed.
Result<std::vector<TensorId>> inputsOfPart(Rewriter& out, GraphId graph, const Indices& operators,
                                           const edits::Extract& edit)
{
    const Model& model = out.model;
    std::set<TensorId> given(edit.inputs.begin(), edit.inputs.end());
    std::set<TensorId> read(edit.outputs.begin(), edit.outputs.end());
    if (given.size() != edit.inputs.size() || read.size() != edit.outputs.size())
        return failure(Text::tr("A tensor is named twice."));
    for (const std::int32_t position : operators) {
        const Node& node = model[model[graph].nodes[position]];
        for (const Port& port : node.inputs())
            read.insert(port.tensor);
        for (const Port& port : node.outputs()) {
            if (given.contains(port.tensor))
                return failure(
                    Text::tr("\"%1\" cannot be an input, because the part needs another result of its operator.")
                        .arg(model.nameOf(port.tensor)));
        }
    }
    std::vector<TensorId> inputs = edit.inputs;
    for (const TensorId input : edit.inputs) {
        if (!read.contains(input))
            return failure(Text::tr("No chosen output depends on \"%1\".").arg(model.nameOf(input)));
    }
    for (const TensorId input : model[graph].inputs) {
        if (!read.contains(input) || !given.insert(input).second)
            continue;
        inputs.push_back(input);
        if (!edit.inputs.empty())
            out.warnings.append(Text::tr("The part also needs the input \"%1\".").arg(model.nameOf(input)));
    }
    return inputs;
}

} // namespace

Result<void> applyEdit(Rewriter& out, const edits::RemoveNode& edit)
{
    const Model& model = out.model;
    const Node& node = model[edit.node];
    std::vector<TensorId> inputs = model[node.graph()].inputs;
    std::vector<TensorId> outputs = model[node.graph()].outputs;
    for (const Port& port : node.outputs()) {
        if (port.tensor == TensorId::None)
            continue;
        if (model[port.tensor].consumers().empty())
            std::erase(outputs, port.tensor);
        else
            inputs.push_back(port.tensor);
    }
    // When the last operator goes, what fed it is the new result.
    const bool losesOutput = outputs.size() != model[node.graph()].outputs.size();
    for (const Port& port : losesOutput ? node.inputs() : std::span<const Port>()) {
        if (port.tensor != TensorId::None && model[port.tensor].producer() != NodeId::None
            && model[port.tensor].consumers().size() == 1 && std::ranges::count(outputs, port.tensor) == 0)
            outputs.push_back(port.tensor);
    }
    if (losesOutput && outputs.empty())
        return failure(Text::tr("The graph would be left without an output."));
    Rearranger lists(out);
    lists.setInterface(node.graph(), positionsIn(out, inputs), positionsIn(out, outputs));
    return removeOperator(out, lists, edit.node);
}

Result<void> applyEdit(Rewriter& out, const edits::BypassNode& edit)
{
    const Node& node = out.model[edit.node];
    const Indices ends = positionsIn(out, {node.outputs()[0].tensor, node.inputs()[0].tensor});
    Rearranger lists(out);
    lists.replaceUses(node.graph(), ends[0], ends[1]);
    return removeOperator(out, lists, edit.node);
}

static QStringList unaryOperators(const Model& model)
{
    QStringList types = CircleFile::of(model).schema.enumeration("BuiltinOperator").names;
    types.removeIf([&](const QString& type) {
        const ops::Binding* binding = ops::Vocabulary::of(model).find(type);
        return !binding || !keepsType(*binding) || type.startsWith(u"STABLEHLO");
    });
    types.sort();
    return types;
}

Result<void> applyEdit(Rewriter& out, const edits::InsertNode& edit)
{
    const Tensor& after = out.model[edit.after];
    const QString type = edit.type.toUpper();
    if (const QStringList unary = unaryOperators(out.model); !unary.contains(type))
        return failure(
            Text::tr("\"%1\" is not an operator with one input and a result of the same type. These are: %2.")
                .arg(edit.type, unary.join(", ")));
    if (auto checked = checkTensorName(out.model, after.graph(), edit.name); !checked)
        return checked;

    flat::Draft result = out.tensor(edit.after);
    makeDataless(result.setText(TensorSlot::Name, edit.name));
    auto& tensors = out.graph(after.graph()).tables(GraphSlot::Tensors);
    const std::int32_t from = out.file.position(out.model, edit.after);
    const auto to = static_cast<std::int32_t>(tensors.size());
    tensors.push_back(result);
    if (after.quantization())
        out.warnings.append(Text::tr("The new result is quantized like its input, which not every operator accepts."));
    Rearranger lists(out);
    lists.dropPlans();
    lists.replaceUses(after.graph(), from, to);

    const auto code =
        static_cast<std::int32_t>(out.file.schema.enumeration("BuiltinOperator").valueOf(type).value_or(0));
    auto& operators = out.graph(after.graph()).tables(GraphSlot::Operators);
    Indices order = countTo(operators.size());
    order.insert(order.begin()
                     + (after.producer() == NodeId::None ? 0 : out.file.position(out.model, after.producer()) + 1),
                 static_cast<std::int32_t>(operators.size()));
    flat::Draft& op = operators.emplace_back().setScalar(OperatorSlot::CodeIndex, out.codeIndex(code, 1));
    op.setIntegers(OperatorSlot::Inputs, {from}).setIntegers(OperatorSlot::Outputs, {to});
    if (const Options options = usualOptions(out.file.schema, type); options.type) {
        flat::Draft& table = op.setScalar(options.slot - 1, options.tag).table(options.slot);
        // The schema's default of 0 is of no use for beta and alpha; these are TensorFlow's.
        if (type == u"SOFTMAX" || type == u"LEAKY_RELU")
            table.setScalar(0, type == u"SOFTMAX" ? 1.0F : 0.2F);
    }
    lists.arrangeOperators(after.graph(), order);
    return lists.finish();
}

Result<void> applyEdit(Rewriter& out, const edits::Rewire& edit)
{
    const GraphId graph = out.model[edit.node].graph();
    const std::int32_t own = out.file.position(out.model, edit.node);
    const std::size_t count = out.model[graph].nodes.size();
    const std::vector<bool> isNeeded = operatorsBehind(out, {edit.tensor}, {}, std::vector<bool>(count));
    if (isNeeded[own])
        return failure(Text::tr("\"%1\" depends on this operator, so the graph would have a cycle.")
                           .arg(out.model.nameOf(edit.tensor)));
    Indices inputs = out.op(edit.node).integers(OperatorSlot::Inputs);
    inputs.resize(out.model[edit.node].inputs().size(), -1);
    inputs[edit.input] = edit.tensor == TensorId::None ? -1 : out.file.position(out.model, edit.tensor);
    out.op(edit.node).setIntegers(OperatorSlot::Inputs, inputs);
    if (edit.tensor == TensorId::None)
        out.warnings.append(Text::tr("The input is now left out, which a runtime accepts only if it is optional."));

    // Operators run as listed, so whatever the new input needs moves ahead of its user.
    Indices order = countTo(count);
    std::stable_partition(order.begin() + own, order.end(), [&](std::int32_t position) { return isNeeded[position]; });
    Rearranger lists(out);
    lists.dropPlans();
    lists.arrangeOperators(graph, order);
    return lists.finish();
}

Result<void> applyEdit(Rewriter& out, const edits::ExposeOutput& edit)
{
    const GraphId id = out.model[edit.tensor].graph();
    Indices outputs = out.graph(id).integers(GraphSlot::Outputs);
    outputs.push_back(out.file.position(out.model, edit.tensor));
    Rearranger lists(out);
    lists.dropPlans();
    lists.setInterface(id, out.graph(id).integers(GraphSlot::Inputs), outputs);
    return lists.finish();
}

Result<void> applyEdit(Rewriter& out, const edits::SetInputShape& edit)
{
    Indices shape;
    Indices signature;
    for (const std::int64_t dimension : edit.shape) {
        if (dimension > INT32_MAX)
            return failure(Text::tr("A dimension cannot be larger than %1.").arg(INT32_MAX));
        shape.push_back(dimension < 0 ? 1 : static_cast<std::int32_t>(dimension));
        signature.push_back(dimension < 0 ? -1 : shape.back());
    }
    flat::Draft& tensor = out.tensor(edit.tensor).setIntegers(TensorSlot::Shape, shape);
    if (signature == shape)
        tensor.remove(TensorSlot::ShapeSignature);
    else
        tensor.setIntegers(TensorSlot::ShapeSignature, signature);
    Rearranger lists(out);
    lists.dropPlans();
    return lists.finish();
}

Result<void> applyEdit(Rewriter& out, const edits::DropUnused&)
{
    Indices roots{0};
    for (const flat::Table signature : out.file.root.tables(ModelSlot::Signatures))
        roots.push_back(signature.scalar<std::int32_t>(SignatureSlot::Subgraph));
    const Indices graphs = calledSubgraphs(out, roots, [&](GraphId graph) { return usefulOperators(out, graph); });

    // What stays keeps its place in memory. ONE's plan has no ids for what no output reaches, so it needs no change.
    const auto offline = out.file.metadata(metadata::offlinePlan);
    Indices stored = flat::numbersIn<std::int32_t>(offline.value_or(Bytes()));
    stored.resize(3 + out.model.tensors.size(), -1);
    Indices plan{stored[0], static_cast<std::int32_t>(graphs.size()), 0};
    Rearranger lists(out);
    for (const std::int32_t index : graphs) {
        const auto graph = static_cast<GraphId>(index);
        lists.arrangeOperators(graph, usefulOperators(out, graph));
        const std::vector<bool> isUsed = usedTensors(out, graph);
        for (const std::int32_t position : positionsOf(isUsed))
            plan.push_back(stored[3 + out.file.firstTensor[index] + position]);
        lists.keepTensors(graph, isUsed);
    }
    lists.arrangeSubgraphs(graphs);
    plan[2] = static_cast<std::int32_t>(plan.size() - 3);
    if (offline && plan.size() != stored.size())
        out.setMetadata(metadata::offlinePlan, {Bytes(flat::bytesOfNumbers(plan))});
    return lists.finish().map([&] {
        if (!lists.dropUnusedBuffersAndCodes() && plan.size() == stored.size()
            && graphs.size() == out.model.graphs.size())
            out.warnings.append(Text::tr("Nothing was unused."));
    });
}

Result<void> applyEdit(Rewriter& out, const edits::Extract& edit)
{
    const Model& model = out.model;
    if (edit.outputs.empty())
        return failure(Text::tr("The part needs at least one output."));
    const GraphId graph = model[edit.outputs[0]].graph();
    const std::vector<NodeId>& nodes = model[graph].nodes;
    std::vector<bool> isKept =
        operatorsBehind(out, edit.outputs, {edit.inputs.begin(), edit.inputs.end()}, std::vector<bool>(nodes.size()));
    const bool usesResources = std::ranges::any_of(positionsOf(isKept), [&](std::int32_t position) {
        const Node& node = model[nodes[position]];
        return !node.subgraphs().empty()
            || std::ranges::any_of(node.inputs(), [&](const Port& port) { return isResource(model, port); });
    });
    bool losesWrites = false;
    for (std::size_t position = 0; usesResources && position < nodes.size(); ++position) {
        // CALL_ONCE gives variables and tables their first values.
        if (const Node& node = model[nodes[position]]; node.outputs().empty()) {
            isKept[position] = node.inputs().empty();
            losesWrites |= !node.inputs().empty();
        }
    }
    if (losesWrites)
        out.warnings.append(Text::tr("Operators that only write to variables or tables were left out."));
    const Indices operators = positionsOf(isKept);
    const auto inputs = inputsOfPart(out, graph, operators, edit);
    if (!inputs)
        return failure(inputs.error());
    for (const TensorId input : edit.inputs) {
        if (model[input].weight() != WeightId::None) {
            out.releaseBuffer(out.tensor(input).scalar<std::uint32_t>(TensorSlot::Buffer));
            makeDataless(out.tensor(input));
        }
    }
    Indices graphs = calledSubgraphs(out, {static_cast<std::int32_t>(graph)}, [&](GraphId each) {
        return each == graph ? operators : countTo(model[each].nodes.size());
    });
    std::ranges::stable_partition(graphs, [&](std::int32_t each) { return static_cast<GraphId>(each) == graph; });
    Rearranger lists(out);
    lists.dropPlans();
    lists.setInterface(graph, positionsIn(out, *inputs), positionsIn(out, edit.outputs));
    lists.arrangeOperators(graph, operators);
    lists.keepTensors(graph, usedTensors(out, graph));
    lists.arrangeSubgraphs(graphs);
    return lists.finish().map([&] { lists.dropUnusedBuffersAndCodes(); });
}

} // namespace tomo::circle
