#include "core/runs/accuracy/TensorPairs.h"

#include "core/analysis/diff/Trace.h"
#include "core/operators/NodeOrder.h"
#include "core/operators/Operators.h"
#include "core/runs/Inputs.h"
#include "core/runs/names/NameIndex.h"

namespace tomo {
namespace {

TensorId resultAt(const Model& model, NodeId node, std::size_t slot)
{
    return node != NodeId::None && slot < model[node].outputs().size() ? model[node].outputs()[slot].tensor
                                                                       : TensorId::None;
}

/// The node that quantizes a tensor which nothing else reads.
NodeId quantizerOf(const Model& model, TensorId tensor)
{
    const auto users = model[tensor].consumers();
    const ops::Kind* kind = users.size() == 1 ? kindOf(model, users[0]) : nullptr;
    return kind && kind->name == "quantize" ? users[0] : NodeId::None;
}

class TensorPairer {
public:
    TensorPairer(const Values& tested, const Model& reference, Trace trace)
        : m_values(tested)
        , m_model(*tested.model)
        , m_reference(reference)
        , m_trace(std::move(trace))
        , m_inputs(pairInputs(m_model, reference))
    {
        for (std::uint32_t index = 0; index < reference.nodes.size(); ++index)
            m_nodes.add(reference.nodes[index].name(), NodeId{index});
        for (std::uint32_t index = 0; index < reference.tensors.size(); ++index) {
            const Tensor& tensor = reference.tensors[index];
            if (tensor.graph() != GraphId::None && !reference[tensor.graph()].overview)
                m_tensors.add(tensor.name(), TensorId{index});
        }
    }

    TensorPair pair(NodeId node, std::size_t slot) const
    {
        const TensorId tensor = resultAt(m_model, node, slot);
        const Trace::Origins& origins = m_trace.origins[indexOf(node)];
        TensorPair pair{node, tensor, certainCounterpart(node, slot), false, origins.sources};
        if (pair.reference == TensorId::None) {
            pair.reference = resultAt(m_reference, lastOf(origins.sources), slot);
            // A node that was split off has the origin of the whole, but not its result.
            pair.isInferred = origins.inferred || std::ranges::any_of(origins.sources, [&](NodeId source) {
                                  return m_trace.counterparts[indexOf(source)].size() > 1;
                              });
        }
        if (pair.reference == TensorId::None) {
            pair.reference = sameOutput(tensor);
            pair.isInferred = true;
        }
        return pair;
    }

private:
    TensorId certainCounterpart(NodeId node, std::size_t slot) const
    {
        const TensorId tensor = resultAt(m_model, node, slot);
        if (m_inputs.contains(tensor))
            return m_inputs.at(tensor);
        ResultOrigin origin = originOf(m_model, tensor);
        if (origin.node.isEmpty())
            origin = (*arrayKeysOf(*m_values.arrays))[indexOf(m_values.ofTensor[indexOf(tensor)])].origin;
        if (const TensorId recorded = resultAt(m_reference, m_nodes.findLoosely(origin.node), origin.slot);
            recorded != TensorId::None)
            return recorded;
        // Converters that name results by number give the same name to other tensors, so the operators must agree.
        const TensorId named = m_tensors.find(m_model[tensor].name());
        const auto& sources = m_trace.origins[indexOf(node)].sources;
        if (named != TensorId::None
            && (m_model.formatId == m_reference.formatId || sources.empty()
                || std::ranges::count(sources, m_reference[named].producer()) > 0))
            return named;
        return m_model[node].origins().size() <= 1 && !m_model[node].inserted()
            ? resultAt(m_reference, m_nodes.find(m_model[node].name()), slot)
            : TensorId::None;
    }

    /// Of a fused chain, only the last result exists. None if the nodes have no single end.
    NodeId lastOf(const std::vector<NodeId>& chain) const
    {
        NodeId last = NodeId::None;
        for (const NodeId node : chain) {
            const TensorId result = resultAt(m_reference, node, 0);
            if (result == TensorId::None || m_reference[node].role() == NodeRole::Constant
                || std::ranges::find_first_of(m_reference[result].consumers(), chain)
                    != m_reference[result].consumers().end())
                continue;
            if (std::exchange(last, node) != NodeId::None)
                return NodeId::None;
        }
        return last;
    }

    TensorId sameOutput(TensorId tensor) const
    {
        const auto& own = m_model.graphs[0].outputs;
        const auto& others = m_reference.graphs[0].outputs;
        const auto found = std::ranges::find(own, tensor);
        return found != own.end() && own.size() == others.size() ? others[found - own.begin()] : TensorId::None;
    }

    const Values& m_values;
    const Model& m_model;
    const Model& m_reference;
    Trace m_trace;
    std::map<TensorId, TensorId> m_inputs;
    NameIndex<NodeId> m_nodes;
    NameIndex<TensorId> m_tensors;
};

} // namespace

Result<std::vector<TensorPair>> pairTensors(const Values& tested, const ModelPtr& reference, Progress& progress)
{
    const Model& model = *tested.model;
    std::optional<TensorPairer> pairer;
    if (reference != tested.model) {
        auto trace =
            traceToSource(model, *reference, progress,
                          model.formatId == reference->formatId ? RecordedOrigins::Ignore : RecordedOrigins::Use);
        if (!trace)
            return failure(trace.error());
        if (model.graphs.empty() || reference->graphs.empty())
            return std::vector<TensorPair>();
        pairer.emplace(tested, *reference, std::move(*trace));
    }
    std::vector<TensorPair> pairs;
    std::vector<bool> isPaired(model.tensors.size());
    for (const NodeId node : dependencyOrder(model).nodes) {
        for (std::size_t slot = 0; slot < model[node].outputs().size(); ++slot) {
            const TensorId tensor = resultAt(model, node, slot);
            if (!tested.has(tensor) || isPaired[indexOf(tensor)] || weightBehind(model, tensor) != WeightId::None)
                continue;
            TensorPair pair = pairer ? pairer->pair(node, slot) : TensorPair{node, tensor, tensor};
            // A quantizer drops a ReLU whose work the range of its codes does, so only the codes are comparable.
            const TensorId codes = resultAt(model, quantizerOf(model, tensor), 0);
            if (pair.reference != TensorId::None && tested.has(codes) && model[codes].quantization()
                && quantizerOf(*reference, pair.reference) == NodeId::None)
                pair.tested = codes;
            isPaired[indexOf(pair.tested)] = true;
            pairs.push_back(std::move(pair));
        }
    }
    return pairs;
}

std::map<TensorId, TensorId> pairInputs(const Model& model, const Model& other)
{
    const std::vector<TensorId> own = runInputs(model);
    std::vector<TensorId> free = runInputs(other);
    std::vector<TensorId> left;
    std::map<TensorId, TensorId> pairs;
    const auto isNamed = [&](TensorId mine, TensorId theirs) {
        const QString first = model[mine].name();
        const QString second = other[theirs].name();
        return !first.isEmpty() && (first == second || first == second + ":0" || first + ":0" == second);
    };
    for (const TensorId input : own) {
        const auto named = std::ranges::find_if(free, [&](TensorId theirs) { return isNamed(input, theirs); });
        if (named == free.end()) {
            left.push_back(input);
        } else {
            pairs[input] = *named;
            free.erase(named);
        }
    }
    for (std::size_t index = 0; left.size() == free.size() && index < left.size(); ++index)
        pairs[left[index]] = free[index];
    return pairs;
}

} // namespace tomo
