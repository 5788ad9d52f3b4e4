#pragma once

#include "core/bytes/Progress.h"
#include "core/model/Edit.h"
#include "core/model/GraphChange.h"
#include "core/model/Model.h"

/// Decides what a structural edit means. A format calls it with its limits, and encodes the answer.
namespace tomo {

bool isGraphEdit(const Edit& edit);
/// Of an edit that resizes one input or several; otherwise none.
std::span<const edits::SetInputShape> inputShapesIn(const Edit& edit);
/// For a format whose dimensions have no names. Empty if the edit gives none.
QString whyNoDimensionNames(const Edit& edit);
/// Quick enough to enable a menu entry. The edit's names and shape may still be blank.
Verdict judgeGraphEdit(const Model& model, const Edit& edit, const GraphLimits& limits);
/// An operator that refuses its new operands is left for the checks to report.
Result<GraphChange> graphChangeFor(const Model& model, const Edit& edit, const GraphLimits& limits, Progress& progress);
/// The types that change when a node's attribute does. The attribute itself is the format's to write.
Result<GraphChange> typesAfter(const Model& model, NodeId node, const Attribute& next, const GraphLimits& limits,
                               Progress& progress);

} // namespace tomo
