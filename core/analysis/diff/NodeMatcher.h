#pragma once

#include "core/analysis/diff/Pairing.h"
#include "core/analysis/diff/Wiring.h"
#include "core/bytes/Progress.h"

namespace tomo {

/// Finds which operators and inputs of two models are the same.
///
/// An anchor is a pair that shares a key which nothing else has: a name, weights, origins, or a neighbourhood. From
/// each anchor the match spreads along edges, first only where no matched neighbour disagrees, and then wherever the
/// types agree. Names come first unless weights show them to be serial numbers that have shifted. Each phase sorts
/// or visits every vertex and edge a bounded number of times, so the whole takes O(n log n).
class NodeMatcher {
public:
    NodeMatcher(const Wiring& first, const Wiring& second);

    /// A pair that is known beforehand.
    void anchor(VertexId first, VertexId second);
    void match(Progress& progress);
    /// Only spreads from the given anchors, and from inputs and outputs.
    void matchByStructure();

    const Pairing<VertexId>& pairs() const { return m_pairs; }
    bool namesAreReliable() const { return m_namesAreReliable; }
    /// The share of the smaller model's operators that are paired on more evidence than their type.
    double similarity() const;

private:
    using Vertex = Wiring::Vertex;
    using Repeats = Pairing<VertexId>::Repeats;
    using KeyOf = std::size_t (*)(const Wiring&, const Vertex&);

    const Wiring& wiring(int side) const { return side == 0 ? m_first : m_second; }
    std::vector<std::pair<VertexId, VertexId>> candidates(KeyOf keyOf, Repeats repeats = Repeats::Skip) const;
    void anchorBy(KeyOf keyOf, Repeats repeats = Repeats::Skip);
    bool judgeNames() const;
    void anchorByNames();
    void anchorByValues(Progress& progress);
    void anchorByNeighbourhood();
    void anchorEnds(bool inputs);

    void spread(bool strictly);
    void spreadToSources(VertexId first, VertexId second, bool strictly);
    void spreadToUsers(VertexId first, VertexId second, bool strictly);
    void propose(VertexId first, VertexId second, bool strictly);
    bool haveSameSources(VertexId first, VertexId second) const;
    bool neighboursDisagree(VertexId first, VertexId second) const;

    const Wiring& m_first;
    const Wiring& m_second;
    Pairing<VertexId> m_pairs;
    std::vector<VertexId> m_order; ///< The first's paired vertices, as they were found.
    bool m_namesAreReliable = true;
};

} // namespace tomo
