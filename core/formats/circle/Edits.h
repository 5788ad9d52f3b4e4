#pragma once

#include "core/formats/circle/Rewriter.h"

#include <span>

namespace tomo::circle {

Verdict judgeCircleEdit(const Model& model, const Edit& edit);
Result<Rewrite> rewriteCircle(const Model& model, const Edit& edit);
Result<Rewrite> rewriteCircleTogether(const Model& model, std::span<const Edit> run);

// Each of these is called only for an edit that judgeCircleEdit() allows.

Result<void> applyEdit(Rewriter& out, const edits::Rename& edit);
Result<void> applyEdit(Rewriter& out, const edits::SetAttribute& edit);
Result<void> applyEdit(Rewriter& out, const edits::SetMetadata& edit);
Result<void> applyEdit(Rewriter& out, const edits::SetOrigins& edit);
Result<void> applyEdit(Rewriter& out, const edits::SetPlanOffsets& edit);
Result<void> applyEdit(Rewriter& out, const edits::StripOrigins& edit);
Result<void> applyEdit(Rewriter& out, const edits::StripPlan& edit);
Result<void> applyEdit(Rewriter& out, const edits::Relocate& edit);
Result<Rewrite> withWeight(const Model& model, const edits::SetWeight& edit);

Result<void> applyEdit(Rewriter& out, const edits::RemoveNode& edit);
Result<void> applyEdit(Rewriter& out, const edits::BypassNode& edit);
Result<void> applyEdit(Rewriter& out, const edits::InsertNode& edit);
Result<void> applyEdit(Rewriter& out, const edits::Rewire& edit);
Result<void> applyEdit(Rewriter& out, const edits::ExposeOutput& edit);
Result<void> applyEdit(Rewriter& out, const edits::SetInputShape& edit);
Result<void> applyEdit(Rewriter& out, const edits::DropUnused& edit);
Result<void> applyEdit(Rewriter& out, const edits::Extract& edit);

/// Fails unless a tensor of `graph` other than `own` may take this name.
Result<void> checkTensorName(const Model& model, GraphId graph, const QString& name, TensorId own = TensorId::None);

} // namespace tomo::circle
