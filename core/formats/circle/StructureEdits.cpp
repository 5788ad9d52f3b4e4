#include "core/formats/circle/Edits.h"
#include "core/formats/circle/NewOperators.h"
#include "core/formats/circle/Rearranger.h"
#include "core/formats/circle/Tensors.h"
#include "core/operators/Vocabulary.h"

namespace tomo::circle {
namespace {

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

/// Makes a tensor one that is computed or fed, not stored.
void makeDataless(flat::Draft& tensor)
{
    tensor.remove(TensorSlot::Buffer).remove(TensorSlot::Sparsity).remove(TensorSlot::IsVariable);
    tensor.remove(TensorSlot::Compression); // In TFLite, its external buffer.
}

void setShape(flat::Draft& tensor, const Shape& sizes)
{
    // Beside an open dimension stands the size at which a runtime starts.
    Indices shape = tensor.integers(TensorSlot::Shape);
    if (shape.size() != sizes.size())
        shape.assign(sizes.size(), 1);
    const Indices signature(sizes.begin(), sizes.end());
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        shape[axis] = signature[axis] < 0 ? shape[axis] : signature[axis];
    tensor.setIntegers(TensorSlot::Shape, shape);
    if (signature == shape)
        tensor.remove(TensorSlot::ShapeSignature);
    else
        tensor.setIntegers(TensorSlot::ShapeSignature, signature);
}

void setScales(flat::Draft& tensor, const Quantization& quantization)
{
    if (quantization.scales.empty()) {
        tensor.remove(TensorSlot::Quantization);
        return;
    }
    std::vector<std::int64_t> zeroPoints = quantization.zeroPoints;
    zeroPoints.resize(quantization.scales.size());
    tensor.table(TensorSlot::Quantization)
        .remove(QuantizationSlot::Min)
        .remove(QuantizationSlot::Max)
        .setScalar<std::int32_t>(QuantizationSlot::Axis, quantization.axis)
        .setNumbers(QuantizationSlot::Scale, std::vector<float>(quantization.scales.begin(), quantization.scales.end()))
        .setNumbers(QuantizationSlot::ZeroPoint, zeroPoints);
}

class ChangeEncoder {
public:
    ChangeEncoder(Rewriter& out, const GraphChange& change)
        : m_out(out)
        , m_model(out.model)
        , m_change(change)
        , m_lists(out)
    {
    }

    Result<void> run()
    {
        // Tensors that were unused before stay, unless the change sweeps.
        std::vector<std::vector<bool>> wereUsed;
        wereUsed.reserve(m_model.graphs.size());
        for (std::uint32_t index = 0; index < m_model.graphs.size(); ++index)
            wereUsed.push_back(usedTensors(m_out, GraphId{index}));
        const bool onlySweeps = m_change.sweeps && !m_change.becomesMain;
        const bool keepsLayout = m_change.types.empty() && m_change.operands.empty() && m_change.newNodes.empty()
            && m_change.removedNodes.empty() && !m_change.ports && !m_change.becomesMain;
        if (!onlySweeps && !keepsLayout)
            m_lists.dropPlans();
        if (auto written =
                checkKernels().and_then([&] { return writeTensors(); }).and_then([&] { return writeOperators(); });
            !written)
            return written;
        writePorts();

        Indices graphs;
        std::vector<bool> keptTensors; // By TensorId.
        for (std::uint32_t index = 0; index < m_model.graphs.size(); ++index) {
            const GraphId graph{index};
            std::vector<bool> isKept(wereUsed[index].size());
            if (!m_change.removedGraphs.contains(graph)) {
                graphs.insert(m_change.becomesMain && graph == m_change.graph ? graphs.begin() : graphs.end(),
                              static_cast<std::int32_t>(index));
                isKept = arrange(graph, wereUsed[index]);
            }
            keptTensors.insert(keptTensors.end(), isKept.begin(), isKept.end());
        }
        m_lists.arrangeSubgraphs(graphs);
        const bool keepsAll = graphs.size() == m_model.graphs.size() && m_change.removedNodes.empty()
            && std::ranges::count(keptTensors, false) == 0;
        if (onlySweeps && !keepsAll)
            shrinkOfflinePlan(keptTensors, graphs.size());
        return m_lists.finish().map([&] {
            if (m_change.sweeps && !m_lists.dropUnusedBuffersAndCodes() && onlySweeps && keepsAll)
                m_out.warnings.append(Text::tr("Nothing was unused."));
        });
    }

private:
    std::int32_t positionOf(TensorId tensor) const
    {
        if (tensor == TensorId::None)
            return -1;
        return m_model.has(tensor) ? m_out.file.position(m_model, tensor)
                                   : m_newPositions[indexOf(tensor) - m_model.tensors.size()];
    }

    Indices positionsIn(const std::vector<TensorId>& tensors) const
    {
        Indices positions;
        for (const TensorId tensor : tensors)
            positions.push_back(positionOf(tensor));
        return positions;
    }

    const Tensor& storedLike(TensorId tensor) const
    {
        return m_model[m_model.has(tensor) ? tensor
                                           : m_change.newTensors[indexOf(tensor) - m_model.tensors.size()].like];
    }

    flat::Draft& draftOf(TensorId tensor)
    {
        return m_out.graph(storedLike(tensor).graph()).tables(GraphSlot::Tensors)[positionOf(tensor)];
    }

    Result<void> writeTensors()
    {
        for (const GraphChange::NewTensor& added : m_change.newTensors) {
            flat::Draft tensor = m_out.tensor(added.like);
            makeDataless(tensor.setText(TensorSlot::Name, added.name));
            if (!added.data.isNull())
                tensor.setScalar(TensorSlot::Buffer, m_out.addBuffer({added.data}));
            auto& tensors = m_out.graph(m_model[added.like].graph()).tables(GraphSlot::Tensors);
            m_newPositions.push_back(static_cast<std::int32_t>(tensors.size()));
            tensors.push_back(tensor);
        }
        for (const auto& [tensor, data] : m_change.constants) {
            const auto old = draftOf(tensor).scalar<std::uint32_t>(TensorSlot::Buffer);
            const bool isState = m_model[tensor].isState();
            makeDataless(draftOf(tensor));
            if (isState)
                draftOf(tensor).setScalar<std::uint8_t>(TensorSlot::IsVariable, 1);
            draftOf(tensor).setScalar(TensorSlot::Buffer, m_out.addBuffer({data}, m_out.file.buffer(old).isOutside));
            m_out.releaseBuffer(old);
        }
        for (const auto& [tensor, next] : m_change.types) {
            if (const ElementType element = next.type.element; element != storedLike(tensor).type().element) {
                const auto number = storedElement(m_out.file.schema, element);
                if (!number)
                    return failure(Text::tr("The format has no type %1.").arg(nameOf(element)), "edit-refused");
                draftOf(tensor).setScalar(TensorSlot::Type, static_cast<std::int8_t>(*number));
            }
            const Shape shape = next.type.shape.value_or(Shape());
            if (std::ranges::any_of(shape, [](std::int64_t size) { return size > INT32_MAX; }))
                return failure(Text::tr("A dimension cannot be larger than %1.").arg(INT32_MAX));
            setShape(draftOf(tensor), shape);
        }
        for (const auto& [tensor, quantization] : m_change.quantizations)
            setScales(draftOf(tensor), quantization);
        return {};
    }

    KernelPort portOf(TensorId tensor) const
    {
        if (tensor == TensorId::None)
            return {};
        const auto type = m_change.types.find(tensor);
        const auto scales = m_change.quantizations.find(tensor);
        const Quantization* own =
            scales == m_change.quantizations.end() ? storedLike(tensor).quantization().get() : &scales->second;
        return {type == m_change.types.end() ? storedLike(tensor).type() : type->second.type,
                own && !own->scales.empty() ? own : nullptr};
    }

    KernelCall callOf(const QString& type, const std::vector<TensorId>& operands, TensorId result) const
    {
        KernelCall call{.type = type, .result = portOf(result)};
        for (const TensorId operand : operands)
            call.operands.push_back(portOf(operand));
        const ops::Binding* binding = m_out.file.vocabulary()->find(type);
        for (const std::string_view role : {"x", "input"}) {
            if (binding && binding->inputs.find(role, operands.size()).second > 0)
                call.data = binding->inputs.find(role, operands.size()).first;
        }
        for (std::size_t position = 0; binding && position < operands.size(); ++position) {
            static const std::set<std::string_view> dataRoles{"input", "x", "y", "slope", "diagonal", "limit", "delta"};
            const ops::Role* role = binding->inputs.at(position, operands.size());
            if (role && (dataRoles.contains(role->name) || (role->name == "value" && binding->kind->name == "pad")))
                call.alike.push_back(position);
        }
        return call;
    }

    /// What the catalogue's rules allow may still have no kernel.
    Result<void> checkKernels() const
    {
        const auto refusal = [](const QString& type, const QString& name, QStringList reasons) -> Result<void> {
            reasons.removeAll(QString());
            if (reasons.isEmpty())
                return {};
            return failure(QStringLiteral("%1 \"%2\": %3").arg(type, name, reasons[0]), "edit-refused");
        };
        if (m_out.file.dialect != Dialect::Tflite)
            return {};
        for (const GraphChange::NewNode& node : m_change.newNodes) {
            const KernelCall call = callOf(node.type, node.inputs, node.outputs[0]);
            if (auto fits = refusal(node.type, node.name, {whyNoKernel(call), whyNoRank(call), whyNoMultiplier(call)});
                !fits)
                return fits;
        }
        for (std::uint32_t index = 0; index < m_model.nodes.size(); ++index) {
            const NodeId id{index};
            const Node& node = m_model[id];
            if (m_change.removedNodes.contains(id) || node.inputs().empty() || node.outputs().empty())
                continue;
            std::vector<TensorId> operands;
            std::ranges::transform(node.inputs(), std::back_inserter(operands), &Port::tensor);
            const auto rewired = m_change.operands.find(id);
            const auto isChanged = [&](TensorId tensor) {
                return m_change.types.contains(tensor) || m_change.quantizations.contains(tensor);
            };
            if (rewired == m_change.operands.end() && std::ranges::none_of(operands, isChanged)
                && !isChanged(node.outputs()[0].tensor))
                continue;
            const KernelCall call = callOf(node.type(), rewired == m_change.operands.end() ? operands : rewired->second,
                                           node.outputs()[0].tensor);
            const TensorId old = operands[call.data];
            const auto rankOf = [](const TensorType& type) { return type.shape.value_or(Shape()).size(); };
            const bool keepsRank =
                old != TensorId::None && rankOf(m_model[old].type()) == rankOf(call.operands[call.data].type);
            if (auto fits = refusal(node.type(), m_model.nameOf(id),
                                    {keepsRank ? QString() : whyNoRank(call), whyNoMultiplier(call)});
                !fits)
                return fits;
        }
        return {};
    }

    Result<void> addOperator(const GraphChange::NewNode& node)
    {
        const flat::Schema& schema = m_out.file.schema;
        const auto code =
            static_cast<std::int32_t>(schema.enumeration("BuiltinOperator").valueOf(node.type).value_or(0));
        // TFLite withdrew the first version of this one.
        const std::uint32_t codeIndex = m_out.codeIndex(code, node.type == u"BROADCAST_TO" ? 2 : 1);
        flat::Draft& op = m_out.graph(m_change.graph).tables(GraphSlot::Operators).emplace_back();
        op.setScalar(OperatorSlot::CodeIndex, codeIndex)
            .setIntegers(OperatorSlot::Inputs, positionsIn(node.inputs))
            .setIntegers(OperatorSlot::Outputs, positionsIn(node.outputs));
        return writeOptions(op, schema, callOf(node.type, node.inputs, node.outputs[0]), node.attributes);
    }

    Result<void> writeOperators()
    {
        for (const auto& [node, operands] : m_change.operands)
            m_out.op(node).setIntegers(OperatorSlot::Inputs, positionsIn(operands));
        for (const auto& [node, results] : m_change.results)
            m_out.op(node).setIntegers(OperatorSlot::Outputs, positionsIn(results));
        for (const auto& [node, attributes] : m_change.attributes) {
            for (const Attribute& each : attributes) {
                if (auto set = applyEdit(m_out, edits::SetAttribute{node, each.name, each.value}); !set)
                    return set;
            }
        }
        for (const GraphChange::NewNode& node : m_change.newNodes) {
            if (auto added = addOperator(node); !added)
                return added;
        }
        return {};
    }

    void writePorts()
    {
        if (!m_change.ports)
            return;
        const std::vector<TensorId>& old = m_model[m_change.graph].inputs;
        for (const TensorId input : m_change.ports->inputs) {
            if (input != TensorId::None && m_model[input].weight() != WeightId::None
                && std::ranges::count(old, input) == 0) {
                m_out.releaseBuffer(draftOf(input).scalar<std::uint32_t>(TensorSlot::Buffer));
                makeDataless(draftOf(input));
            }
        }
        for (const auto& [output, heir] : m_change.ports->heirs)
            m_lists.replaceOutput(m_change.graph, positionOf(output), positionOf(heir));
        m_lists.setInterface(m_change.graph, positionsIn(m_change.ports->inputs), positionsIn(m_change.ports->outputs));
    }

    /// Returns which tensors stay.
    std::vector<bool> arrange(GraphId graph, const std::vector<bool>& wereUsed)
    {
        const std::vector<NodeId>& stored = m_model[graph].nodes;
        Indices order;
        for (const NodeId node : graph == m_change.graph && m_change.order ? *m_change.order : stored) {
            if (!m_model.has(node))
                order.push_back(static_cast<std::int32_t>(stored.size() + indexOf(node) - m_model.nodes.size()));
            else if (!m_change.removedNodes.contains(node))
                order.push_back(m_out.file.position(m_model, node));
        }
        m_lists.arrangeOperators(graph, order);
        std::vector<bool> isKept = usedTensors(m_out, graph);
        for (std::size_t position = 0; !m_change.sweeps && position < wereUsed.size(); ++position)
            isKept[position] = isKept[position] || !wereUsed[position];
        m_lists.keepTensors(graph, isKept);
        return isKept;
    }

    /// What stays keeps its place in memory. ONE's plan has no ids for what no output reaches, so it needs no change.
    void shrinkOfflinePlan(const std::vector<bool>& keptTensors, std::size_t graphCount)
    {
        const auto offline = m_out.file.metadata(metadata::offlinePlan);
        if (!offline)
            return;
        Indices stored = flat::numbersIn<std::int32_t>(*offline);
        stored.resize(3 + keptTensors.size(), -1);
        Indices plan{stored[0], static_cast<std::int32_t>(graphCount), 0};
        for (const std::int32_t tensor : positionsOf(keptTensors))
            plan.push_back(stored[3 + tensor]);
        plan[2] = static_cast<std::int32_t>(plan.size() - 3);
        m_out.setMetadata(metadata::offlinePlan, {Bytes(flat::bytesOfNumbers(plan))});
    }

    Rewriter& m_out;
    const Model& m_model;
    const GraphChange& m_change;
    Rearranger m_lists;
    Indices m_newPositions;
};

} // namespace

GraphLimits graphLimitsOf(const Model& model)
{
    const CircleFile& file = CircleFile::of(model);
    GraphLimits limits{.editsSubgraphs = true,
                       .extractsSubgraphs = true,
                       .runsEveryNode = true,
                       .leavesOperandsOut = true,
                       .writesConstants = true,
                       .addsAnyOperator = true,
                       .writesQuantization = true,
                       .indexElement = ElementType::Int32,
                       .maxDimension = INT32_MAX};
    for (const flat::Table signature : file.root.tables(ModelSlot::Signatures))
        limits.entries.push_back(GraphId{signature.scalar<std::uint32_t>(SignatureSlot::Subgraph)});
    for (std::uint32_t index = 0; index < model.graphs.size(); ++index) {
        if (model.graphs[index].name.startsWith(u"VALIDATION:"))
            limits.entries.push_back(GraphId{index});
    }
    limits.spelling = std::bind_front(spellingOfOperator, std::cref(file));
    limits.attributesFor = std::bind_front(completeOptions, std::cref(file.schema));
    // Options that we cannot read may name any subgraph.
    limits.mayCallAnyGraph = [&model, &file](NodeId node) {
        const Options options = storedOptions(file.schema, file.tableOf(model, node));
        return options.tag != 0 && !options.type;
    };
    return limits;
}

Result<void> encodeChange(Rewriter& out, const GraphChange& change)
{
    out.warnings += change.notes;
    return ChangeEncoder(out, change).run();
}

} // namespace tomo::circle
