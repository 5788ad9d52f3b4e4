#pragma once

#include "core/formats/om/write/Patch.h"
#include "core/model/GraphChange.h"

/// Each notes in the patch what an edit that has been judged sound changes.
#include <span>

namespace tomo::om {

/// The node that a node, a tensor or a weight takes its name from; None for anything else.
NodeId namingNode(const Model& model, const Item& item);

Result<void> apply(Patch& patch, const edits::Rename& edit);
Result<void> applyRenames(Patch& patch, std::span<const edits::Rename> all);
Result<void> apply(Patch& patch, const edits::SetAttribute& edit);
Result<void> apply(Patch& patch, const edits::ReplacePartition& edit);
Result<void> apply(Patch& patch, const edits::AddPartition& edit);
Result<void> apply(Patch& patch, const edits::RemovePartition& edit);
Result<void> apply(Patch& patch, const edits::MovePartition& edit);
Result<void> apply(Patch& patch, const edits::ReplaceKernel& edit);
Result<void> apply(Patch& patch, const edits::Repair& edit);
Result<void> apply(Patch& patch, const edits::Relocate& edit);
/// Of the main graph of an uncompiled model.
Result<void> encodeChange(Patch& patch, const GraphChange& change);

/// It changes no size, and may lie in a file of its own, so it needs no patch.
Result<Rewrite> rewriteWeight(const Model& model, const Contents& contents, const edits::SetWeight& edit);
Result<void> checkName(const QString& name);
/// Also refuses a name that a node of the graph has.
Result<void> checkNodeName(const Patch& patch, GraphId graph, const QString& name);

} // namespace tomo::om
