#include "core/operators/FactPool.h"

namespace tomo::ops {

FactPool::Id FactPool::add(Fact fact)
{
    // About 64 MB. Real models hold a few thousand values.
    constexpr std::size_t maxHeldValues = 1 << 22;
    constexpr std::size_t valuesInAFact = sizeof(Fact) / sizeof(Dim) + 4;
    if (m_heldValues > maxHeldValues)
        fact = {fact.element, std::move(fact.shape)};
    const std::size_t hash = fact.hash();
    for (auto [same, end] = m_byHash.equal_range(hash); same != end; ++same) {
        if (m_facts[same->second] == fact)
            return same->second;
    }
    if (!fact.values.empty() || !fact.parts.empty())
        m_heldValues += fact.values.size() + fact.size() * valuesInAFact;
    m_facts.push_back(std::move(fact));
    return m_byHash.emplace(hash, static_cast<Id>(m_facts.size() - 1))->second;
}

} // namespace tomo::ops
