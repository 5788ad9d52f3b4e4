#include "core/analysis/diff/NodeMatcher.h"

#include "core/analysis/diff/Fingerprints.h"
#include "core/operators/Operators.h"

#include <map>

namespace tomo {
namespace {

/// Of a vertex with more edges than this, only the first are asked for their opinion.
constexpr std::size_t maxNeighboursAsked = 16;
/// Nodes in a row that one model may have between two that both have.
constexpr int maxSkippedNodes = 3;
constexpr int neighbourhoodRadius = 3;

std::size_t weightsKey(const Wiring&, const Wiring::Vertex& vertex)
{
    return keyWith(vertex.weights, vertex.type);
}

std::size_t typedNameKey(const Wiring&, const Wiring::Vertex& vertex)
{
    return keyWith(vertex.name, vertex.type);
}

std::size_t bareNameKey(const Wiring&, const Wiring::Vertex& vertex)
{
    return keyWith(vertex.name, vertex.input == TensorId::None ? 0 : 1);
}

std::vector<std::size_t> neighbourhoodKeys(const Wiring& wiring)
{
    std::vector<std::size_t> keys;
    keys.reserve(wiring.vertices.size());
    for (const Wiring::Vertex& vertex : wiring.vertices)
        keys.push_back(keyWith(vertex.type, vertex.size));
    for (int round = 0; round < neighbourhoodRadius; ++round) {
        const std::vector<std::size_t> before = keys;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            std::size_t users = 0;
            for (const VertexId user : wiring.vertices[index].users)
                users += before[indexOf(user)];
            keys[index] = keyWith(keys[index], users);
            for (const VertexId source : wiring.vertices[index].sources)
                keys[index] = keyWith(keys[index], before[indexOf(source)]);
        }
    }
    return keys;
}

VertexId soleUserOf(const Wiring& wiring, WeightId weight)
{
    const Model& model = wiring.model;
    constexpr int maxSteps = 5;
    TensorId tensor = model[weight].tensor();
    for (int step = 0; step < maxSteps && tensor != TensorId::None; ++step) {
        const auto users = model[tensor].consumers();
        if (users.empty() || (step == 0 && users.size() > 1))
            break;
        const Node& user = model[users[0]];
        if (user.outputs().empty() || (user.role() != NodeRole::Forward && !preparesWeight(model, users[0])))
            return wiring.ofNode[indexOf(users[0])];
        tensor = user.outputs()[0].tensor;
    }
    return VertexId::None;
}

} // namespace

NodeMatcher::NodeMatcher(const Wiring& first, const Wiring& second)
    : m_first(first)
    , m_second(second)
    , m_pairs(first.vertices.size(), second.vertices.size())
{
}

void NodeMatcher::anchor(VertexId first, VertexId second)
{
    if (m_pairs.pair(first, second))
        m_order.push_back(first);
}

void NodeMatcher::match(Progress& progress)
{
    m_namesAreReliable = judgeNames();
    if (m_namesAreReliable)
        anchorByNames();
    anchorBy(weightsKey);
    anchorBy([](const Wiring&, const Vertex& vertex) { return keyWith(vertex.origins, vertex.type); });
    if (m_namesAreReliable)
        anchorBy(bareNameKey);
    if (m_first.neutral)
        anchorByValues(progress);
    if (progress.isCancelled())
        return;
    matchByStructure();
    // What is left is cut off from all anchors, or has look-alikes.
    const std::size_t before = m_order.size();
    anchorBy([](const Wiring& wiring,
                const Vertex& vertex) { return keyWith(typedNameKey(wiring, vertex), vertex.weights); },
             Repeats::InOrder);
    anchorBy([](const Wiring&, const Vertex& vertex) { return vertex.name ? 0 : keyWith(vertex.type, vertex.weights); },
             Repeats::InOrder);
    if (m_order.size() > before)
        spread(false);
}

void NodeMatcher::matchByStructure()
{
    spread(true);
    anchorEnds(true);
    anchorByNeighbourhood();
    spread(true);
    anchorEnds(false);
    spread(true);
    spread(false);
}

std::vector<std::pair<VertexId, VertexId>> NodeMatcher::candidates(KeyOf keyOf, Repeats repeats) const
{
    return m_pairs.candidates([&](int side, VertexId id) { return keyOf(wiring(side), wiring(side)[id]); }, repeats);
}

void NodeMatcher::anchorBy(KeyOf keyOf, Repeats repeats)
{
    for (const auto& [first, second] : candidates(keyOf, repeats))
        anchor(first, second);
}

bool NodeMatcher::judgeNames() const
{
    Pairing<VertexId> byName(m_first.vertices.size(), m_second.vertices.size());
    std::size_t named = 0;
    std::size_t retyped = 0;
    for (const auto& [first, second] : candidates(bareNameKey)) {
        byName.pair(first, second);
        ++named;
        retyped += m_first[first].type != m_second[second].type ? 1 : 0;
    }
    Pairing<VertexId> byWeights(m_first.vertices.size(), m_second.vertices.size());
    for (const auto& [first, second] : candidates(weightsKey))
        byWeights.pair(first, second);
    // Weights that turn up under another layer's name show that names have shifted, unless the two merely swapped.
    for (const auto& [first, second] : byWeights.pairs()) {
        const VertexId namesake = byName.inSecond(first);
        if (m_first[first].hasTellingWeight && namesake != second && namesake != VertexId::None
            && (byName.inFirst(second) == VertexId::None || byWeights.inSecond(byName.inFirst(second)) != namesake))
            return false;
    }
    // Compilers change types as they please, but within one format a name seldom changes its type.
    return m_first.neutral || retyped <= std::max<std::size_t>(2, named / 20);
}

void NodeMatcher::anchorByNames()
{
    anchorBy(typedNameKey);
    anchorBy([](const Wiring& wiring, const Vertex& vertex) {
        const bool hasGraph = vertex.graph != GraphId::None;
        return keyWith(typedNameKey(wiring, vertex), hasGraph ? keyOfName(wiring.model[vertex.graph].name) : 0);
    });
    anchorBy([](const Wiring& wiring, const Vertex& vertex) {
        return keyWith(typedNameKey(wiring, vertex), indexOf(vertex.graph));
    });
}

void NodeMatcher::anchorByValues(Progress& progress)
{
    const auto isFreeOperator = [&](int side) {
        return std::ranges::any_of(m_pairs.unpaired(side), [&](VertexId id) { return wiring(side)[id].weights != 0; });
    };
    if (!isFreeOperator(0) || !isFreeOperator(1))
        return;
    Pairing<WeightId> weights(m_first.model.weights.size(), m_second.model.weights.size());
    pairByValues(m_first.model, m_second.model, weights, progress);
    for (const auto& [first, second] : weights.pairs()) {
        const VertexId a = soleUserOf(m_first, first);
        const VertexId b = soleUserOf(m_second, second);
        if (m_pairs.areFree(a, b) && m_first[a].type == m_second[b].type)
            anchor(a, b);
    }
}

void NodeMatcher::anchorByNeighbourhood()
{
    if (m_order.size() == std::min(m_first.vertices.size(), m_second.vertices.size()))
        return;
    const std::vector<std::size_t> keys[] = {neighbourhoodKeys(m_first), neighbourhoodKeys(m_second)};
    for (const auto& [first, second] :
         m_pairs.candidates([&](int side, VertexId id) { return keys[side][indexOf(id)]; }))
        propose(first, second, true);
}

void NodeMatcher::anchorEnds(bool inputs)
{
    const auto& firsts = m_first.model.graphs;
    const auto& seconds = m_second.model.graphs;
    for (std::size_t graph = 0; graph < std::min(firsts.size(), seconds.size()); ++graph) {
        const auto& a = inputs ? firsts[graph].inputs : firsts[graph].outputs;
        const auto& b = inputs ? seconds[graph].inputs : seconds[graph].outputs;
        for (std::size_t position = 0; position < std::min(a.size(), b.size()); ++position)
            propose(m_first.producerOf(a[position]), m_second.producerOf(b[position]), true);
    }
}

void NodeMatcher::spread(bool strictly)
{
    // An input's position says which source is meant, whereas users can only be told by their type. So sources go
    // first.
    std::size_t sourcesDone = 0;
    for (std::size_t usersDone = 0; usersDone < m_order.size();) {
        if (m_order.size() == std::min(m_first.vertices.size(), m_second.vertices.size()))
            return;
        const bool toSources = sourcesDone < m_order.size();
        const VertexId first = m_order[toSources ? sourcesDone++ : usersDone++];
        if (toSources)
            spreadToSources(first, m_pairs.inSecond(first), strictly);
        else
            spreadToUsers(first, m_pairs.inSecond(first), strictly);
    }
}

void NodeMatcher::spreadToSources(VertexId first, VertexId second, bool strictly)
{
    const auto upstream = [&](int side, VertexId id, int steps) {
        for (; steps > 0 && id != VertexId::None; --steps) {
            const auto& sources = wiring(side)[id].sources;
            id = sources.empty() || m_pairs.of(side, id) != VertexId::None ? VertexId::None : sources[0];
        }
        return id;
    };
    const auto& a = m_first[first].sources;
    const auto& b = m_second[second].sources;
    for (std::size_t input = 0; input < std::min(a.size(), b.size()); ++input) {
        propose(a[input], b[input], strictly);
        for (int skipped = 1; !strictly && skipped <= maxSkippedNodes; ++skipped) {
            for (int inFirst = 0; inFirst <= skipped; ++inFirst)
                propose(upstream(0, a[input], inFirst), upstream(1, b[input], skipped - inFirst), false);
        }
    }
}

void NodeMatcher::spreadToUsers(VertexId first, VertexId second, bool strictly)
{
    std::map<std::size_t, std::vector<VertexId>> byType[2];
    for (const int side : {0, 1}) {
        for (const VertexId user : wiring(side)[side == 0 ? first : second].users) {
            if (m_pairs.of(side, user) == VertexId::None)
                byType[side][wiring(side)[user].type].push_back(user);
        }
    }
    for (const auto& [type, a] : byType[0]) {
        const auto& b = byType[1][type];
        for (std::size_t at = 0; a.size() == b.size() && at < a.size() && (!strictly || a.size() == 1); ++at)
            propose(a[at], b[at], strictly && !haveSameSources(a[at], b[at]));
    }
}

void NodeMatcher::propose(VertexId first, VertexId second, bool strictly)
{
    if (m_pairs.areFree(first, second) && m_first[first].type == m_second[second].type
        && !(strictly && neighboursDisagree(first, second)))
        anchor(first, second);
}

bool NodeMatcher::haveSameSources(VertexId first, VertexId second) const
{
    const auto& sources = m_first[first].sources;
    return sources.size() <= maxNeighboursAsked
        && std::ranges::equal(sources, m_second[second].sources, {}, [&](VertexId id) { return m_pairs.inSecond(id); });
}

bool NodeMatcher::neighboursDisagree(VertexId first, VertexId second) const
{
    const VertexId ids[] = {first, second};
    for (const int side : {0, 1}) {
        const Vertex& own = wiring(side)[ids[side]];
        const Vertex& other = wiring(1 - side)[ids[1 - side]];
        for (std::size_t at = 0; at < std::min(own.sources.size(), maxNeighboursAsked); ++at) {
            const VertexId partner = m_pairs.of(side, own.sources[at]);
            if (partner != VertexId::None && (at >= other.sources.size() || other.sources[at] != partner))
                return true;
        }
        for (std::size_t at = 0; at < std::min(own.users.size(), maxNeighboursAsked); ++at) {
            const VertexId partner = m_pairs.of(side, own.users[at]);
            if (partner != VertexId::None && !std::ranges::binary_search(other.users, partner))
                return true;
        }
    }
    return false;
}

double NodeMatcher::similarity() const
{
    const auto shared = [](std::size_t a, std::size_t b) { return a != 0 && a == b; };
    const auto isLayer = [](const Vertex& vertex) { return vertex.input == TensorId::None && !vertex.preparesWeight; };
    std::size_t supported = 0;
    for (const VertexId id : m_order) {
        const Vertex& a = m_first[id];
        const Vertex& b = m_second[m_pairs.inSecond(id)];
        if (isLayer(a)
            && (shared(a.name, b.name) || shared(a.weights, b.weights) || shared(a.origins, b.origins)
                || shared(a.size, b.size) || (!m_first.neutral && a.size == 0 && b.size == 0)))
            ++supported;
    }
    const auto operators = [&](const Wiring& wiring) { return std::ranges::count_if(wiring.vertices, isLayer); };
    // Of the smaller model, so that a part that was cut out still has much in common with the whole.
    const auto smaller = std::min(operators(m_first), operators(m_second));
    if (smaller == 0)
        return operators(m_first) == operators(m_second) ? 1 : 0;
    return static_cast<double>(supported) / static_cast<double>(smaller);
}

} // namespace tomo
