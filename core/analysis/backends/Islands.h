#pragma once

#include "core/analysis/backends/Cutting.h"

namespace tomo {

/// A piece is small with up to so many operators, and up to a twentieth of the model's MACs.
inline constexpr std::size_t maxIslandOperators = 4;

/// A small piece that would better run on the backend of its neighbours.
struct Island {
    std::vector<NodeId> nodes;
    QString from;
    QString to;
    std::uint64_t savedBytes = 0; ///< Of those that cross between backends, once the islands before it have moved.
};

/// The one with the least work moves first, and a piece that has taken in an island stays where it is.
std::vector<Island> islandsOf(const Model& model, const Dataflow& flow, const std::vector<Piece>& pieces,
                              Progress& progress);
std::uint64_t bytesSavedBy(const std::vector<Island>& islands);
/// The rules with the islands on their new backends.
PartRules withIslandsMerged(const Model& model, PartRules rules, const std::vector<Island>& islands);

} // namespace tomo
