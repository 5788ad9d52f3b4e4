#pragma once

#include "core/formats/om/write/Patch.h"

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
Result<void> apply(Patch& patch, const edits::RemoveNode& edit);
Result<void> apply(Patch& patch, const edits::BypassNode& edit);
Result<void> apply(Patch& patch, const edits::InsertNode& edit);
Result<void> apply(Patch& patch, const edits::Rewire& edit);
Result<void> apply(Patch& patch, const edits::ExposeOutput& edit);
Result<void> apply(Patch& patch, const edits::SetInputShape& edit);
Result<void> apply(Patch& patch, const edits::DropUnused& edit);
Result<void> apply(Patch& patch, const edits::Extract& edit);

/// It changes no size, and may lie in a file of its own, so it needs no patch.
Result<Rewrite> rewriteWeight(const Model& model, const Contents& contents, const edits::SetWeight& edit);
Result<void> checkName(const QString& name);
/// Also refuses a name that a node of the graph has.
Result<void> checkNodeName(const Patch& patch, GraphId graph, const QString& name);

} // namespace tomo::om
