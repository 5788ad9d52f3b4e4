#pragma once

#include "core/model/Item.h"

#include <QStringList>
#include <optional>
#include <vector>

namespace tomo {

struct Arena {
    QString name;
    std::uint64_t size = 0;
    bool sizeIsStored = true; ///< False where it is only the end of the highest block.
    std::uint64_t callerSize =
        0; ///< The part of `size` that is kept for the inputs and outputs which the caller supplies.
};

struct PlanStep {
    NodeId node = NodeId::None;
    std::int64_t order = 0; ///< As stored, which is not always the order of execution.
    std::vector<std::int64_t> offsets; ///< As stored: the result first, then scratch.
    std::optional<std::int64_t> stream;
};

/// A piece of an arena for a stretch of time.
struct PlanBlock {
    enum class Kind : std::uint8_t { Tensor, Workspace, Scratchpad, OutputCopy };

    Kind kind = Kind::Tensor;
    std::uint32_t arena = 0;
    std::uint64_t offset = 0;
    std::uint64_t size = 0; ///< The bytes in use, without spare ones.
    std::uint32_t firstStep = 0; ///< Positions in Plan::steps, both included.
    std::uint32_t lastStep = 0;
    TensorId tensor = TensorId::None;
    NodeId node = NodeId::None; ///< Its producer or owner.

    // Two live blocks that share bytes conflict, unless one of these three excuses it.
    bool mayOverlap = false;
    std::uint32_t aliasGroup = 0; ///< Blocks with the same number, other than 0, share on purpose.
    std::uint32_t branch = 0; ///< Blocks with different numbers, neither 0, never exist together.
    QString sharingReason; ///< Why, for people.

    bool isCallers = false; ///< It lies in the part that Arena::callerSize measures.
};

/// When each node runs and where its results lie.
struct Plan {
    bool estimated = false; ///< Computed from the graph, because the file stores none.
    bool isPartial = false; ///< Tensors of unknown size are left out, so its figures are lower bounds.
    QStringList assumed; ///< What an estimate rests on, as in "batch=1".
    QStringList notes; ///< Sentences on the plan's flavour and limits.
    std::vector<Arena> arenas; ///< The main one first.
    std::vector<PlanStep> steps; ///< In the order of execution.
    std::vector<PlanBlock> blocks;
    std::uint64_t followStreams = 0;
};

} // namespace tomo
