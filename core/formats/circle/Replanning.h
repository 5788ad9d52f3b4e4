#pragma once

#include "core/formats/Format.h"
#include "core/formats/circle/PlannedSizes.h"
#include "core/formats/circle/Rewriter.h"

namespace tomo::circle {

/// The choices that ONE's planner has.
struct OneSettings {
    bool isMicro = false; ///< For ONE's micro runtime, and not its interpreter.
    bool isSplit = false; ///< Inputs and outputs have arenas of their own.
    bool placesConstants = false;
    OnePlatform platform = OnePlatform::Linux;
};

/// As far as the stored ONE plan shows them. Where two platforms are possible, the one with the larger scratchpads.
OneSettings storedOneSettings(const Model& model);

std::vector<PlanTarget> planTargets(Dialect dialect);
Verdict judgeReplan(const Model& model, const edits::Replan& edit);
Result<Rewrite> replanned(const Model& model, const edits::Replan& edit, Progress& progress);

// What replanned() is made of.

/// The bytes to reserve for a tensor: enough for both its stored and its inferred shape.
using SizeOf = std::function<std::uint64_t(TensorId)>;

/// Each writes its table, and returns the order in which the operators of the main graph must be listed.
Result<std::vector<NodeId>> writeOnePlan(Rewriter& out, const OneSettings& settings, const SizeOf& sizeOf,
                                         Progress& progress);
Result<std::vector<NodeId>> writeOfflinePlan(Rewriter& out, bool reorders, const SizeOf& sizeOf, Progress& progress);

Failure arenaTooLarge();

} // namespace tomo::circle
