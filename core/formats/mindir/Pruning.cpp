#include "core/formats/mindir/Writer.h"

#include <set>

namespace tomo::mindir {
namespace {

/// What the given outputs of the main graph need, through all graphs, not looking past the given inputs.
class Liveness {
public:
    Liveness(const Patch& patch, const std::vector<TensorId>& inputs, const std::vector<TensorId>& outputs)
        : m_model(patch.model)
        , m_tensors(m_model.tensors.size())
        , m_nodes(m_model.nodes.size())
        , m_graphs(m_model.graphs.size())
        , m_isCut(m_model.tensors.size())
        , m_pending(outputs)
    {
        for (const TensorId input : inputs)
            m_isCut[indexOf(input)] = true;
        m_graphs[0] = true;
        while (!m_pending.empty()) {
            const TensorId tensor = m_pending.back();
            m_pending.pop_back();
            if (has(tensor))
                continue;
            m_tensors[indexOf(tensor)] = true;
            if (const auto function = patch.details.functionValues.find(tensor);
                function != patch.details.functionValues.end())
                reach(function->second);
            else if (m_model[tensor].producer() != NodeId::None && !isCut(tensor))
                reach(m_model[tensor].producer());
        }
    }

    bool has(TensorId tensor) const { return m_tensors[indexOf(tensor)]; }
    bool has(NodeId node) const { return m_nodes[indexOf(node)]; }
    bool has(GraphId graph) const { return m_graphs[indexOf(graph)]; }
    bool isCut(TensorId tensor) const { return m_isCut[indexOf(tensor)]; }

private:
    void reach(GraphId graph)
    {
        if (has(graph))
            return;
        m_graphs[indexOf(graph)] = true;
        m_pending.insert(m_pending.end(), m_model[graph].outputs.begin(), m_model[graph].outputs.end());
    }

    void reach(NodeId id)
    {
        m_nodes[indexOf(id)] = true;
        const Node& node = m_model[id];
        for (const GraphId graph : node.subgraphs())
            reach(graph);
        for (const Port& input : node.inputs()) {
            // Being listed for ordering does not make a Load needed. Anything else there may have a side effect.
            const NodeId producer = m_model[input.tensor].producer();
            const bool isLoad = producer != NodeId::None && m_model[producer].type() == u"Load";
            if (!listsLoads(node) || !isLoad)
                m_pending.push_back(input.tensor);
        }
    }

    const Model& m_model;
    std::vector<bool> m_tensors;
    std::vector<bool> m_nodes;
    std::vector<bool> m_graphs;
    std::vector<bool> m_isCut;
    std::vector<TensorId> m_pending;
};

void dropDeadNodes(Patch& patch, const Liveness& live)
{
    const Model& model = patch.model;
    std::vector<bool> primitiveIsUsed(patch.details.primitives.size());
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        const NodeId id{index};
        const Graph& graph = model[model[id].graph()];
        // A nested graph goes or stays whole, with the attribute that holds it.
        if (!(graph.nested ? live.has(model[id].graph()) : live.has(id))) {
            if (!graph.nested)
                patch.remove(model[id].bytes());
            continue;
        }
        if (listsLoads(model[id]) && !graph.nested)
            strikeFromTuple(patch, id, [&](TensorId input) { return !live.has(input); });
        if (const auto primitive = patch.details.callees[index].primitive)
            primitiveIsUsed[*primitive] = true;
    }
    for (std::size_t index = 0; index < primitiveIsUsed.size(); ++index) {
        if (!primitiveIsUsed[index])
            patch.remove(patch.details.primitives[index].bytes);
    }
    // A function that nothing calls stays if a live one reads its values.
    std::vector<bool> holdsLiveValue(model.graphs.size());
    for (std::uint32_t index = 0; index < model.tensors.size(); ++index) {
        if (live.has(TensorId{index}) && !model.tensors[index].bytes().isNull())
            holdsLiveValue[indexOf(model.tensors[index].graph())] = true;
    }
    for (std::uint32_t index = 0; index < model.graphs.size(); ++index) {
        if (!live.has(GraphId{index}) && !holdsLiveValue[index] && !model.graphs[index].nested)
            patch.remove(model.graphs[index].bytes);
    }
}

void dropDeadParameters(Patch& patch, const Liveness& live)
{
    const Model& model = patch.model;
    std::map<QString, std::vector<WeightId>> keptInFile;
    std::set<QString> shrunkFiles;
    for (std::uint32_t index = 0; index < model.weights.size(); ++index) {
        const Weight& weight = model.weights[index];
        if (weight.literal() || weight.tensor() == TensorId::None || model[weight.tensor()].bytes().isNull()
            || model[model[weight.tensor()].graph()].nested)
            continue;
        const auto location = dataLocationOf(patch, WeightId{index});
        if (live.has(weight.tensor()) && !live.isCut(weight.tensor())) {
            if (location)
                keptInFile[*location].push_back(WeightId{index});
            continue;
        }
        patch.remove(model[weight.tensor()].bytes());
        for (auto [layout, end] = patch.details.layouts.equal_range(shortWeightName(weight.name())); layout != end;
             ++layout)
            patch.remove(layout->second);
        if (location)
            shrunkFiles.insert(*location);
    }
    for (const auto& [location, weights] : keptInFile) {
        if (shrunkFiles.contains(location))
            packDataFile(patch, weights, location);
    }
}

} // namespace

Result<void> write(Patch& patch, const edits::DropUnused&)
{
    const Liveness live(patch, {}, patch.model.graphs[0].outputs);
    dropDeadNodes(patch, live);
    dropDeadParameters(patch, live);
    return {};
}

Result<void> write(Patch& patch, const edits::Extract& edit)
{
    const Model& model = patch.model;
    if (edit.outputs.empty())
        return failure(Text::tr("The part to extract needs at least one output."));
    const Liveness live(patch, edit.inputs, edit.outputs);
    dropDeadNodes(patch, live);
    dropDeadParameters(patch, live);

    std::vector<TensorId> inputs = edit.inputs;
    for (const TensorId input : model.graphs[0].inputs) {
        if (live.has(input) && !live.isCut(input)) {
            inputs.push_back(input);
            patch.rewrite.warnings.append(
                Text::tr("The part also needs the input \"%1\", which it keeps.").arg(model[input].name()));
        }
    }
    const ByteView graph = messageOf(model, GraphId{0});
    for (const auto& [number, tensors] : {std::pair(GraphField::Input, inputs), {GraphField::Output, edit.outputs}}) {
        for (const wire::Field& field : wire::fieldsAt(graph, number))
            patch.remove(field.whole);
        std::set<TensorId> declared;
        QByteArray fields;
        for (const TensorId tensor : tensors) {
            if (declared.insert(tensor).second)
                fields += wire::bytesField(number, declarationOf(model, tensor));
        }
        patch.append(graph, number, Pieces{Bytes(fields)});
    }
    if (const auto pipeline = wire::find(model.files[0].bytes, ModelField::Preprocessor);
        pipeline && inputs != model.graphs[0].inputs) {
        patch.remove(pipeline->whole);
        patch.rewrite.warnings.append(
            Text::tr("The preprocessor was dropped, because it feeds other inputs than the part has."));
    }
    return {};
}

} // namespace tomo::mindir
