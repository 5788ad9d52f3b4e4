#include "core/analysis/diff/Correspondence.h"

#include "core/analysis/diff/Fingerprints.h"
#include "core/analysis/diff/NodeMatcher.h"

namespace tomo {
namespace {

bool isConstantTensor(const Model& model, TensorId tensor)
{
    if (tensor == TensorId::None)
        return false;
    const NodeId producer = model[tensor].producer();
    return producer == NodeId::None || model[producer].role() == NodeRole::Constant;
}

/// Extends a matching of nodes to everything else.
class CorrespondenceBuilder {
public:
    CorrespondenceBuilder(const Model& first, const Model& second)
        : m_models{&first, &second}
        , m_found{{first.graphs.size(), second.graphs.size()},
                  {first.nodes.size(), second.nodes.size()},
                  {first.tensors.size(), second.tensors.size()},
                  {first.weights.size(), second.weights.size()},
                  {first.kernels.size(), second.kernels.size()}}
    {
        m_found.sameFormat = first.formatId == second.formatId;
    }

    Correspondence build(Progress& progress)
    {
        const Wiring wirings[] = {{model(0), !m_found.sameFormat, progress}, {model(1), !m_found.sameFormat, progress}};
        NodeMatcher matcher(wirings[0], wirings[1]);
        matcher.match(progress);
        m_found.similarity = matcher.similarity();
        m_trustsNames = matcher.namesAreReliable();
        Pairing<TensorId> namesakes(model(0).tensors.size(), model(1).tensors.size());
        if (m_trustsNames)
            pairByName(namesakes);
        for (const auto& [a, b] : matcher.pairs().pairs()) {
            const TensorId first = wirings[0][a].input;
            const TensorId second = wirings[1][b].input;
            // Where a graph was cut, the new input is a former result, and not the old input under another name.
            if (first != TensorId::None && namesakes.inSecond(first) != second && !namesakes.areFree(first, second))
                continue;
            m_found.nodes.pair(wirings[0][a].node, wirings[1][b].node);
            m_found.tensors.pair(first, second);
        }
        const auto nodes = m_found.nodes.pairs();
        pairWeights(nodes, progress);
        pairTensors(nodes, namesakes);
        pairGraphs(nodes);
        pairKernels(nodes);
        return std::move(m_found);
    }

private:
    using NodePairs = std::vector<std::pair<NodeId, NodeId>>;

    const Model& model(int side) const { return *m_models[side]; }

    template <typename Id>
    void pairByName(Pairing<Id>& pairing, bool inOrder = false)
    {
        pairing.pairBy([&](int side, Id id) { return keyOfName(model(side).storedName(id)) | (inOrder ? 1 : 0); },
                       inOrder ? Pairing<Id>::Repeats::InOrder : Pairing<Id>::Repeats::Skip);
    }

    void pairWeights(const NodePairs& nodes, Progress& progress)
    {
        Pairing<WeightId>& weights = m_found.weights;
        const auto contentKey = [&](int side, WeightId id) { return keyOfContent(model(side)[id]); };
        // A literal's name is a serial number.
        const auto nameKey = [&](int side, WeightId id) {
            return model(side)[id].literal() ? 0 : keyOfName(model(side)[id].name());
        };
        if (m_trustsNames)
            weights.pairBy(nameKey);
        for (const auto& [a, b] : nodes) {
            const auto first = weightsBehind(model(0), model(0)[a]);
            const auto second = weightsBehind(model(1), model(1)[b]);
            for (std::size_t at = 0; at < std::min(first.size(), second.size()); ++at) {
                if (m_found.sameFormat || logicalCount(0, first[at]) == logicalCount(1, second[at]))
                    weights.pair(first[at], second[at]);
            }
        }
        weights.pairBy(contentKey);
        weights.pairBy(nameKey);
        weights.pairBy(
            [&](int side, WeightId id) { return keyWith(keyOfName(model(side)[id].name()) | 1, contentKey(side, id)); },
            Pairing<WeightId>::Repeats::InOrder);
        if (m_found.similarity > 0)
            pairByValues(model(0), model(1), weights, progress);
    }

    std::optional<std::uint64_t> logicalCount(int side, WeightId weight) const
    {
        const TensorType& type = model(side)[weight].type();
        return elementCount(type.logicalShape.value_or(type.shape.value_or(Shape())));
    }

    void pairTensors(const NodePairs& nodes, const Pairing<TensorId>& namesakes)
    {
        Pairing<TensorId>& tensors = m_found.tensors;
        for (const auto& [a, b] : m_found.weights.pairs())
            tensors.pair(model(0)[a].tensor(), model(1)[b].tensor());
        for (const auto& [a, b] : nodes)
            pairPorts(model(0)[a].outputs(), model(1)[b].outputs(), false);
        for (const auto& [a, b] : nodes)
            pairPorts(model(0)[a].inputs(), model(1)[b].inputs(), true);
        // Such as a result that has become an input, because its node was cut away.
        for (const auto& [a, b] : namesakes.pairs())
            tensors.pair(a, b);
        if (!m_found.sameFormat)
            return;
        for (const auto& [a, b] : tensors.pairs()) {
            if (isConstantTensor(model(0), a) && isConstantTensor(model(1), b))
                m_found.nodes.pair(model(0)[a].producer(), model(1)[b].producer());
        }
    }

    void pairPorts(std::span<const Port> first, std::span<const Port> second, bool onlyLiterals)
    {
        const auto qualifies = [&](int side, TensorId id) {
            return !onlyLiterals || (isConstantTensor(model(side), id) && model(side)[id].weight() == WeightId::None);
        };
        for (std::size_t at = 0; at < std::min(first.size(), second.size()); ++at) {
            if (qualifies(0, first[at].tensor) && qualifies(1, second[at].tensor))
                m_found.tensors.pair(first[at].tensor, second[at].tensor);
        }
    }

    void pairGraphs(const NodePairs& nodes)
    {
        if (!model(0).graphs.empty() && !model(1).graphs.empty())
            m_found.graphs.pair(GraphId{0}, GraphId{0});
        for (const auto& [a, b] : nodes)
            m_found.graphs.pair(model(0)[a].graph(), model(1)[b].graph());
        pairByName(m_found.graphs, true);
    }

    void pairKernels(const NodePairs& nodes)
    {
        pairByName(m_found.kernels);
        for (const auto& [a, b] : nodes) {
            const auto& first = model(0)[a].kernels();
            const auto& second = model(1)[b].kernels();
            for (std::size_t at = 0; at < std::min(first.size(), second.size()); ++at)
                m_found.kernels.pair(first[at], second[at]);
        }
        pairByName(m_found.kernels, true);
    }

    const Model* m_models[2];
    Correspondence m_found;
    bool m_trustsNames = true;
};

} // namespace

Item Correspondence::counterpart(int side, const Item& item) const
{
    Item found;
    const auto lookIn = [&]<typename Id>(const Pairing<Id>& pairing) {
        if (const auto* id = std::get_if<Id>(&item); id && pairing.of(side, *id) != Id::None)
            found = pairing.of(side, *id);
    };
    lookIn(graphs);
    lookIn(nodes);
    lookIn(tensors);
    lookIn(weights);
    lookIn(kernels);
    return found;
}

Correspondence correspondenceOf(const Model& first, const Model& second, Progress& progress)
{
    return CorrespondenceBuilder(first, second).build(progress);
}

} // namespace tomo
