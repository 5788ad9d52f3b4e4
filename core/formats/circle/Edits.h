#pragma once

#include "core/bytes/Progress.h"
#include "core/formats/circle/Rewriter.h"
#include "core/model/GraphChange.h"

#include <span>

namespace tomo::circle {

Verdict judgeCircleEdit(const Model& model, const Edit& edit);
Result<Rewrite> rewriteCircle(const Model& model, const Edit& edit, Progress& progress);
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
Result<void> applyEdit(Rewriter& out, const edits::SetSignatureKey& edit);
Result<Rewrite> withWeight(const Model& model, const edits::SetWeight& edit);

Verdict judgeConversion(const Model& model, const edits::Convert& edit);
Result<Rewrite> converted(const Model& model, const edits::Convert& edit);
Verdict judgeSignatureKey(const Model& model, const edits::SetSignatureKey& edit);

GraphLimits graphLimitsOf(const Model& model);
Result<void> encodeChange(Rewriter& out, const GraphChange& change);

/// Fails unless a tensor of `graph` other than `own` may take this name.
Result<void> checkTensorName(const Model& model, GraphId graph, const QString& name, TensorId own = TensorId::None);

} // namespace tomo::circle
