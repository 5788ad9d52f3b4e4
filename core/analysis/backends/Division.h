#pragma once

#include "core/analysis/Crossings.h"
#include "core/analysis/backends/Islands.h"

namespace tomo {

/// How pieces are formed from the backends of operators.
enum class Cut : std::uint8_t {
    Vendors, ///< As the vendor's partitioner does it.
    Compact, ///< See cutIntoRuns().
};

/// One way of dividing a model's nodes, with all that follows from it.
struct Division {
    enum class Basis : std::uint8_t { RecordedBackends, RecordedStreams, Rules, Pieces };

    ModelPtr model;
    std::shared_ptr<const Colouring> colouring;
    Basis basis = Basis::RecordedBackends;
    std::vector<Piece> pieces;
    std::vector<std::vector<NodeId>> members; ///< By class of the colouring.
    std::vector<Crossing> crossings;
    std::size_t unstated = 0; ///< Operators that belong to no class.
    Cut cut = Cut::Vendors; ///< This and the next only by rules.
    std::vector<Island> islands;
};
using DivisionPtr = std::shared_ptr<const Division>;

/// By the engines and devices, or the streams, that the file names.
DivisionPtr divideAsRecorded(const ModelPtr& model, bool isByStream, Progress& progress);

// These two need a model that has a partitioner.

/// Without a choice, the cut is the vendor's if its tool takes the model and no operator only unpacks a weight.
DivisionPtr divideByRules(const ModelPtr& model, const PartRules& rules, std::optional<Cut> cut, Progress& progress);
Result<DivisionPtr> divideIntoPieces(const ModelPtr& model, std::vector<Piece> pieces);

/// With the nodes of other graphs left out; the same if `graph` is None.
DivisionPtr divisionOfGraph(const DivisionPtr& division, GraphId graph);

} // namespace tomo
