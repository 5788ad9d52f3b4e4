#pragma once

#include "core/operators/rules/Fact.h"

#include <deque>
#include <unordered_map>

namespace tomo::ops {

/// Each fact once, so that a tensor needs only a number. Number 0 says nothing.
class FactPool {
public:
    using Id = std::uint32_t;

    FactPool() { add({}); }
    /// A reference stays valid while more are added.
    const Fact& operator[](Id id) const { return m_facts[id]; }
    Id add(Fact fact);
    Symbols& symbols() { return m_symbols; }

private:
    Symbols m_symbols;
    std::deque<Fact> m_facts;
    std::unordered_multimap<std::size_t, Id> m_byHash;
    std::size_t m_heldValues = 0;
};

} // namespace tomo::ops
