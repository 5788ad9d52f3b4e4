#pragma once

#include "core/bytes/Prefetch.h"
#include "core/operators/Walk.h"

namespace tomo::ops {

/// What the rules made of recent nodes. A network repeats its blocks, so most nodes need no rule of their own.
class Walk::Precedents {
public:
    struct Entry {
        NodeId node = NodeId::None;
        std::uint64_t hash = 0;
        std::vector<std::uint64_t> key; ///< All that a rule sees, except attributes and the values of constants.
        std::uint64_t readConstants = 0; ///< A bit for each input whose values the rule asked for.
        std::vector<State> results;
        Dim macs;
    };

    explicit Precedents(Walk& walk)
        : m_walk(walk)
    {
    }

    /// The entry of an equal node. If there is none, it is one to fill, with no node yet. Null for a node whose
    /// outcome may depend on more than an entry holds.
    Entry* entryFor(NodeId node, const Binding& binding);
    /// Call it a few nodes ahead, since what entryFor() compares in the file is seldom in the cache.
    [[gnu::always_inline]] void expect(NodeId node) const
    {
        const Model& model = m_walk.m_model;
        prefetch(model[node].bytes(), 128);
        // A shape or a list of axes is usually the last input.
        const auto inputs = model[node].inputs();
        const TensorId last = inputs.empty() ? TensorId::None : inputs.back().tensor;
        if (last != TensorId::None && model[last].weight() != WeightId::None
            && model[model[last].weight()].data().size() <= 64)
            prefetch(model[model[last].weight()].data());
    }

private:
    bool makeKey(const Node& node, const Binding& binding);
    bool hasSameData(const Entry& entry, NodeId node) const;

    Walk& m_walk;
    std::vector<Entry> m_entries = std::vector<Entry>(1024);
    std::vector<std::uint64_t> m_key;
};

} // namespace tomo::ops
