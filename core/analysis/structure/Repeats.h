#pragma once

#include "core/analysis/structure/Flow.h"

namespace tomo {

/// Copies of one piece of graph that follow each other in a Flow's order.
struct Repeat {
    std::uint32_t begin = 0;
    std::uint32_t period = 0; ///< Units in each instance.
    std::uint32_t count = 0;
    bool isParallel = false; ///< No instance reads another.

    std::uint32_t end() const { return begin + period * count; }
};

/// Finds repeats from operator types and wiring; names only settle where an instance begins.
class RepeatFinder {
public:
    /// `seamCosts` says, for each unit, how bad it is to cut the graph just before it.
    RepeatFinder(const Model& model, const Flow& flow, std::span<const std::uint64_t> seamCosts);

    /// The outermost repeats among the units from `begin` to before `end`. They do not overlap.
    std::vector<Repeat> find(std::uint32_t begin, std::uint32_t end) const;

private:
    /// A stretch in which each token equals the one `period` later.
    struct Run {
        std::uint32_t begin;
        std::uint32_t end;
        std::uint32_t period;

        bool operator<(const Run& other) const;
    };

    bool areEqual(std::uint32_t a, std::uint32_t b, std::uint32_t length) const;
    std::uint32_t matchLength(std::uint32_t a, std::uint32_t b, std::uint32_t limit, bool forward) const;
    std::vector<Run> runsIn(std::uint32_t begin, std::uint32_t end) const;
    Run bridged(Run run, std::uint32_t begin, std::uint32_t end) const;
    std::optional<Repeat> repeatOf(const Run& run) const;

    const Flow& m_flow;
    std::span<const std::uint64_t> m_seamCosts;
    std::vector<std::uint32_t> m_tokens;
    std::vector<std::uint64_t> m_prefixHashes;
    std::vector<std::uint64_t> m_powers;
};

/// A fingerprint of which units of its instance, which starts at `begin`, a unit reads.
std::uint64_t wiringOf(const Flow& flow, std::uint32_t unit, std::uint32_t begin);

/// Boyer and Moore's vote: a position whose value more than half of the `count` positions share, if there is one.
template <typename Same>
std::optional<std::uint32_t> majorityOf(std::uint32_t count, Same same)
{
    std::uint32_t leader = 0;
    std::uint32_t lead = 0;
    for (std::uint32_t at = 0; at < count; ++at) {
        if (lead == 0)
            leader = at;
        lead = leader == at || same(leader, at) ? lead + 1 : lead - 1;
    }
    if (lead == count)
        return leader;
    std::uint32_t votes = 0;
    for (std::uint32_t at = 0; at < count; ++at)
        votes += same(leader, at);
    return votes > count / 2 ? std::optional(leader) : std::nullopt;
}

} // namespace tomo
