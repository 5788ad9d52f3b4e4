#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Model.h"
#include "core/operators/Inference.h"

namespace tomo {

/// What one node costs. An empty figure is unknown, which is not the same as 0.
struct Cost {
    std::optional<std::uint64_t> parameters; ///< Values of the weights that it reads, without block padding.
    std::optional<std::uint64_t> macs; ///< Multiply-accumulates of convolutions, matrix products and recurrent cells.
    std::optional<std::uint64_t> outputBytes; ///< As stored, block padding included.
};

/// A sum of figures, some of which may be unknown.
struct CostSum {
    std::uint64_t known = 0;
    std::size_t unknownCount = 0;

    void add(std::optional<std::uint64_t> figure);
    /// Nothing unless every figure was known.
    std::optional<std::uint64_t> exact() const;
};

struct CostTotal {
    QString type; ///< Empty in the total of all types.
    std::size_t nodes = 0;
    CostSum parameters; ///< A weight that several of the nodes read counts once.
    CostSum macs;
    CostSum outputBytes;
};

struct CostTotals {
    std::vector<CostTotal> byType; ///< The most MACs first.
    CostTotal all;
};

// `sizes` comes from sizesOf().

Cost costOf(const Model& model, const Inference& sizes, NodeId node);
/// By NodeId. What a cancelled call did not reach is unknown.
std::vector<Cost> costsOf(const Model& model, const Inference& sizes, Progress& progress);
/// The MACs and bytes of branches and gears that exclude each other count as those of the largest.
CostTotals totalsOf(const Model& model, const Inference& sizes, const std::vector<NodeId>& nodes);

} // namespace tomo
