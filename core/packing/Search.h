#pragma once

#include "core/packing/Timeline.h"
#include "core/packing/Work.h"

namespace tomo::packing {

/// Looks for a placement within a capacity by filling the arena from the bottom, and backtracks.
///
/// The floor of a moment is the lowest address that one of its waiting blocks can still have. A valley is a run of
/// moments with one floor between higher ones. Each step takes a moment in a valley, and either puts one of its blocks
/// on the floor or decides that none lies there. A branch fails when the waiting blocks of some moment no longer fit
/// between its floor and the capacity. Stretches of time that no waiting block connects are solved apart. The bound and
/// the splitting follow the ideas of the MiniMalloc solver. Moments that failed often are taken first in later tries.
class Search {
public:
    /// Whether the tables for so many blocks, with such lifetimes, stay small.
    static bool takes(const Timeline& timeline);
    Search(const Timeline& timeline, Work& work);

    /// Tries blocks by falling priority, and gives up after `patience` failures.
    std::optional<Placement> within(std::uint64_t capacity, const std::vector<double>& priorities,
                                    std::uint64_t patience);
    /// Whether the last try went through all possibilities.
    bool wasExhaustive() const { return m_patience > 0; }

private:
    using Index = std::uint32_t;

    bool solveParts(Index first, Index last);
    bool solve(Index first, Index last);
    Index chooseMoment(Index first, Index last) const;
    bool put(Index block);
    bool lift(Index moment);
    bool settle(Index first, Index last);
    void set(std::uint64_t& cell, std::uint64_t value);
    void undoTo(std::size_t mark);
    bool isWaiting(Index block) const { return m_lowest[block] != placed; }
    bool restsAt(Index block, std::uint64_t floor) const
    {
        return m_lowest[block] == floor && m_support[block] == floor;
    }

    static constexpr std::uint64_t placed = UINT64_MAX;

    const std::vector<Block>& m_blocks;
    Work& m_work;
    std::uint64_t m_capacity = 0;
    std::uint64_t m_patience = 0;
    std::vector<std::pair<std::uint64_t*, std::uint64_t>> m_trail;

    // By block.
    std::vector<std::vector<Index>> m_neighbours;
    std::vector<std::uint64_t> m_support; ///< The highest end of a placed neighbour; once it is placed, its offset.
    std::vector<std::uint64_t> m_lowest; ///< Above the support if it was decided not to lie there.

    // By moment.
    std::vector<std::vector<Index>> m_members; ///< By falling priority.
    std::vector<std::uint64_t> m_floor;
    std::vector<std::uint64_t> m_waitingBytes;
    std::vector<std::uint64_t> m_links; ///< How many waiting blocks live in the next moment too.
    std::vector<Index> m_witness; ///< A member that was lowest when the floor was last worked out.
    std::vector<double> m_failures;
};

} // namespace tomo::packing
