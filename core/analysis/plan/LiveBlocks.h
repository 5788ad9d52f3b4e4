#pragma once

#include "core/model/Plan.h"

#include <functional>

namespace tomo {

/// The blocks of one arena that are live at some moment, searchable by address. It is a tree over all the arena's
/// blocks in the order of their offsets, in which each branch knows the highest end below it. It also knows the
/// highest end of any other alias group, so a search never wades through the aliases of the block that asks.
class LiveBlocks {
public:
    /// `byOffset` lists positions in `blocks` by rising offset. Both must outlive this; a "slot" indexes `byOffset`.
    LiveBlocks(const std::vector<PlanBlock>& blocks, const std::vector<std::uint32_t>& byOffset);

    /// The tree learns of it only at the next search, which most blocks do not live to see.
    void insert(std::uint32_t slot);
    void remove(std::uint32_t slot);
    /// Calls `visit` with the slot of each live block that shares bytes with `block` and is not in `skippedGroup`
    /// (0 skips none), until it returns false. `visit` may remove that slot.
    void forEachOverlap(const PlanBlock& block, std::uint32_t skippedGroup,
                        const std::function<bool(std::uint32_t)>& visit);

private:
    struct Reach {
        std::uint64_t end = 0;
        std::uint64_t otherEnd = 0; ///< Of the blocks outside `group`.
        std::uint32_t group = 0;

        bool operator==(const Reach&) const = default;
    };

    void set(std::uint32_t slot, const Reach& reach);

    const std::vector<PlanBlock>& m_blocks;
    const std::vector<std::uint32_t>& m_byOffset;
    std::size_t m_leaves;
    std::vector<Reach> m_tree; ///< Empty until a search finds a block live.
    std::vector<bool> m_isLive; ///< By slot.
    std::vector<std::uint32_t> m_newSlots; ///< Inserted since the last search.
};

/// How many bytes a changing set of blocks covers, with shared bytes counted once.
class CoveredBytes {
public:
    CoveredBytes(const std::vector<PlanBlock>& blocks, const std::vector<std::uint32_t>& members);

    /// `change` is 1 to add one of the members, and -1 to take it out again.
    void change(const PlanBlock& block, int change);
    std::uint64_t total() const { return m_tree[1].covered; }

private:
    struct Span {
        std::uint64_t length = 0;
        std::uint64_t covered = 0;
        int blocks = 0; ///< Those that cover all of it, but not all of its parent.
    };

    void refresh(std::size_t span);

    std::vector<std::uint64_t> m_edges;
    std::size_t m_leaves = 0;
    std::vector<Span> m_tree;
};

} // namespace tomo
